import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { Table } from "./table.js";

export { emptyWorld, idFor, SCENE_ID } from "../../sandbox/server/index.ts";
export { expect };

/** `table` is a sandbox of this test's own. Any console error or uncaught error at any seat fails the test. */
export const test = base.extend({
  generation: [14, { option: true }],
  reuse: [false, { option: true }],
  panels: [[], { option: true }],
  system: [process.env.FRACAS_DIST || fileURLToPath(new URL("../../dist", import.meta.url)), { option: true }],

  table: async ({ browser, browserName, generation, system, viewport, reuse, panels }, use) => {
    // As v13 the seats fetch and compile their own templates, so that way is tested too.
    const precompile = generation === 14;
    const drawn = browserName === "simulated" ? panels : undefined;
    const table = new Table(browser, { generation, system, viewport, reuse, precompile, panels: drawn });
    await use(table);
    expect(await table.close(), "errors at the table").toEqual([]);
  },
});
