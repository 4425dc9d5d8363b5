import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { attackOdds } from "../../../src/analysis/odds.ts";
import { situationOf, SituationSchema } from "../../../src/engine/attack/situation.ts";
import { figuresOf } from "../../../src/engine/figures.ts";
import { character, ego, modifier, persona, weapon } from "./fighters.js";
import { optionsWith, strike } from "./hosts.js";

describe("a situation", () => {
  const modifiers = [{ label: "Dark", amount: -3 }];

  test("has no modifier and no aim unless it is given them", () => {
    expect(v.parse(SituationSchema, {})).toStrictEqual({ modifier: 0, aim: null });
  });

  test.each([{ aim: "tail" }, { modifier: 1.5 }, { modifiers: [{ amount: 1 }] }])("refuses %j", (given) => {
    expect(v.is(SituationSchema, given)).toBe(false);
  });

  test("is taken out of something that holds more", () => {
    const holder = { aim: "head", modifier: undefined, modifiers, damage: 3 };
    expect(situationOf(holder)).toStrictEqual({ modifier: 0, aim: "head", modifiers });
  });

  test.each([
    ["an ego", ego, "strikeUnder", 100],
    ["a persona", persona, "strike", 1],
    ["a character", character, "strike", 1],
  ])("names its modifiers in a strike at %s", (_, make, event, face) => {
    const { working } = strike(make(), make(), { strike: face }, { modifier: 1, blow: { modifiers } }).event(event);
    expect(working.slice(-2)).toEqual([
      ["modifier", -3, "Dark"],
      ["modifier", 1],
    ]);
  });

  test("counts its named modifiers in the odds", () => {
    const question = {
      attacker: ego(),
      target: ego(),
      weapon: weapon(),
      options: optionsWith(),
      defence: { kind: "none" },
    };
    expect(attackOdds({ ...question, modifier: 1, modifiers }).hit).toBe(0.48);
  });
});

describe("a fighter's modifiers appear under their source's name", () => {
  const from = (source, key, amount) => ({ ...modifier(key, amount), source });

  test.each([
    [
      "to-hit",
      ego,
      "melee",
      [from("Gloves", "brawl", 5), from("Curse", "brawl", -70)],
      [
        ["brawl", 50],
        ["gear", 5, "Gloves"],
        ["gear", -55, "Curse"],
      ],
    ],
    [
      "AR",
      persona,
      "ar",
      [from("Boots", "dex", 2), from("Hat", "cha", 2)],
      [
        ["armour", 500],
        ["dex", 60],
        ["gear", 12, "Boots"],
      ],
    ],
    ["a parry", character, "parry", [from("Ring", "pp", 8)], [["gear", 2, "Ring"]]],
  ])("in %s, by the difference that each makes", (_, make, figure, modifiers, breakdown) => {
    expect(figuresOf(make({ modifiers }), optionsWith())[figure].breakdown).toEqual(breakdown);
  });
});
