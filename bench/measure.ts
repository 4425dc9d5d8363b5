import { fileURLToPath } from "node:url";
import { Bench } from "tinybench";

/** The built system. */
export const SYSTEM = fileURLToPath(new URL("../dist", import.meta.url));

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
  /** In milliseconds: the median of the quietest heat. */
  median: number;
  /** What every run returned. */
  checksum: number;
}

const HEATS = 6;

/**
 * Times pieces of seeded work in turn, heat after heat, so that a busy spell on the machine falls on all alike. Every
 * run must return the same checksum, so none of the work can be optimised away.
 */
export function timeAll<Name extends string>(
  works: Record<Name, () => number>,
  heatMilliseconds: number,
): Record<Name, Timing> {
  const bench = new Bench({ time: heatMilliseconds, iterations: 3, warmup: false, throws: true });
  const timings: Record<string, Timing> = {};
  for (const [name, work] of Object.entries<() => number>(works)) {
    const { checksum } = (timings[name] = { median: Infinity, checksum: work() });
    bench.add(name, () => {
      if (work() !== checksum) throw new Error(`The same seed gave "${name}" another checksum.`);
    });
  }
  for (let heat = 0; heat < HEATS; heat += 1) {
    bench.reset();
    for (const { name, result } of bench.runSync()) {
      const timing = timings[name];
      if (timing && result.state === "completed") timing.median = Math.min(timing.median, result.latency.p50);
    }
  }
  return timings;
}

export function medianOf(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
}

export function rounded(value: number, digits = 0): string {
  return value.toLocaleString("en-GB", { minimumFractionDigits: digits, maximumFractionDigits: digits });
}
