import { readFileSync } from "node:fs";
import { expect, idFor, test } from "../support/index.js";
import { fightersAt, worldFromFight } from "../support/play.js";

const FIGHT = {
  fighters: [
    {
      name: "Ann",
      type: "ego",
      side: "players",
      eye: 60,
      weapons: [{ name: "Pistol", kind: "powered", damage: "1d6" }],
    },
    { name: "Bo", type: "ego", side: "referee", guts: 40 },
  ],
  steps: [],
};

function run(seat, name) {
  return seat.evaluate(async (name) => {
    const [macro] = await game.packs.get("fracas.macros").getDocuments({ name });
    await macro.execute();
  }, name);
}

function select(seat, name, target) {
  return seat.evaluate(
    ([own, other]) => {
      canvas.tokens.get(own).control();
      canvas.tokens.get(other)?.setTarget(true);
    },
    [idFor(name), target && idFor(target)],
  );
}

test.beforeEach(({ table }) =>
  table.start({ world: worldFromFight(FIGHT, { settings: { automation: "automatic" } }) }),
);

test("the macros give odds, attack, harm, heal, undo and export", async ({ table }) => {
  const gm = await table.seat();
  const guts = () => expect.poll(async () => (await fightersAt(gm)).Bo.guts);
  await run(gm, "Attack my targets");
  await expect(gm.getByText("Select the attacker's token first.")).toBeVisible();

  await select(gm, "Ann", "Bo");
  await run(gm, "Odds against my target");
  await expect(gm.getByText("Hits 41.7% of the time")).toBeVisible();
  table.dice([
    [100, 20],
    [100, 90],
    [6, 5],
  ]);
  await run(gm, "Attack my targets");
  await guts().toBe(35);

  await select(gm, "Bo");
  table.dice([
    [6, 3],
    [6, 4],
    [6, 2],
  ]);
  await run(gm, "Harm the selected by 2d6");
  await guts().toBe(28);
  await run(gm, "Heal the selected by 1d6");
  await guts().toBe(30);
  await run(gm, "Undo the last card");
  await guts().toBe(28);

  const [download] = await Promise.all([gm.waitForEvent("download"), run(gm, "Export this fight")]);
  const { fighters } = JSON.parse(readFileSync(await download.path(), "utf8"));
  expect(fighters.map(({ name }) => name).sort()).toEqual(["Ann", "Bo"]);
});

test("the odds macro tells a player that they are secret", async ({ table }) => {
  const player = await table.seat("Player 1");
  await select(player, "Ann", "Bo");
  await run(player, "Odds against my target");
  await expect(player.getByText("The GM keeps these odds secret.")).toBeVisible();
});
