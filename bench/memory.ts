import { Forecast } from "../src/analysis/forecast.ts";
import { DEFAULT_OPTIONS } from "../src/rulesets/index.ts";
import { PAINFUL } from "./encounters.ts";
import { rounded, type Suite } from "./measure.ts";

const FIGHTS = 5000;
/** Compiled code comes and goes by about this much. Keeping one number a fight would take over three times as much. */
const NOISE_KB = 50;

function liveKilobytes(): number {
  if (!globalThis.gc) throw new Error("Run Node with --expose-gc, as npm run bench does.");
  globalThis.gc();
  globalThis.gc();
  return process.memoryUsage().heapUsed / 1024;
}

export const forecastMemory: Suite = () => {
  new Forecast(PAINFUL, DEFAULT_OPTIONS).play(FIGHTS);
  const forecast = new Forecast(PAINFUL, DEFAULT_OPTIONS);
  forecast.play(FIGHTS);
  const before = liveKilobytes();
  forecast.play(9 * FIGHTS);
  const after = liveKilobytes();
  return [
    {
      measure: `Live heap at ${rounded(FIGHTS)} and at ${rounded(forecast.fights)} fights`,
      figure: `${rounded(before)} KB and ${rounded(after)} KB`,
      target: `the same, within ${NOISE_KB} KB`,
      met: after - before <= NOISE_KB,
    },
  ];
};
