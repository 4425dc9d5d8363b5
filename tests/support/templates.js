// Fetching and compiling templates is much of what a short-lived page does, so each test process does it once.
import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import Handlebars from "handlebars";

const scripts = new Map();

function precompiled(folder) {
  const { id } = JSON.parse(readFileSync(join(folder, "system.json"), "utf8"));
  const paths = readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".hbs"));
  return paths.flatMap((path) => {
    try {
      const code = Handlebars.precompile(readFileSync(join(folder, path), "utf8"));
      return [[`systems/${id}/${path.replaceAll(sep, "/")}`, code]];
    } catch {
      // The page compiles this one itself, and reports the fault if it is used.
      return [];
    }
  });
}

/** A script that gives a seat the templates of the system in a folder, ready compiled. */
export function templatesScript(folder) {
  if (!scripts.has(folder))
    scripts.set(folder, `globalThis.precompiledTemplates = new Map(${JSON.stringify(precompiled(folder))});`);
  return scripts.get(folder);
}
