import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { test as base, emptyWorld, idFor } from "./index.js";

export { expect } from "./index.js";

/** The `table` fixture over the probe system, which tests the sandbox itself. */
export const test = base.extend({
  probeFolder: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "probe-system-"));
      cpSync(fileURLToPath(new URL("../fixtures/probe-system", import.meta.url)), folder, { recursive: true });
      await compilePack(join(folder, "pack-sources"), join(folder, "packs/heroes"));
      await use(folder);
      rmSync(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
  system: ({ probeFolder }, use) => use(probeFolder),
});

/** Player 1's linked hero, and two unlinked tokens of one thug. */
export function probeWorld(parts = {}) {
  const token = (name, actor, rest) => ({ _id: idFor(name), name, actorId: idFor(actor), ...rest });
  return emptyWorld({
    actors: [
      { _id: idFor("Ann"), name: "Ann", type: "hero", ownership: { [idFor("Player 1")]: 3 } },
      { _id: idFor("Thug"), name: "Thug", type: "hero", items: [{ _id: idFor("Club"), name: "Club", type: "tool" }] },
    ],
    tokens: [
      token("Ann", "Ann", { actorLink: true }),
      token("Bo", "Thug", { x: 200 }),
      token("Cy", "Thug", { x: 400 }),
    ],
    ...parts,
  });
}
