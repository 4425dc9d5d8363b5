import { defineConfig } from "@playwright/test";
import { findBrowser } from "./tests/support/browser.js";

export default defineConfig({
  testDir: "tests/browser",
  workers: Number(process.env.WORKERS || 2),
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findBrowser(), args: ["--disable-gpu"] },
  },
  projects: [13, 14].map((generation) => ({ name: `v${generation}`, use: { generation } })),
});
