import { existsSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { buildAll } from "./build/all.ts";
import { buildLibrary } from "./build/library.ts";
import { fromRoot, readJson, write } from "./files.ts";
import { writeRelease } from "./release.ts";
import { runTool } from "./run.ts";
import { ensureBrowser } from "./test/browser.ts";
import { playwrightTally, settled, total, vitestTally, type Tally } from "./test/tally.ts";

const REPORTS = fromRoot("reports/tests");
const WHOLE_MATRIX = process.argv.includes("--all");

function tallyIn<Report>(path: string, read: (report: Report) => Tally): Tally | undefined {
  return existsSync(path) ? read(readJson<Report>(path)) : undefined;
}

/** The tests at a table run on what a user would install: the release zip, unpacked. */
function unpack(zip: string): string {
  const system = join(REPORTS, "fracas");
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip)))) write(join(system, path), bytes);
  return system;
}

function vitestTests(system: string): Tally {
  const report = join(REPORTS, "unit.json");
  const args = ["vitest", "run", "--reporter=default", "--reporter=json", `--outputFile.json=${report}`];
  const env = { FRACAS_DIST: system, THOROUGH: WHOLE_MATRIX ? "1" : "" };
  return settled(runTool("vitest", args, env), tallyIn(report, vitestTally));
}

function browserTests(system: string): Tally {
  ensureBrowser();
  const report = join(REPORTS, "browser.json");
  const env = { FRACAS_DIST: system, PLAYWRIGHT_JSON_OUTPUT_FILE: report, QUICK: WHOLE_MATRIX ? "" : "1" };
  const succeeded = runTool("@playwright/test", ["playwright", "test", "--reporter=list,json"], env);
  return settled(succeeded, tallyIn(report, playwrightTally));
}

// Each --failed=NAME is a check that failed before this ran, and counts in the total.
const earlier = process.argv.filter((arg) => arg.startsWith("--failed=")).map((arg) => arg.slice("--failed=".length));
const tallies: Tally[] = earlier.map(() => settled(false));
try {
  rmSync(REPORTS, { recursive: true, force: true });
  await buildAll();
  await buildLibrary();
  const system = unpack(writeRelease(fromRoot("dist"), fromRoot("release")));
  tallies.push(vitestTests(system));
  tallies.push(browserTests(system));
} catch (error) {
  console.error((error as Error).message);
  tallies.push(settled(false));
}
for (const name of earlier) console.log(`Failed earlier: ${name}`);
const { passed, failed } = total(tallies);
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
