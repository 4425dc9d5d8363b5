import { describe, expect, test } from "vitest";
import { blowIn, newBlow } from "../../../src/engine/attack/blow.ts";
import { situationOf } from "../../../src/engine/attack/situation.ts";
import { attack, reachesStage, runStage, STAGES } from "../../../src/engine/attack/stages.ts";
import { copyFighter } from "../../../src/analysis/copy-fighter.ts";
import { seededRoller } from "../../../src/engine/dice/seeded.ts";
import { poolOf } from "../../../src/engine/pools.ts";
import { plainHost } from "../../../src/engine/plain-host.ts";
import { UNARMED_ID, weaponById } from "../../../src/engine/weapons.ts";
import { character, ego, gun, modifier, persona, suit, weapon, wound } from "./fighters.js";
import { optionsWith, scripted, strike } from "./hosts.js";

describe("a plain host", () => {
  test("takes every face from its roller, makes the usual choices and counts no attacks", () => {
    const faces = [15, 3, 4, 50, 100, 20];
    const asked = [];
    const host = plainHost((sides) => faces[asked.push(sides) - 1]);
    const blow = attack(newBlow("blow", gun("1d6")), character(), character({ attacks: 0 }), host);
    expect(asked).toEqual([20, 20, 6, 100, 100, 20]);
    expect(blow).toMatchObject({ outcome: "hit", margin: 11, damage: 4, location: "abdomen" });
  });

  test("parries melee without rolling with the blow, and lets a location stand", () => {
    const host = plainHost(() => 1);
    expect(host.chooseDefence({ usual: "parry" })).toEqual({ kind: "parry", rollWithBlow: false });
    expect(host.chooseAim({ face: 6, margin: 9 })).toBeNull();
  });

  test("has the default options but for those given, and passes events on", () => {
    const events = [];
    const host = plainHost(
      () => 40,
      { dodgeTies: false },
      (event) => events.push(event.type),
    );
    expect(host.options).toMatchObject({ dodgeTies: false, comaBase: 50 });
    attack(newBlow("blow", gun("3")), ego(), ego(), host);
    expect(events).toEqual(["strikeUnder", "defence", "damage", "pool"]);
  });
});

// A fight file with a seed must replay alike in every release, so these faces may never change.
test.each([
  [1, 0, [951, 108, 608, 459]],
  [2, 0, [696, 23, 608, 911]],
  [1, 1, [10, 184, 685, 591]],
  [4294967297, 0, [626, 46, 699, 668]],
  [-1, 0, [308, 346, 383, 118]],
])("seed %i, stream %i, gives its own faces", (seed, stream, faces) => {
  const die = seededRoller(seed, stream);
  expect(faces.map(() => die(1000))).toEqual(faces);
});

describe("a copy", () => {
  const parts = (value) => (value && typeof value === "object" ? [value, ...Object.values(value).flatMap(parts)] : []);
  const common = () => ({
    weapons: [gun("1d6", { ammo: 3 })],
    kit: [{ id: "rope", slot: "inventory", quantity: 2 }],
    modifiers: [modifier("eye", 5, 30)],
    wounds: [wound("brain", "head", 2)],
    imposed: ["out"],
    lifted: ["bleeding"],
  });

  test.each([
    ["an ego", () => ego(common())],
    ["a persona", () => persona(common())],
    ["a character", () => character({ ...common(), suits: [suit(12, 30)] })],
  ])("of %s is equal and shares nothing", (_, make) => {
    const fighter = make();
    const copy = copyFighter(fighter);
    expect(copy).toStrictEqual(fighter);
    expect(parts(copy).filter((part) => parts(fighter).includes(part))).toEqual([]);
  });

  test("of a blow, made from its situation, shares only the weapon", () => {
    const blow = newBlow("blow", weapon(), 2, "head");
    const copy = blowIn(situationOf(blow), blow.id, blow.weapon);
    expect(copy).toStrictEqual(blow);
    expect(parts(copy).filter((part) => parts(blow).includes(part))).toEqual(parts(blow.weapon));
  });
});

test.each([
  ["a miss", { strike: 1 }, 1],
  ["a blow that armour takes", { strike: 10, defence: 2, damage: 5 }, 5],
  ["a wound", { strike: 15, defence: 2, damage: 5, location: 20, deep: 1, wound: 5, pain: 2 }, 8],
])("%s, run stage by stage, is the same as run whole", (_, rolls, stagesRun) => {
  const start = () => [newBlow("blow", weapon("1d6")), character(), character({ suits: [suit(12, 30)] })];
  const [whole, staged] = [start(), start()];
  attack(...whole, scripted(rolls));
  const host = scripted(rolls);
  let run = 0;
  for (const stage of STAGES) {
    if (!reachesStage(staged[0], stage)) continue;
    runStage(stage, ...staged, host);
    run += 1;
  }
  expect([staged, run]).toEqual([whole, stagesRun]);
});

test("a weapon is found by its id, and bare hands by theirs", () => {
  const fighter = character({ weapons: [weapon("1", { id: "a" }), weapon("2", { id: "b" })] });
  const damageOf = (id) => weaponById(fighter, id, optionsWith())?.damage;
  expect(["b", UNARMED_ID, "c"].map(damageOf)).toEqual(["2", "1d4", undefined]);
});

test("a fighter has only its own ruleset's pools", () => {
  const poolsOf = (fighter) => ["mojo", "sdc"].filter((name) => poolOf(fighter, name) !== null);
  expect([ego(), persona(), character()].map(poolsOf)).toEqual([["mojo"], [], ["sdc"]]);
});

test("a shot that is already paid for needs no ammunition, but still an able hand", () => {
  const settings = { blow: { paid: true }, options: { disableLimbs: true } };
  const paid = (attacker, rolls) => strike(attacker, character(), rolls, settings).outcome;
  expect(paid(character({ weapons: [gun("1", { ammo: 0 })] }), { strike: 1 })).toBe("miss");
  expect(paid(character({ weapons: [gun("1", { ammo: 0 })], hpTaken: { rightHand: 9 } }), {})).toBe("refused");
});
