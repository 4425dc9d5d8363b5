import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { Table } from "./table.js";

export { emptyWorld, idFor, SCENE_ID } from "../../sandbox/server/index.ts";
export { expect };

/** A fixture that gives an empty folder, and removes it afterwards. */
// eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
export async function temporaryFolder({}, use) {
  const folder = mkdtempSync(join(tmpdir(), "fracas-test-"));
  await use(folder);
  rmSync(folder, { recursive: true });
}

/** `table` is a sandbox of this test's own. Any console error or uncaught error at any seat fails the test. */
export const test = base.extend({
  generation: [14, { option: true }],
  reuse: [false, { option: true }],
  panels: [[], { option: true }],
  system: [process.env.FRACAS_DIST || fileURLToPath(new URL("../../dist", import.meta.url)), { option: true }],
  folder: temporaryFolder,

  table: async ({ browser, browserName, generation, system, viewport, reuse, panels }, use) => {
    // As v13 the seats fetch and compile their own templates, so that way is tested too.
    const precompile = generation === 14;
    const drawn = browserName === "simulated" ? panels : undefined;
    const table = new Table(browser, { generation, system, viewport, reuse, precompile, panels: drawn });
    await use(table);
    expect(await table.close(), "errors at the table").toEqual([]);
  },
});
