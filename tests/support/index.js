import { fileURLToPath } from "node:url";
import { test as base, expect } from "@playwright/test";
import { Table } from "./table.js";

export { emptyWorld, idFor, SCENE_ID } from "../../sandbox/server/index.ts";
export { expect };

/** `table` is a sandbox of this test's own. Any console error or uncaught error at any seat fails the test. */
export const test = base.extend({
  generation: [14, { option: true }],
  system: [process.env.FRACAS_DIST || fileURLToPath(new URL("../../dist", import.meta.url)), { option: true }],

  table: async ({ browser, generation, system, viewport }, use) => {
    // As v13 the seats fetch and compile their own templates, so that way is tested too.
    const table = new Table(browser, { generation, system, viewport, precompile: generation === 14 });
    await use(table);
    expect(await table.close(), "errors at the table").toEqual([]);
  },
});
