import { readFileSync } from "node:fs";
import { dirname, join, posix } from "node:path";
import { filesUnder, fromRoot, write } from "../files.ts";
import { runTool } from "../run.ts";

const read = (path: string): string => readFileSync(path, "utf8");

/** The package has no dependencies, so it carries Valibot's types. They name the DOM's, which a user may not have. */
function valibotTypes(): string {
  const folder = fromRoot("node_modules/valibot");
  return `// @ts-nocheck\n/*\n${read(join(folder, "LICENSE.md"))}*/\n${read(join(folder, "dist/index.d.mts"))}`;
}

/** Writes the declarations of `fracas/rules` into a folder, where they need nothing from outside it. */
export function writeRulesTypes(folder: string): void {
  if (!runTool("typescript", ["tsc", "-p", "tools/build/tsconfig.types.json", "--outDir", folder])) {
    throw new Error("The types of fracas/rules could not be written.");
  }
  let imports = "";
  for (const path of filesUnder(folder).filter((each) => each !== "valibot.d.ts")) {
    const text = read(join(folder, path));
    const valibot = `./${posix.relative(dirname(path), "valibot.js")}`;
    write(join(folder, path), text.replaceAll('"valibot"', `"${valibot}"`));
    // A ruleset adds to the engine's types, and TypeScript drops the import that would bring those additions in.
    if (/^declare module /m.test(text)) imports += `import "./${path.replace(/\.d\.ts$/, ".js")}";\n`;
  }
  write(join(folder, "valibot.d.ts"), valibotTypes());
  write(join(folder, "rules.d.ts"), imports + read(join(folder, "rules.d.ts")));
}
