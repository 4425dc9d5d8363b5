import { existsSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { rounded, type Suite } from "./measure.ts";

const BUNDLE = "dist/fracas.js";
const MOST_KB = 100;

export const bundleSize: Suite = () => {
  const row = { measure: "The bundle that Foundry loads, gzipped", target: `under ${MOST_KB} KB` };
  if (!existsSync(BUNDLE)) return [{ ...row, figure: "not measured: run npm run build first" }];
  const size = gzipSync(readFileSync(BUNDLE)).length / 1000;
  return [{ ...row, figure: `${rounded(size, 1)} KB`, met: size < MOST_KB }];
};
