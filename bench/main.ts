import { cpus } from "node:os";
import { bundleSize } from "./bundle.ts";
import { forecastSpeed } from "./forecast.ts";
import { measuringSpeed } from "./map.ts";
import type { Suite } from "./measure.ts";
import { forecastMemory } from "./memory.ts";
import { oddsSpeed } from "./odds.ts";
import { choosingSpeed } from "./self-play.ts";

const SUITES: Record<string, Suite> = {
  forecast: forecastSpeed,
  odds: oddsSpeed,
  map: measuringSpeed,
  choice: choosingSpeed,
  memory: forecastMemory,
  bundle: bundleSize,
  // Loaded only now, so that Playwright and the sandbox are not in the heap that is measured above.
  hosted: async () => (await import("./table/hosted.ts")).roundTrips(),
  second: async () => (await import("./table/second.ts")).secondCost(),
  hit: async () => (await import("./table/hit.ts")).hitCost(),
  melee: async () => (await import("./table/melee-end.ts")).meleeEndCost(),
  year: async () => (await import("./table/year.ts")).yearCost(),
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
