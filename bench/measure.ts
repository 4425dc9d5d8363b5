import { Bench } from "tinybench";

/** One line of the report. */
export interface Row {
  measure: string;
  figure: string;
  target?: string;
  met?: boolean;
}

/** A part of the benchmark. To add one, export it from its own file and list it in `main.ts`. */
export type Suite = () => Row[] | Promise<Row[]>;

export interface Timing {
  /** The median, in milliseconds. */
  median: number;
  /** What every run returned. */
  checksum: number;
}

/** Times seeded work after a warm-up. Every run must return the same checksum, so none of it can be optimised away. */
export function time(work: () => number, milliseconds = 1000): Timing {
  const checksum = work();
  const bench = new Bench({ time: milliseconds, iterations: 5, warmupTime: milliseconds / 3, warmupIterations: 3, throws: true });
  bench.add("work", () => {
    if (work() !== checksum) throw new Error("The same seed gave another checksum.");
  });
  const result = bench.runSync()[0]?.result;
  if (result?.state !== "completed") throw new Error("The benchmark did not finish.");
  return { median: result.latency.p50, checksum };
}

export function rounded(value: number, digits = 0): string {
  return value.toLocaleString("en-GB", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}
