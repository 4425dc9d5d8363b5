import { describe, expect, test } from "vitest";
import { conditionsOf, isDown } from "../../../src/engine/conditions.ts";
import { CONDITIONS } from "../../../src/rulesets/index.ts";
import { dropSpentOverrides, setCondition } from "../../../src/engine/overrides.ts";
import { harm, heal } from "../../../src/engine/pools.ts";
import { character, ego, persona, wound } from "./fighters.js";
import { endanger, optionsWith, scripted, wait } from "./hosts.js";

const options = optionsWith();
const set = (fighter, condition, active) => (setCondition(fighter, condition, active, scripted()), fighter);

describe("the GM's word on a condition", () => {
  test.each(CONDITIONS)("sets and clears %s", (condition) => {
    const fighter = set(set(persona(), condition, true), condition, true);
    expect([conditionsOf(fighter, options), fighter.imposed]).toEqual([[condition], [condition]]);
    expect(isDown(fighter, options)).toBe(!["bleeding", "blind", "nutsoid"].includes(condition));
    expect(set(fighter, condition, false)).toEqual(persona());
  });

  test("leaves the other conditions as they were", () => {
    const fighter = set(set(set(ego({ guts: [0, 40] }), "blind", true), "unconscious", false), "out", true);
    expect([conditionsOf(fighter, options), fighter.lifted]).toEqual([["blind", "out"], ["unconscious"]]);
  });

  test("lifts what the pools say, until the next harm of 1 or more", () => {
    const fighter = set(ego({ guts: [0, 40] }), "unconscious", false);
    harm(fighter, "guts", 0, "harm", scripted());
    expect(isDown(fighter, options)).toBe(false);
    harm(fighter, "guts", 1, "harm", scripted());
    expect(conditionsOf(fighter, options)).toEqual(["unconscious"]);
    expect(set(set(fighter, "unconscious", false), "unconscious", true)).toMatchObject({ imposed: [], lifted: [] });
  });

  test("a death that was lifted comes back with any damage, so the hit makes no pain", () => {
    const fighter = set(character({ hp: [-11, 20] }), "dead", false);
    expect(conditionsOf(fighter, options)).toEqual(["coma"]);
    endanger(fighter, 4, 0, { location: 20 });
    expect(conditionsOf(fighter, options)).toEqual(["dead"]);
  });

  test("is dropped once the rules agree", () => {
    const fighter = set(set(ego({ guts: [0, 40], mojo: [0, 40] }), "unconscious", false), "comatose", false);
    heal(fighter, "guts", 1, "heal", scripted());
    dropSpentOverrides(fighter, options);
    expect(fighter.lifted).toEqual(["comatose"]);
  });

  test("takes away the cause of bleeding and of a coma from shock, and only when clearing that one", () => {
    const hurt = () => character({ wounds: [wound("neck", "neck")], shockComa: true });
    const left = (condition, active) => conditionsOf(set(hurt(), condition, active), options);
    expect([left("bleeding", false), left("coma", false), left("blind", false)]).toEqual([
      ["coma"],
      ["bleeding"],
      ["bleeding", "coma"],
    ]);
    expect([set(hurt(), "bleeding", true), set(hurt(), "coma", true), set(hurt(), "bleeding", false).lifted]).toEqual([
      hurt(),
      hurt(),
      [],
    ]);
  });

  test("makes an ego nutsoid once, with all that follows, and can end it", () => {
    const fighter = set(set(ego(), "nutsoid", true), "nutsoid", true);
    expect(fighter).toMatchObject({
      attributes: { smarts: 25 },
      mojo: { value: 10, max: 10 },
      mojoFrozen: true,
      playingOn: false,
      imposed: [],
    });
    expect(set(fighter, "nutsoid", false)).toMatchObject({ nutsoid: false, mojoFrozen: false, lifted: [] });
  });

  test("an ego cured of being nutsoid stays so until its Mojo is harmed again", () => {
    const fighter = ego({ guts: [5, 40] });
    harm(fighter, "mojo", 60, "harm", scripted());
    wait(set(fighter, "nutsoid", false), 0, 20);
    expect([fighter.nutsoid, fighter.attributes.smarts, fighter.mojo.value]).toEqual([false, 25, -16]);
    harm(fighter, "mojo", 1, "harm", scripted());
    expect(fighter.nutsoid).toBe(true);
  });

  test("shock that only the GM has set brings no coma", () => {
    expect(wait(set(character(), "shock", true), 0, 60).events).toEqual([]);
    expect(wait(set(character({ pain: { iq: 1 } }), "shock", true), 0, 60).event("coma")).toBeUndefined();
  });
});

test("clearing a coma from shock ends it, and needs no word from the GM afterwards", () => {
  expect(set(character({ shockComa: true }), "coma", false)).toEqual(character());
});
