import { defineConfig } from "@playwright/test";
import { BROWSER_FLAGS, findBrowser } from "./tests/support/browser.js";

// `npm test` sets this. It leaves out the soak and the tests that Vitest runs, runs as v13 only those that start up or
// differ there, and reuses tabs.
const quick = Boolean(process.env.QUICK);

export default defineConfig({
  testDir: "tests",
  testMatch: quick ? "browser/*.spec.js" : "*.spec.js",
  workers: Number(process.env.WORKERS || 2),
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    reuse: quick,
    screenshot: quick ? "off" : "only-on-failure",
    launchOptions: { executablePath: findBrowser(), args: BROWSER_FLAGS },
  },
  testIgnore: quick ? "soak.spec.js" : [],
  projects: [
    { name: "v13", use: { generation: 13 }, grep: quick ? /@v13/ : /./ },
    { name: "v14", use: { generation: 14 } },
  ],
});
