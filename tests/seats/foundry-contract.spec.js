// Where Fracas meets a habit of Foundry's that ordinary play in the sandbox would not show.
import { expect, idFor, test } from "../support/index.js";
import { caseFile, FIGHT_ID, tokenUuid, turn, worldFromFight } from "../support/play.js";

const duel = caseFile("pulp-knife-fight");

test("core hears of each turn, and a combatant who leaves on the round's last turn ends just that round", async ({
  table,
}) => {
  await table.start({ world: worldFromFight(duel) });
  const gm = await table.seat();
  await gm.evaluate(() => {
    window.heard = [];
    Hooks.on("combatTurnChange", ({ combatant }, _, { round }) => window.heard.push(`${round} ${combatant.name}`));
  });
  await turn(gm, "startCombat");
  await turn(gm, "nextTurn", 3);
  await expect.poll(() => gm.evaluate(() => window.heard)).toEqual(["1 Paul", "1 Feyd", "2 Paul", "2 Feyd"]);

  await gm.evaluate(async () => void (await game.combat.combatant.delete()));
  await expect.poll(() => table.snapshot().combats[0].system.lineup.length).toBe(1);
  const state = () =>
    gm.evaluate((id) => {
      const { round, combatant, system } = game.combats.get(id);
      return [round, system.settled, combatant.name];
    }, FIGHT_ID);
  await expect.poll(state).toEqual([3, 3, "Paul"]);
  await turn(gm, "nextRound");
  expect(await state()).toEqual([4, 4, "Paul"]);
});

test(
  "an actor given to a player as core's ownership window does it is linked, and keeps its token",
  { tag: "@v13" },
  async ({ table }) => {
    await table.start({ world: worldFromFight(duel) });
    const gm = await table.seat();
    const prototype = () => gm.evaluate(() => game.actors.getName("Feyd").toObject().prototypeToken);
    const before = await prototype();
    expect(before.actorLink).toBe(false);
    await gm.evaluate(async (player) => {
      const ownership = { default: 0, [player]: 3 };
      await game.actors.getName("Feyd").update({ ownership }, { diff: false, recursive: false, noHook: true });
    }, idFor("Player 2"));
    await expect.poll(prototype).toEqual({ ...before, actorLink: true, sight: { ...before.sight, enabled: true } });
  },
);

test.describe("on the board", () => {
  test.use({ panels: ["board"] });

  test(
    "every status on offer shows its icon on a token, core's as well as ours",
    { tag: "@v13" },
    async ({ table }) => {
      await table.start({ world: worldFromFight(duel) });
      const gm = await table.seat();
      for (const status of ["invisible", "blind"]) {
        await gm.evaluate(
          async ([uuid, id]) => void (await fromUuidSync(uuid).actor.toggleStatusEffect(id)),
          [tokenUuid("Paul"), status],
        );
        await expect(gm.locator(`[data-token-id="${idFor("Paul")}"] [data-status-id="${status}"]`)).toBeVisible();
      }
    },
  );
});
