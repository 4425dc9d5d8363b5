import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { startSandbox } from "../../sandbox/server/index.ts";
import { expect, probeWorld, test } from "../support/probe.js";

test("a saved world outlasts the server, and a broken one is refused", async ({ table, system, folder }) => {
  const worldFile = join(folder, "world.json");
  await table.start({ world: probeWorld(), worldFile });
  const gm = await table.seat();
  await gm.evaluate(() => game.time.advance(90));
  await table.leave(gm);
  await table.sandbox.close();

  const reopened = await startSandbox({ system, worldFile });
  await reopened.close();
  expect([reopened.world.time, reopened.world.actors.length]).toEqual([90, 2]);

  writeFileSync(worldFile, "{");
  await expect(startSandbox({ system, worldFile })).rejects.toThrow("--reset");
});

test("the server lists its seats, and says what stops it starting", async ({ table, system, folder }) => {
  const { url } = (await table.start()).sandbox;
  expect(await (await fetch(url)).text()).toContain("game?user=Player%203");
  expect((await fetch(`${url}systems/probe/absent.js`)).status).toBe(404);
  await expect(startSandbox({ system, port: Number(new URL(url).port) })).rejects.toThrow("is in use");
  await expect(startSandbox({ system: folder })).rejects.toThrow("npm run build");
});
