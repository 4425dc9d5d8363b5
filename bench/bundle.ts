import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { parseAst } from "vite";
import { rounded, SYSTEM, type Suite } from "./measure.ts";

const MOST_KB = 150;

function staticImports(file: string): string[] {
  const { body } = parseAst(readFileSync(file, "utf8"));
  return body.flatMap((node) => ("source" in node && node.source ? [join(file, "..", node.source.value)] : []));
}

function sizeOf(files: readonly string[]): { size: number; figure: string } {
  const size = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;
  return { size, figure: `${rounded(size, 1)} KB in ${files.length} ${files.length === 1 ? "file" : "files"}` };
}

export const bundleSize: Suite = () => {
  const { esmodules } = JSON.parse(readFileSync(join(SYSTEM, "system.json"), "utf8")) as { esmodules: string[] };
  const atStart = new Set(esmodules.map((name) => join(SYSTEM, name)));
  // A set's loop also visits what is added on the way.
  for (const file of atStart) for (const imported of staticImports(file)) atStart.add(imported);
  const scripts = readdirSync(SYSTEM)
    .filter((name) => name.endsWith(".js"))
    .map((name) => join(SYSTEM, name));
  const { size, figure } = sizeOf([...atStart]);
  return [
    {
      measure: "Scripts that Foundry loads at start-up, gzipped",
      figure,
      target: `under ${MOST_KB} KB`,
      met: size < MOST_KB,
    },
    {
      measure: "Scripts loaded on demand, gzipped",
      figure: sizeOf(scripts.filter((file) => !atStart.has(file))).figure,
    },
  ];
};
