import { expect, test } from "vitest";
import { replay } from "../../../src/files/replay.ts";
import { fightFrom } from "../../../src/files/read-fight.ts";
import { character, ego, PISTOL, shotAtEgo, shotInHeart, tableOf } from "./table.js";

const duel = (settings) => tableOf([ego("Ash", { weapons: [PISTOL] }), ego("Kit", { side: "players" })], { settings });

test("a hit costs its target Guts and its weapon a shot", async () => {
  const table = await duel();
  await table.attack("Ash", "Kit", { rolls: shotAtEgo(7) });
  expect([table.fighter("Kit").guts, table.fighter("Ash").ammo]).toEqual([33, { Pistol: 5 }]);
});

test("an attack waits for the defender's owner, and goes on with the answer", async () => {
  const table = await duel({ automation: "ask" });
  const card = await table.attack("Ash", "Kit", { rolls: { strike: 10 } });
  expect(table.card(card).parts[0].question).toMatchObject({ kind: "defence", choices: ["dodge", "none"] });
  const reply = { kind: "defence", defence: "none", rollWithBlow: false };
  await table.answer(card, reply, { as: "Player 1", rolls: { damage: 4 } });
  expect(table.fighter("Kit").guts).toBe(36);
});

test("a player cannot attack with another's fighter", async () => {
  const table = await duel();
  await expect(table.attack("Ash", "Kit", { as: "Player 1" })).rejects.toMatchObject({ problem: { key: "notYours" } });
});

test("a wound bleeds at the melee's end, and the export replays to the same state", async () => {
  const table = await tableOf([character("Ash", { weapons: [PISTOL] }), character("Thug")]);
  await table.turn("start", { rolls: { initiative: [15, 3] } });
  await table.attack("Ash", "Thug", { rolls: shotInHeart(5) });
  await table.turn("nextRound", { rolls: { bleed: 4, initiative: [15, 3] } });
  expect(table.fighter("Thug")).toMatchObject({ hp: 11, wounds: ["heart"] });
  expect(replay(fightFrom(table.export())).fighters.Thug).toEqual(table.fighter("Thug"));
});
