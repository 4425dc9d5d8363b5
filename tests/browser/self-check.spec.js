import { openSettings } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { api, tokenUuid } from "../support/play.js";
import { arena, ego, runWorld } from "../support/scenes.js";
import { expectAccessible } from "../support/tracker.js";

async function runSelfCheck(gm) {
  const window = gm.locator("#fracas-self-check");
  if ((await window.count()) === 0)
    await (await openSettings(gm)).getByRole("button", { name: "Check this Foundry" }).click();
  await window.getByRole("button", { name: "Run the check" }).press("Enter");
  await expect(window.getByRole("status")).toContainText(/Passed|Failed|nobody else/, { timeout: 150_000 });
  return window;
}

test(
  "the self-check passes whatever the world's settings, and leaves the world as it was",
  { tag: "@v13" },
  async ({ table }) => {
    const settings = { automation: "confirm", handDamageTable: [{ meat: 0, damage: "9" }] };
    const gm = await runWorld(table, arena([ego("Kit")], { options: { expDie: "d6", painful: true }, settings }));
    await api(gm, "harm", tokenUuid("Kit"), 1);
    await expect.poll(() => table.snapshot().combats[0].combatants[0].initiative).toBe(1);
    const world = () => {
      const {
        settings: { "fracas.ledger": _ledger, ...others },
        ...rest
      } = table.snapshot();
      return { ...rest, others };
    };
    const before = world();
    const window = await runSelfCheck(gm);
    await expect(window.getByRole("textbox", { name: "Report" })).toHaveValue(
      /Foundry 1[34].*\nPassed: all \d+ checks/,
    );
    expect(world()).toEqual(before);
    await expectAccessible(gm, "#fracas-self-check");
  },
);

test("the self-check fails when a module spoils the damage, and waits until the GM is alone", async ({ table }) => {
  const gm = await runWorld(table, arena([]), { theme: "dark" });
  const player = await table.seat("Player 1");
  await expect((await runSelfCheck(gm)).getByRole("status")).toContainText("when nobody else is connected");
  await table.leave(player);
  await gm.waitForFunction(() => game.users.filter(({ active }) => active).length === 1);

  await gm.evaluate(() => Hooks.on("fracas.damage", ({ blow, target }) => target.type === "ego" && (blow.damage += 1)));
  const window = await runSelfCheck(gm);
  await expect(window.getByRole("status")).toHaveText(/Failed: 1 of \d+ checks/, { timeout: 150_000 });
  await expect(window.getByRole("listitem").filter({ hasText: "expected" })).toHaveText(
    /Pulp.*expected {"guts":34}, found {"guts":33}/,
  );
  expect(table.snapshot().actors).toEqual([]);
  await expectAccessible(gm, "#fracas-self-check");
});

test("what a self-check had made when the page reloaded is removed", async ({ table }) => {
  const gm = await runWorld(table, arena([ego("Kit")]));
  await (await openSettings(gm)).getByRole("button", { name: "Check this Foundry" }).click();
  await gm.evaluate(() => {
    // The check never gets past its first token.
    Actor.implementation.prototype.getTokenDocument = () => new Promise(() => {});
  });
  await gm.getByRole("button", { name: "Run the check" }).click();
  const counts = () => ["actors", "scenes", "combats"].map((kind) => table.snapshot()[kind].length);
  await expect.poll(counts).toEqual([2, 2, 2]);
  await table.reload(gm);
  await expect.poll(counts).toEqual([1, 1, 1]);
});
