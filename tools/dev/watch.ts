import { statSync, watchFile } from "node:fs";
import { join } from "node:path";
import { filesUnder } from "../files.ts";

const POLL_MILLISECONDS = 300;

/** Polls, which behaves alike on every platform and however an editor saves. */
export function watchUnder(path: string, changed: () => void): void {
  if (statSync(path).isFile()) return void watchFile(path, { interval: POLL_MILLISECONDS }, changed);
  const timeOf = (name: string) => statSync(join(path, name), { throwIfNoEntry: false })?.mtimeMs;
  const state = () =>
    filesUnder(path)
      .map((name) => `${name} ${timeOf(name)}`)
      .join("\n");
  let last = state();
  setInterval(() => {
    const now = state();
    if (now !== last) changed();
    last = now;
  }, POLL_MILLISECONDS);
}
