import { closeSync, openSync, readSync } from "node:fs";
import type { Fight } from "../files/fight.ts";
import { FormatError } from "../files/format-error.ts";
import { LIMITS } from "../files/limits.ts";
import { readFight } from "../files/read-fight.ts";

/** What follows a command's name on the command line. */
export interface Invocation {
  /** The command's one argument, or "" if it is optional and left out. */
  argument: string;
  json: boolean;
  /** The value of each option that was given. A switch has "true". */
  options: Partial<Record<string, string>>;
  /** Adds a line to standard error, if the command goes on to succeed. */
  warn(note: string): void;
}

export interface Command {
  summary: string;
  /** As the help shows it: `FILE`, or `[FOLDER]` if it may be left out. */
  argument?: string;
  /** Options by name, besides `--json` and `--help`. One with no `value` to show in the help is a switch. */
  options?: Record<string, { value?: string; help: string }>;
  /** Gives what to print. A `UsageError` or a `FormatError` exits 2 with its one line. */
  run(invocation: Invocation): string | void | Promise<string | void>;
}

/** Something that the user can put right. */
export class UsageError extends Error {}

const READ_FAULTS: Partial<Record<string, string>> = {
  ENOENT: "there is no such file; check the path",
  EISDIR: "this is a folder; name a file",
  EACCES: "the file may not be read; check its permissions",
};

/** A file, or standard input for `-`. It stops one byte past the limit, which is enough for a reader to refuse it. */
export function readBytes(path: string, limit: number): Uint8Array {
  const bytes = Buffer.allocUnsafe(limit + 1);
  let length = 0;
  let file = 0;
  try {
    if (path !== "-") file = openSync(path, "r");
    for (let more = true; more && length < bytes.length;) {
      const count = readSync(file, bytes, length, bytes.length - length, null);
      length += count;
      more = count > 0;
    }
  } catch (error) {
    const { code = "" } = error as NodeJS.ErrnoException;
    throw new FormatError("", READ_FAULTS[code] ?? `the file cannot be read (${code})`);
  } finally {
    if (file > 0) closeSync(file);
  }
  return bytes.subarray(0, length);
}

export function loadFight(path: string): Fight {
  return readFight(readBytes(path, LIMITS.fightBytes));
}

export function asJson(value: unknown): string {
  return JSON.stringify(value, null, 2);
}
