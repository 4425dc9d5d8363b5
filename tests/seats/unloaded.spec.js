import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/index.js";
import { api } from "../support/play.js";
import { FEYD, fightWorld, PAUL } from "../support/tracker-fights.js";

test("an export whose code the server no longer has is refused in words", async ({ table, system, folder }) => {
  cpSync(system, folder, { recursive: true });
  await table.start({ world: fightWorld([PAUL, FEYD]), system: folder });
  const gm = await table.seat();
  const script = readdirSync(folder, { recursive: true }).find((path) => /fight-transfer-[^/]+\.js$/.test(path));
  rmSync(join(folder, script));
  // A browser reports the missing file by itself.
  table.expectError(/404/, { optional: true });
  await expect(api(gm, "export")).rejects.toThrow("This part of Fracas could not be fetched");
});
