import { expect, test } from "vitest";
import { armourRating } from "../../../src/rulesets/exp/ratings.ts";
import { character, ego, persona, weapon } from "./fighters.js";
import { strike } from "./hosts.js";

const namesIn = (working) => working.map(([name]) => name);

test("an AR's working names its parts", () => {
  const parts = (fighter, working = []) => (armourRating(fighter, working), working);
  expect(parts(persona({ armour: { shield: 25 } }))).toEqual([
    ["armour", 500],
    ["shield", 25],
    ["dex", 60],
  ]);
  expect(parts(persona({ ar: 610 }))).toEqual([["base", 610]]);
  expect(parts(persona({ family: "alien" }))).toEqual([["base", 650]]);
});

test.each([
  ["character", "character", character({ bonuses: { strike: 1 }, weapons: [weapon("1", { toHit: 1 })] }), {}],
  ["ego", "character", ego({ brawl: 60 }), {}],
  ["persona", "persona", persona({ class: "mercenary" }), { expDie: "d100" }],
])("a strike by %s at %s names each term, the modifier last", (type, targetType, attacker, options) => {
  const target = { character, persona }[targetType]();
  const { working } = strike(attacker, target, { strike: 1 }, { modifier: -1, options }).event("strike");
  const own = { character: ["bonus", "weapon"], ego: ["edge"], persona: ["scaled"] }[type];
  expect(namesIn(working)).toEqual([...own, "modifier"]);
});
