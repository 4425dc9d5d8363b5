import { FormatError, shown } from "./format-error.ts";
import { LIMITS } from "./limits.ts";

const SPACE = /[ \t\n]*/y;
const PLAIN_TEXT = /[ !#-[\]-\uffff]*/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;
const LITERAL = /true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?/y;

/**
 * `JSON.parse`, after a pass that finds what it would not report: the line and column of a fault, which each engine
 * words differently or leaves out, and a key given twice, of which it would quietly keep the last.
 */
export function parseJson(text: string): unknown {
  let at = 0;

  function fail(problem: string, place = at): never {
    const lines = text.slice(0, place).split("\n");
    throw new FormatError(`line ${lines.length}, column ${(lines.at(-1)?.length ?? 0) + 1}`, problem);
  }

  function expected(what: string): never {
    const found = at < text.length ? shown(/^\w+|./su.exec(text.slice(at, at + 20))?.[0]) : "the end of the file";
    let hint = "";
    if (/^\/[/*]|^#/.test(text.slice(at, at + 2))) hint = "; JSON has no comments";
    else if (text[at] === "`") hint = "; remove the code fence";
    else if (/[}\]]/.test(text.charAt(at)) && text.slice(0, at).trimEnd().endsWith(","))
      hint = "; remove the comma before it";
    return fail(`not valid JSON; expected ${what}, but found ${found}${hint}`);
  }

  function skip(pattern: RegExp): boolean {
    pattern.lastIndex = at;
    if (!pattern.test(text)) return false;
    at = pattern.lastIndex;
    return true;
  }

  function take(mark: string): boolean {
    skip(SPACE);
    if (text[at] !== mark) return false;
    at += 1;
    return true;
  }

  function restOfString(): void {
    do skip(PLAIN_TEXT);
    while (skip(ESCAPE));
    if (text[at] !== '"') expected(text[at] === "\\" ? "an escape such as \\\\ or \\n" : "a closing quote");
    at += 1;
  }

  function key(seen: Set<unknown>): void {
    if (!take('"')) expected("a key in double quotes");
    const start = at - 1;
    restOfString();
    const name: unknown = JSON.parse(text.slice(start, at));
    if (seen.has(name)) fail(`the key ${shown(name)} is given twice; keep one`, start);
    seen.add(name);
    if (!take(":")) expected("a colon");
  }

  function value(depth: number): void {
    if (take('"')) return restOfString();
    const close = (take("{") && "}") || (take("[") && "]");
    if (!close) return skip(LITERAL) ? undefined : expected("a value");
    if (depth >= LIMITS.depth) fail(`lists and objects are nested past the limit of ${LIMITS.depth}`);
    if (take(close)) return;
    const seen = close === "}" && new Set();
    do {
      if (seen) key(seen);
      value(depth + 1);
    } while (take(","));
    if (!take(close)) expected(`a comma or ${close}`);
  }

  if (text.trim() === "") throw new FormatError("", "the file is empty; it should hold one JSON object");
  value(0);
  skip(SPACE);
  if (at < text.length) expected("the end of the file");
  return JSON.parse(text);
}
