import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import { findBrowser } from "../../tests/support/browser.js";
import { run, runTool } from "../run.ts";

function installFromDebian(): boolean {
  if (process.getuid?.() !== 0 || !existsSync("/etc/debian_version")) return false;
  const install = ["install", "--yes", "--no-install-recommends", "chromium-headless-shell", "fonts-liberation"];
  run("apt-get", ["update"]);
  return run("apt-get", install, { DEBIAN_FRONTEND: "noninteractive" }) && findBrowser() !== undefined;
}

/** Sees that Playwright's configuration will find a browser, and installs one if it would not. */
export function ensureBrowser(): void {
  const named = process.env.CHROMIUM;
  if (named && !existsSync(named)) throw new Error(`CHROMIUM names ${named}, which does not exist. Give a full path.`);
  if (findBrowser() || existsSync(chromium.executablePath())) return;
  console.log("No Chromium or Chrome was found, so one is being installed.");
  if (installFromDebian() || runTool("@playwright/test", ["playwright", "install", "chromium"])) return;
  throw new Error("No browser could be installed. Install Chromium or Chrome, or set CHROMIUM to its path.");
}
