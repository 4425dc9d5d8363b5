import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { parse } from "yaml";
import { filesUnder } from "../files.ts";

export type Data = Record<string, unknown>;

export const Words = v.pipe(v.string(), v.nonEmpty());
export const Fields = v.record(v.string(), v.unknown());

/** Runs a task, and puts a place in front of any fault that it meets. */
export function within<Result>(place: string, task: () => Result): Result {
  try {
    return task();
  } catch (error) {
    throw new Error(`${place}: ${(error as Error).message}`, { cause: error });
  }
}

export function shaped<Shape extends v.GenericSchema>(shape: Shape, value: unknown): v.InferOutput<Shape> {
  const result = v.safeParse(shape, value);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error([v.getDotPath(issue), issue.message].filter(Boolean).join(": "));
}

/** What each YAML file of a pack's folder makes. */
export function fromFiles<Shape extends v.GenericSchema, Made>(
  folder: string,
  shape: Shape,
  make: (file: v.InferOutput<Shape>) => Made[],
): Made[] {
  return filesUnder(folder).flatMap((name) => {
    const path = join(folder, name);
    return within(path, () => make(shaped(shape, parse(readFileSync(path, "utf8")))));
  });
}
