import { expect, test } from "vitest";
import { readRoster } from "../../../src/files/read-roster.ts";
import { rollPersona } from "../../../src/rulesets/exp/generation.ts";
import { attackBonus } from "../../../src/rulesets/exp/ratings.ts";
import { persona, weapon } from "./fighters.js";
import { optionsWith } from "./hosts.js";

const knite = persona({ class: "knite", level: 2, meleeBonus: 200, thrownBonus: 0 });
const bonus = (details, options) => attackBonus(knite, weapon("0", details), optionsWith(options));

test("an override, even of 0, stands for the bonus with its own kind of weapon only", () => {
  expect(["melee", "thrown", "powered"].map((kind) => bonus({ kind }))).toEqual([200, 0, 80]);
});

test("an override stands for the attribute bonus too, and the weapon's modifier is added", () => {
  expect(bonus({ toHit: 30 }, { attributeBonuses: true })).toBe(230);
});

test("an unpractised weapon keeps the class's share of an override", () => {
  expect(bonus({ practised: false }, { proficiencies: true })).toBe(50);
});

test("a persona that is rolled anew loses its overrides", async () => {
  const rolled = await rollPersona({ family: "anthro", class: "knite", size: "medium" }, "A", { roll: () => 10 });
  expect(rolled).toMatchObject({ ar: null, meleeBonus: null, thrownBonus: null, poweredBonus: null, move: null });
});

test("a roster gives an override, and an older one with another meaning for the heading still reads", () => {
  const { rows, notes } = readRoster("name,dex,meat,Melee bonus\nA,9,,217\nB,9,,1d4\nC,,50,2");
  expect(rows.map(({ fighter }) => [fighter.type, fighter.meleeBonus])).toEqual([
    ["persona", 217],
    ["persona", null],
    ["ego", undefined],
  ]);
  expect(notes.filter((note) => note.includes("left out"))).toHaveLength(2);
});
