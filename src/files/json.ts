import { parseTree, printParseErrorCode, visit, type Node } from "jsonc-parser";
import { FormatError, shown } from "./format-error.ts";
import { LIMITS } from "./limits.ts";

const TOLERANCE = { allowTrailingComma: true };

/** What was due where the parser stopped, by its name for the fault. Any other fault is in a value. */
const EXPECTED: Partial<Record<string, string>> = {
  PropertyNameExpected: "a key in double quotes",
  ColonExpected: "a colon",
  CommaExpected: "a comma",
  CloseBraceExpected: "a comma or }",
  CloseBracketExpected: "a comma or ]",
  EndOfFileExpected: "the end of the file",
  UnexpectedEndOfString: "a closing quote",
  UnexpectedEndOfComment: "the */ that ends a comment",
  InvalidEscapeCharacter: "text whose backslashes are written \\\\",
  InvalidCharacter: "text whose tabs are written \\t",
  InvalidSymbol: "a number, or a word in double quotes",
};

/** JSON, in which comments and trailing commas are allowed and a key given twice is not. */
export function parseJson(text: string): unknown {
  function fail(offset: number, problem: string): never {
    const lines = text.slice(0, offset).split("\n");
    throw new FormatError(`line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`, problem);
  }

  function valueOf({ type, value, children = [] }: Node): unknown {
    if (type !== "object") return type === "array" ? children.map(valueOf) : value;
    const entries = new Map<string, unknown>();
    for (const { offset, children: [key, own] = [] } of children) {
      if (entries.has(key?.value)) fail(offset, `the key ${shown(key?.value)} is given twice; keep one`);
      entries.set(key?.value, own && valueOf(own));
    }
    return Object.fromEntries(entries);
  }

  if (text.trim() === "") throw new FormatError("", "the file is empty; it should hold one JSON object");
  let depth = 0;
  const open = (offset: number): void => {
    if ((depth += 1) > LIMITS.depth) fail(offset, `lists and objects are nested past the limit of ${LIMITS.depth}`);
  };
  const close = (): void => void (depth -= 1);
  const onError = (code: number, start: number, length: number): never => {
    const fault = printParseErrorCode(code);
    const at = fault.startsWith("UnexpectedEndOf") ? start + length : start;
    const found = at < text.length ? shown(/^\w+|./su.exec(text.slice(at, at + 20))?.[0]) : "the end of the file";
    const hint = { "`": "; remove the code fence", "#": "; start a comment with //" }[text.charAt(at)] ?? "";
    return fail(at, `not valid JSON; expected ${EXPECTED[fault] ?? "a value"}, but found ${found}${hint}`);
  };
  // This pass stops at the first fault, and before the parser's recursion can run too deep.
  visit(text, { onObjectBegin: open, onArrayBegin: open, onObjectEnd: close, onArrayEnd: close, onError }, TOLERANCE);
  const tree = parseTree(text, [], TOLERANCE);
  return tree && valueOf(tree);
}
