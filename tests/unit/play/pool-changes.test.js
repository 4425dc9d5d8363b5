import { expect, it } from "vitest";
import { changesBetween, knowsPoolChanges, poolChangesOf } from "../../../src/play/pool-changes.ts";
import { ego, PISTOL, shotAtEgo, tableOf } from "./table.js";

const duel = () => tableOf([ego("Vera", { side: "players", weapons: [PISTOL] }), ego("Thug", { weapons: [PISTOL] })]);

it("a card's change to a pool follows an overrule and an undo", async () => {
  const table = await duel();
  const card = await table.attack("Vera", "Thug", { rolls: shotAtEgo(4) });
  const now = () => poolChangesOf(table.card(card)).get("Thug");
  const hit = now();
  await table.overrule(card, { kind: "factor", factor: 0.5 });
  const halved = now();
  await table.undo(card);
  expect([hit, changesBetween(hit, halved), changesBetween(halved, now()), changesBetween(hit, hit)]).toEqual([
    { guts: -4 },
    { guts: 2 },
    { guts: 2 },
    {},
  ]);
});

it.each([
  ["an NPC's damage on a public card", "Vera", "Thug", "public", true],
  ["no NPC's damage on a blind card", "Vera", "Thug", "blind", false],
  ["their own damage on a private card", "Thug", "Vera", "gm", true],
])("a player knows %s", async (_, attacker, target, mode, known) => {
  const table = await duel();
  const card = table.card(await table.attack(attacker, target, { mode, rolls: shotAtEgo(4) }));
  expect(knowsPoolChanges({ world: table.world, user: table.user("Player 1") }, card, target)).toBe(known);
});
