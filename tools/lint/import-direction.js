import { dirname, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The folders of src/ that each may import, besides itself. What is not listed may import all but cli. */
const MAY_IMPORT = {
  engine: [],
  rulesets: ["engine"],
  analysis: ["engine", "rulesets"],
  files: ["engine", "rulesets"],
  play: ["engine", "rulesets", "analysis", "files"],
  words: ["engine", "rulesets", "play"],
  cli: ["engine", "rulesets", "analysis", "files", "words"],
};

function faultOf(file, specifier) {
  const [, from] = relative(ROOT, file).split(sep);
  if (specifier.startsWith("node:")) return from === "cli" ? null : "Only src/cli may import Node's modules.";
  if (!specifier.startsWith(".")) return null;
  const [top, to] = relative(ROOT, resolve(dirname(file), specifier)).split(sep);
  if (top !== "src") return top !== "sandbox" && specifier.endsWith(".json") ? null : `src may not import ${top}.`;
  const allowed = to === from || (MAY_IMPORT[from]?.includes(to) ?? to !== "cli");
  return allowed ? null : `src/${from} may not import src/${to}: imports point toward src/engine.`;
}

/** An ESLint rule for the files of src/. */
export const importDirection = {
  meta: { type: "problem", schema: [] },
  create(context) {
    function check({ source }) {
      const message = typeof source?.value === "string" && faultOf(context.filename, source.value);
      if (message) context.report({ node: source, message });
    }
    return { "ImportDeclaration, ImportExpression, ExportAllDeclaration, ExportNamedDeclaration, TSImportType": check };
  },
};
