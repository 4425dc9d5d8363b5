// Where Fracas meets a habit of Foundry's that ordinary play in the sandbox would not show.
import { expect, idFor, SCENE_ID, test } from "../support/index.js";
import { api, caseFile, FIGHT_ID, tokenUuid, turn, worldFromFight } from "../support/play.js";
import { dropOnTracker, rows } from "../support/tracker.js";

const duel = caseFile("pulp-knife-fight");
const piece = (page, name) => page.locator(`[data-token-id="${idFor(name)}"]`);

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
  expect(await state()).toEqual([3, 3, "Paul"]);
  await turn(gm, "nextRound");
  expect(await state()).toEqual([4, 4, "Paul"]);
});

test("a token shows a pool below 0, and its condition's icon", { tag: "@v13" }, async ({ table }) => {
  await table.start({ world: worldFromFight(duel) });
  const gm = await table.seat();
  const { max } = await gm.evaluate((uuid) => ({ ...fromUuidSync(uuid).actor.system.guts }), tokenUuid("Feyd"));
  await api(gm, "harm", tokenUuid("Feyd"), max + max / 5);
  const top = piece(gm, "Feyd").locator("[data-bar=bar1] > span").last();
  await expect(top).toHaveAttribute("style", /left: 80%; width: 20%/);
  await expect(piece(gm, "Feyd").locator("[data-status-id=unconscious]")).toHaveCount(1);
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

test(
  "tokens made together are numbered apart, and stand on the level in view",
  { tag: "@v13" },
  async ({ table, generation }) => {
    await table.start({ world: worldFromFight(duel, { encounter: false }) });
    const gm = await table.seat();
    const folder = await gm.evaluate(async () => {
      if (game.release.generation >= 14) canvas.level = { id: "gallery000000000", elevation: { base: 6 } };
      const { id, uuid } = await Folder.create({ type: "Actor", name: "Gang" });
      const thug = { name: "Thug", type: "ego", folder: id, prototypeToken: { appendNumber: true } };
      await Actor.createDocuments([thug, thug, thug]);
      return uuid;
    });
    await dropOnTracker(gm, { type: "Folder", uuid: folder });
    await expect(rows(gm)).toHaveCount(3);
    const made = table
      .snapshot()
      .scenes.find(({ _id }) => _id === SCENE_ID)
      .tokens.slice(-3);
    expect(made.map(({ name }) => name)).toEqual(["Thug (1)", "Thug (2)", "Thug (3)"]);
    expect(made[0]).toMatchObject(generation === 14 ? { level: "gallery000000000", elevation: 6 } : { elevation: 0 });
  },
);

test("every status on offer shows its icon on a token, core's as well as ours", { tag: "@v13" }, async ({ table }) => {
  await table.start({ world: worldFromFight(duel) });
  const gm = await table.seat();
  for (const status of ["invisible", "blind"]) {
    await gm.evaluate(
      async ([uuid, id]) => void (await fromUuidSync(uuid).actor.toggleStatusEffect(id)),
      [tokenUuid("Paul"), status],
    );
    await expect(piece(gm, "Paul").locator(`[data-status-id="${status}"]`)).toBeVisible();
  }
});
