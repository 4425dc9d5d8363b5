import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

// The headless shell is the same engine without a browser window around each seat, and is much lighter.
const NAMES = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome.exe",
];

/** The browser named by CHROMIUM, or one on the PATH. With neither, Playwright uses its own download. */
export function findBrowser() {
  if (process.env.CHROMIUM) return process.env.CHROMIUM;
  const folders = (process.env.PATH ?? "").split(delimiter).filter(Boolean);
  return NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
}

/**
 * A test's page lives for a few seconds, too few to repay a graphics process, the top optimising compiler or frequent
 * garbage collection. Its tab keeps compiled scripts for the next.
 */
export const BROWSER_FLAGS = [
  "--disable-gpu",
  "--disable-software-rasterizer",
  "--in-process-gpu",
  "--js-flags=--no-turbofan --no-flush-bytecode --min-semi-space-size=32",
];
