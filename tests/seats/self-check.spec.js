import { openSettings } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { arena, ego, runWorld } from "../support/scenes.js";

function stallAtFirstToken() {
  Actor.implementation.prototype.getTokenDocument = () => new Promise(() => {});
}

test("the self-check waits until the GM is alone", async ({ table }) => {
  const gm = await runWorld(table, arena([]));
  const player = await table.seat("Player 1");
  await gm.waitForFunction(() => game.users.getName("Player 1").active);
  await (await openSettings(gm)).locator("button", { hasText: "Check this Foundry" }).click();
  const window = gm.locator("#fracas-self-check");
  await window.getByRole("button", { name: "Run the check" }).press("Enter");
  await expect(window.getByRole("status")).toContainText("when nobody else is connected");
  expect(table.snapshot().actors).toEqual([]);

  await table.leave(player);
  await gm.waitForFunction(() => !game.users.getName("Player 1").active);
  await gm.evaluate(stallAtFirstToken);
  await window.getByRole("button", { name: "Run the check" }).press("Enter");
  await expect.poll(() => table.snapshot().actors).toHaveLength(1);
});

test("what a self-check had made when the page reloaded is removed", async ({ table }) => {
  const gm = await runWorld(table, arena([ego("Kit")]));
  await (await openSettings(gm)).locator("button", { hasText: "Check this Foundry" }).click();
  await gm.evaluate(stallAtFirstToken);
  await gm.locator("#fracas-self-check").getByRole("button", { name: "Run the check" }).click();
  const counts = () => ["actors", "scenes", "combats"].map((kind) => table.snapshot()[kind].length);
  await expect.poll(counts).toEqual([2, 2, 2]);
  await table.reload(gm);
  await expect.poll(counts).toEqual([1, 1, 1]);
});
