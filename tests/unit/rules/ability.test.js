import { describe, expect, test } from "vitest";
import {
  abilityChance,
  attempt,
  dodgesAbility,
  hasEffect,
  rollAmount,
  takeEffect,
} from "../../../src/engine/ability.ts";
import { attributeTarget, checkDie } from "../../../src/engine/checks.ts";
import { character, ego, modifier, persona, suit, wound } from "./fighters.js";
import { play } from "./hosts.js";

const ability = (changes) => ({
  id: "item",
  name: "Hex",
  roll: "skill",
  value: 40,
  limb: "none",
  cost: 0,
  consumed: false,
  turns: 1,
  dodgeable: false,
  armourCounts: false,
  effect: "none",
  pool: "life",
  amount: "0",
  treats: false,
  modifiers: [],
  seconds: 0,
  wounds: null,
  effects: [],
  ...changes,
});
const use = (user, changes, check = [], bonus = 0) =>
  play([user], { check }, {}, (host, who) => attempt(who, ability(changes), bonus, host));
const affect = (target, changes, amount) =>
  play([target], {}, {}, (host, who) => takeEffect("use", who, ability(changes), amount, host));

describe("using an ability", () => {
  test("its chance is its value, with an ego's attribute, gear and wounds", () => {
    const working = [];
    const user = ego({ cool: 30, modifiers: [modifier("hex", 5)], wounds: [wound("arm", "leftArm")] });
    expect(abilityChance(user, ability({ roll: "cool", limb: "left" }), working)).toBe(35);
    expect(working).toEqual([
      ["cool", 30],
      ["skill", 40],
      ["gear", 5, "Gear"],
      ["wounds", -40],
    ]);
    expect([
      abilityChance(user, ability()),
      abilityChance(character(), ability({ roll: "cool" })),
      abilityChance(user, ability({ roll: "none" })),
    ]).toEqual([45, 40, null]);
  });

  test("it works at or under its chance and modifier", () => {
    const { result, events } = use(ego(), {}, 45, 5);
    expect([result, events]).toEqual([
      45,
      [
        {
          type: "check",
          sides: 100,
          face: 45,
          needs: 45,
          success: true,
          working: [
            ["skill", 40],
            ["modifier", 5],
          ],
        },
      ],
    ]);
    expect(use(ego(), {}, 46, 5)).toMatchObject({ result: null, events: [{ success: false }] });
  });

  test("one that always works rolls only to give a dodge its number", () => {
    expect(use(ego(), { roll: "none" }, [], -99)).toMatchObject({ result: 0, events: [] });
    expect(use(ego(), { roll: "none", dodgeable: true }, 100, -99).result).toBe(100);
  });

  test("its cost and its item are spent even on a failure, and the cost does not disturb", () => {
    const kit = () => [
      { id: "other", slot: "equipped", quantity: 5 },
      { id: "item", slot: "equipped", quantity: 1 },
    ];
    const [user, keeper] = [ego({ kit: kit() }), persona({ kit: kit() })];
    expect(use(user, { cost: 3, consumed: true }, 99).event("pool")).toEqual({
      type: "pool",
      pool: "mojo",
      from: 40,
      to: 37,
      cause: "cost",
    });
    expect([user.disturbed, user.kit.map(({ quantity }) => quantity)]).toEqual([0, [5, 0]]);
    expect(use(user, { cost: 3, consumed: true })).toMatchObject({
      result: null,
      events: [{ type: "refused", reason: "usedUp" }],
    });
    expect([use(keeper, { cost: 3 }, 1).events.length, keeper]).toEqual([1, persona({ kit: kit() })]);
  });

  test("the down cannot use it, nor anyone use up what they lack", () => {
    expect(use(ego({ mojo: [0, 40] }), {}).events).toEqual([{ type: "refused", reason: "attackerDown" }]);
    expect(use(ego(), { consumed: true }).events).toEqual([{ type: "refused", reason: "usedUp" }]);
  });

  test("it has an effect if it harms, heals, treats or modifies for a time", () => {
    const modifiers = [{ key: "meat", amount: 1 }];
    const cases = [{}, { modifiers }, { seconds: 1 }, { effect: "heal" }, { treats: true }, { modifiers, seconds: 1 }];
    expect(cases.map((changes) => hasEffect(ability(changes)))).toEqual([false, false, false, true, true, true]);
  });
});

describe("dodging an ability", () => {
  const dodge = (target, defence, settings = {}, dodgeable = true) => {
    const host = play([target], { defence }, settings, (own, who) =>
      dodgesAbility(who, ability({ dodgeable }), 30, own),
    );
    return [host.result, host.spent];
  };

  test("is against the face rolled, and costs a character an attack", () => {
    expect([
      dodge(ego(), 30, { attacksLeft: 0 }),
      dodge(ego(), 31),
      dodge(character(), 30, { attacksLeft: 2 }),
    ]).toEqual([
      [true, 0],
      [false, 0],
      [true, 1],
    ]);
    expect(dodge(character(), 30, { attacksLeft: 1, defence: "dodge" })).toEqual([true, 1]);
  });

  test.each([
    ["a persona", persona(), {}, true],
    ["the down", ego({ guts: [0, 40] }), {}, true],
    ["one who takes it", ego(), { defence: "none" }, true],
    ["a character's last attack", character(), { attacksLeft: 1 }, true],
    ["what cannot be dodged", ego(), {}, false],
    ["a character with none left", character(), { attacksLeft: 0, defence: "dodge" }, true],
  ])("is not rolled for %s", (_, target, settings, dodgeable) =>
    expect(dodge(target, [], settings, dodgeable)).toEqual([false, 0]),
  );
});

describe("an ability's effect", () => {
  test("an ego's armour counts against harm if the ability says so, and the GM's factor comes last", () => {
    const amount = (changes, damage = 5) =>
      play([ego(), ego({ armour: 2 })], { damage }, {}, (host, ...both) =>
        rollAmount(...both, ability({ amount: "1d6+1", ...changes }), 2, host),
      );
    expect(amount({ effect: "harm", armourCounts: true }).events).toEqual([
      {
        type: "damage",
        dice: [[6, 5]],
        working: [
          ["dice", 5],
          ["bonus", 1],
          ["armour", -2],
          ["overruled", 4],
        ],
        total: 8,
      },
    ]);
    expect(
      [amount({ effect: "harm" }), amount({ effect: "heal", armourCounts: true }), amount({}, [])].map(
        ({ result }) => result,
      ),
    ).toEqual([12, 12, 0]);
  });

  test("it harms or heals the pool that it names", () => {
    expect(affect(persona(), { effect: "harm" }, 4).events).toEqual([
      { type: "pool", pool: "hps", from: 30, to: 26, cause: "harm" },
    ]);
    expect(affect(ego({ mojo: [1, 40] }), { effect: "heal", pool: "mojo" }, 4).events).toEqual([
      { type: "pool", pool: "mojo", from: 1, to: 5, cause: "heal" },
    ]);
    expect(affect(ego(), {}, 4).events).toEqual([]);
  });

  test("a character's sound armour takes the harm, unless the character lacks the pool", () => {
    const struck = (sdc, changes) =>
      affect(character({ suits: [suit(9, [sdc, 9])] }), { effect: "harm", armourCounts: true, ...changes }, 4)
        .events[0];
    expect([struck(1).pool, struck(0).pool, struck(1, { armourCounts: false }).pool]).toEqual(["armour", "hp", "hp"]);
    expect(struck(1, { pool: "mojo" })).toEqual({ type: "noSuchPool", pool: "mojo" });
  });

  test("it treats and modifies, but not the dead", () => {
    const changes = { treats: true, modifiers: [{ key: "ps", amount: -2 }], seconds: 30 };
    const target = character({ wounds: [wound("neck", "neck")] });
    expect(affect(target, changes, 0).events).toEqual([
      { type: "treated" },
      { type: "modified", key: "ps", amount: -2, seconds: 30 },
    ]);
    expect(affect(target, { ...changes, treats: false, seconds: 0 }, 0).events).toEqual([]);
    expect(target.modifiers).toEqual([{ id: "use-0", source: "Hex", key: "ps", amount: -2, seconds: 30 }]);
    expect(affect(character({ hp: [-11, 20] }), changes, 0).events).toEqual([
      { type: "refused", reason: "targetDead" },
    ]);
  });

  test("it gives no modifier to a target whom its own harm has killed", () => {
    const changes = { effect: "harm", modifiers: [{ key: "ps", amount: -2 }], seconds: 30 };
    const [killed, spared] = [character(), character()];
    expect(affect(killed, changes, 31).events.map(({ type }) => type)).toEqual(["pool"]);
    affect(spared, changes, 30);
    expect([killed.modifiers.length, spared.modifiers.length]).toEqual([0, 1]);
  });
});

test("an attribute check is against the present value, on d100 for an ego and d20 for the others", () => {
  expect([ego(), persona(), character()].map(checkDie)).toEqual([100, 20, 20]);
  expect([
    attributeTarget(ego({ modifiers: [modifier("cool", 5)] }), "cool"),
    attributeTarget(persona({ dex: 7 }), "dex"),
    attributeTarget(character({ pain: { pp: 3 }, modifiers: [modifier("pp", 1)] }), "pp"),
    attributeTarget(ego(), "pp"),
    attributeTarget(ego(), "toString"),
  ]).toEqual([55, 7, 8, null, null]);
});
