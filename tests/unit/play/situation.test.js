import { expect, test } from "vitest";
import { fightFrom } from "../../../src/files/read-fight.ts";
import { replay } from "../../../src/files/replay.ts";
import { ego, PISTOL, tableOf } from "./table.js";

const MODIFIERS = [{ label: "High ground", amount: 30 }];

/** A face of 80 misses a to-hit of 50 + 5, and hits with the named modifier. */
async function fromHighGround() {
  const table = await tableOf([ego("Ash", { eye: 50, weapons: [PISTOL] }), ego("Kit")]);
  const declared = { attacker: "Ash", weapon: "Pistol", targets: ["Kit"], shots: 1, rolls: [] };
  const attacks = [{ ...declared, modifier: 5, modifiers: MODIFIERS }];
  const id = await table.request({ kind: "attack", attacks }, { rolls: { strike: 80, defence: 90, damage: 7 } });
  return { table, card: table.card(id) };
}

test("a named modifier counts in the strike, under its name", async () => {
  const { table, card } = await fromHighGround();
  const { working } = card.parts[0].events.find(({ type }) => type === "strikeUnder");
  expect([table.fighter("Kit").guts, working]).toEqual([33, expect.arrayContaining([["modifier", 30, "High ground"]])]);
});

test("a card keeps the plain modifier and the aim where it always has, beside the named ones", async () => {
  expect((await fromHighGround()).card.action).toMatchObject({ modifier: 5, aim: null, modifiers: MODIFIERS });
});

test("an export keeps a named modifier, and replays to the same end", async () => {
  const { table } = await fromHighGround();
  const file = table.export();
  expect(file.steps).toMatchObject([{ modifier: 5, modifiers: MODIFIERS }]);
  expect(replay(fightFrom(file)).fighters.Kit).toEqual(table.fighter("Kit"));
});
