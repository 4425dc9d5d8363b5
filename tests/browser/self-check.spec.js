import { violationsIn } from "../support/axe.js";
import { openSettings } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { api, tokenUuid } from "../support/play.js";
import { arena, ego, runWorld } from "../support/scenes.js";

async function runSelfCheck(gm) {
  const window = gm.locator("#fracas-self-check");
  await (await openSettings(gm)).getByRole("button", { name: "Check this Foundry" }).click();
  await window.getByRole("button", { name: "Run the check" }).press("Enter");
  await expect(window.getByRole("status")).toContainText(/Passed|Failed/, { timeout: 150_000 });
  return window;
}

/** The check gives a wrong value some seconds to come right. Once the first fight has begun, the clock jumps past them. */
function skipFirstWait() {
  const watch = setInterval(() => {
    if (!game.combats.some(({ round, combatant }) => round === 1 && combatant?.name === "Hero")) return;
    clearInterval(watch);
    const { now } = Date;
    Date.now = () => now() + 10_000;
  }, 500);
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
    expect(await violationsIn(gm, "#fracas-self-check")).toEqual([]);
  },
);

test("the self-check fails when a module spoils the damage, and names a player's token that has no sight", async ({
  table,
}) => {
  const world = arena([ego("Ann", { side: "players" })], { encounter: false, settings: { sightGiven: true } });
  world.scenes[0].tokens[0].sight = { enabled: false };
  const gm = await runWorld(table, world, { theme: "dark" });
  await gm.evaluate(() => Hooks.on("fracas.damage", ({ blow, target }) => target.type === "ego" && (blow.damage += 1)));
  await gm.evaluate(skipFirstWait);
  const window = await runSelfCheck(gm);
  await expect(window.getByRole("status")).toHaveText(/Failed: 2 of \d+ checks/, { timeout: 150_000 });
  await expect(window.getByRole("listitem").filter({ hasText: "expected" })).toHaveText(
    /Pulp.*expected {"guts":34}, found {"guts":33}/,
  );
  await expect(window.getByRole("textbox", { name: "Report" })).toHaveValue(/✗ .*Ann \(Arena\)/);
  expect(table.snapshot()).toMatchObject({
    actors: [{ name: "Ann" }],
    scenes: [{ tokens: [{ sight: { enabled: false } }] }],
  });
  expect(await violationsIn(gm, "#fracas-self-check")).toEqual([]);
});
