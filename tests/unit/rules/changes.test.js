import { describe, expect, test } from "vitest";
import { applyChanges, changesBetween, copyOf, reversed } from "../../../src/engine/changes.ts";
import { character, ego, gun, modifier, persona, suit, wound } from "./fighters.js";

const [A, B, C] = [1, 2, 3].map((damage) => wound("neck", "neck", damage));

/** Takes back the change from `before` to `after`, on a fighter who is by then `now`. */
function undo(before, after, now) {
  const held = applyChanges(now, reversed(changesBetween(before, after)));
  return { now, held };
}

describe("a copy", () => {
  test.each([
    ["a fighter", character({ wounds: [A, B], weapons: [gun("1")] })],
    ["numbers that JSON lacks", { numbers: [-0, NaN, Infinity], limit: -Infinity }],
    ["what JSON leaves out", { gone: undefined, run() {}, list: [undefined, () => 1, Symbol("a")], holes: Array(2) }],
    ["objects that are not plain", [new Date(0), new Set([1]), Object.create(null), { toJSON: () => "" }]],
    ["a key called __proto__", JSON.parse('{ "__proto__": { "a": 1 } }')],
  ])("of %s is what JSON would give back", (_, value) => {
    expect(copyOf(value)).toStrictEqual(JSON.parse(JSON.stringify(value)));
  });

  test("shares nothing with the original", () => {
    const original = { list: [{}] };
    expect(copyOf(original).list[0]).not.toBe(original.list[0]);
  });

  test("of something that holds itself is refused", () => {
    const loop = {};
    loop.loop = [loop, loop];
    expect(() => copyOf(loop)).toThrow(/circular/);
  });
});

describe("the changes between two states", () => {
  test("are only what differs, with a list's entries by id", () => {
    expect(changesBetween(ego(), ego())).toEqual([]);
    const before = character({ wounds: [A, B], weapons: [gun("1", { ammo: 3 })] });
    const after = character({
      hp: [15, 20],
      wounds: [{ ...B, treated: true }, C],
      weapons: [gun("1", { ammo: 2 })],
      imposed: ["out"],
    });
    expect(changesBetween(before, after)).toEqual([
      { path: ["weapons", "Weapon", "ammo"], from: 3, to: 2 },
      { path: ["body", "wounds", B.id, "treated"], from: false, to: true },
      { path: ["body", "wounds", A.id], from: A, at: 0 },
      { path: ["body", "wounds", C.id], to: C, at: 1 },
      { path: ["imposed", "out"], to: "out", at: 0 },
      { path: ["hp", "value"], from: 20, to: 15 },
    ]);
  });

  test("put closed wounds back in their order, before any newer one", () => {
    const { now } = undo(character({ wounds: [A, B] }), character(), character({ wounds: [C] }));
    expect(now.body.wounds).toEqual([A, B, C]);
    expect(now.body.wounds[0]).not.toBe(A);
  });

  test("carry null, text and negative bonuses", () => {
    const pairs = [
      [persona({ ar: 700 }), persona({ class: "spie" })],
      [
        character({ weapons: [gun()], modifiers: [modifier("ps", 1)] }),
        character({
          bonuses: { dodge: -2 },
          weapons: [gun("0", { toHit: -3 })],
          modifiers: [{ ...modifier("ps", 1), amount: -1 }],
        }),
      ],
    ];
    for (const [before, after] of pairs) {
      const fighter = copyOf(before);
      expect([applyChanges(fighter, changesBetween(before, after)), fighter]).toEqual([[], after]);
      expect(undo(before, after, fighter)).toEqual({ now: before, held: [] });
    }
  });
});

describe("applied to a fighter who has moved on", () => {
  test("numbers move by their difference, and life pools have no floor", () => {
    for (const [make, pool] of [
      [ego, "guts"],
      [ego, "mojo"],
      [persona, "hps"],
      [character, "hp"],
    ]) {
      const at = (value) => make({ [pool]: [value, 20] });
      expect(undo(at(5), at(15), at(3))).toEqual({ now: at(-7), held: [] });
    }
  });

  test("a pool is held at its maximum, and the path is told", () => {
    expect(undo(ego(), ego({ guts: [30, 40] }), ego({ guts: [35, 40] }))).toEqual({
      now: ego(),
      held: [["guts", "value"]],
    });
    expect(undo(ego({ guts: [9, 20] }), ego({ guts: [9, 40] }), ego()).now.guts).toEqual({ value: 20, max: 20 });
  });

  test("SDC, armour and pain are held at 0", () => {
    const at = (value) => character({ sdc: [value, 20], suits: [suit(9, [value, 20])], pain: { iq: value } });
    expect(undo(at(0), at(5), at(2))).toEqual({
      now: at(0),
      held: [
        ["suits", "suit-9", "sdc", "value"],
        ["sdc", "value"],
        ["body", "pain", "iq"],
      ],
    });
    expect(undo(at(0), at(5), at(5)).held).toEqual([]);
  });

  test("a count that the clock has reset stays at 0, and nothing is told", () => {
    expect(undo(ego(), ego({ disturbed: 1, rested: 5, counts: { guts: 2, mojo: 0 } }), ego())).toEqual({
      now: ego(),
      held: [],
    });
    expect(undo(persona(), persona({ dyingTicks: 2 }), persona()).held).toEqual([]);
  });

  test("a change to an entry that has gone is dropped, and none comes or goes twice", () => {
    expect(
      undo(character({ wounds: [A] }), character({ wounds: [{ ...A, treated: true }, B] }), character({ wounds: [C] }))
        .now.body.wounds,
    ).toEqual([C]);
    expect(undo(character({ wounds: [A] }), character(), character({ wounds: [A] })).now.body.wounds).toEqual([A]);
  });

  test("a path that the fighter lacks changes nothing", () => {
    const fighter = ego();
    const paths = [[], ["hp", "value"], ["level"], ["__proto__", "planted"], ["name", "length", "deeper"]];
    applyChanges(fighter, [...paths.map((path) => ({ path, from: 0, to: 1 })), { path: ["armour"], from: 0 }]);
    expect([fighter, {}.planted]).toEqual([ego(), undefined]);
  });
});

describe("undoing", () => {
  test("takes away the first entry of a list", () => {
    const { now } = undo(character(), character({ wounds: [A] }), character({ wounds: [A, B] }));
    expect(now.body.wounds).toEqual([B]);
  });

  test("holds nothing back when a pool comes to its maximum exactly", () => {
    const { now, held } = undo(ego(), ego({ guts: [30, 40] }), ego({ guts: [30, 40] }));
    expect([now.guts.value, held]).toEqual([40, []]);
  });

  test("puts back a number that has since been cleared", () => {
    const [before, after, now] = [600, 650, null].map((ar) => persona({ ar }));
    expect(undo(before, after, now).now.ar).toBe(600);
  });
});
