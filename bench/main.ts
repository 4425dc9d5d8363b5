import { cpus } from "node:os";
import { bundleSize } from "./bundle.ts";
import { forecastSpeed } from "./forecast.ts";
import type { Suite } from "./measure.ts";
import { forecastMemory } from "./memory.ts";
import { oddsSpeed } from "./odds.ts";

const SUITES: Record<string, Suite> = {
  forecast: forecastSpeed,
  odds: oddsSpeed,
  memory: forecastMemory,
  bundle: bundleSize,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const stray = names.find((name) => !Object.hasOwn(SUITES, name));
if (stray !== undefined) {
  console.error(`There is no benchmark "${stray}"; choose from ${Object.keys(SUITES).join(", ")}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus()[0]?.model ?? process.arch}\n`);
console.log("| Measure | Figure | Target | Met |\n|---|---|---|---|");
for (const name of names) {
  for (const { measure, figure, target = "", met } of (await SUITES[name]?.()) ?? []) {
    console.log(`| ${measure} | ${figure} | ${target} | ${met === undefined ? "" : met ? "yes" : "no"} |`);
  }
}
