import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesUnder, fromRoot, write } from "../files.ts";

/** Everything in the system's folder that needs no compiler. */
export function writeAssets(folder: string): void {
  const templates = filesUnder(fromRoot("templates")).map((name) => `templates/${name}`);
  for (const path of ["system.json", "LICENSE", "lang/en.json", ...templates])
    write(join(folder, path), readFileSync(fromRoot(path)));
  write(join(folder, "CREDITS.md"), readFileSync(fromRoot("docs/credits.md")));

  const sheets = filesUnder(fromRoot("styles")).filter((name) => name.endsWith(".css"));
  const css = sheets.map((name) => readFileSync(fromRoot("styles", name), "utf8")).join("\n");
  write(join(folder, "styles/fracas.css"), css);
}
