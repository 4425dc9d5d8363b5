import { describe, expect, test } from "vitest";
import { builtInRow, wholeRow } from "../../../src/engine/condition-rows.ts";
import { changesBetween, copyOf } from "../../../src/engine/changes.ts";
import { giveCondition } from "../../../src/engine/given.ts";
import { exportFight, fightText } from "../../../src/files/export-fight.ts";
import { fightFrom, readFight } from "../../../src/files/read-fight.ts";
import { readFighter } from "../../../src/files/read-fighter.ts";
import { readRoster } from "../../../src/files/read-roster.ts";
import { replay } from "../../../src/files/replay.ts";
import { DEFAULT_OPTIONS } from "../../../src/rulesets/index.ts";

const ego = (name, more) => ({ name, type: "ego", ...more });
const persona = (name, more) => ({ name, type: "persona", ...more });
const character = (name, more) => ({ name, type: "character", ...more });
const armed = (weapon) => ({ weapons: [{ name: "Tool", ...weapon }] });
const play = (fighters, steps, more) => replay(fightFrom({ format: "fracas-fight/1", fighters, steps, ...more }));
const outcomes = (...given) => play(...given).steps.flatMap(({ outcome }) => outcome ?? []);
const strike = (rolls, more) => ({ attack: "A", target: "B", rolls, ...more });
const modified = (key, amount) => ({ state: { modifiers: [{ key, amount }] } });

describe("lines", () => {
  test("a fraction of a metre past the range costs a whole hex, and a whole hex no more", () => {
    const fighters = [ego("A", armed({ kind: "powered", range: 2.2, decay: 100 })), ego("B")];
    const at = (distance, face) => strike({ strike: face }, { distance, defence: "none" });
    expect(outcomes(fighters, [at(2.2, 50), at(2.3, 41), at(4.2, 40), at(4.3, 31)])).toEqual([
      "hit",
      "miss",
      "hit",
      "miss",
    ]);
  });

  test("one that is ignored neither counts nor refuses", () => {
    const steps = [
      { distance: 9 },
      { distance: 9, ignore: ["distance"] },
      { cover: 100 },
      { cover: 100, ignore: ["cover"] },
    ];
    const made = steps.map((more) => strike({ strike: 50, damage: 1 }, { defence: "none", ...more }));
    expect(outcomes([ego("A"), ego("B")], made)).toEqual(["refused", "hit", "refused", "hit"]);
  });

  test("a weapon's critical does not double what armour takes", () => {
    const fighters = [
      character("A", armed({ damage: "5", critical: 15 })),
      character("B", { armour: { ar: 16, sdc: 30 } }),
    ];
    expect(play(fighters, [strike({ strike: 16 }, { defence: "none" })]).fighters.B.armourSdc).toBe(25);
  });
});

describe("conditions", () => {
  test("a held character with no able hand can still roll with the blow", () => {
    const maimed = character("B", { ...armed({}), state: { hpTaken: { rightArm: 9 } } });
    const hit = strike({ strike: 10, rollWithBlow: 20, location: 20, deep: 100, pain: 20 }, { rollWithBlow: true });
    const steps = [{ give: "B", condition: "held" }, hit];
    const { steps: results } = play([character("A", armed({ damage: "8" })), maimed], steps, {
      options: { disableLimbs: true },
    });
    expect(results[1]).toMatchObject({ outcome: "hit", damage: 4 });
  });

  test("harm misses a tick that falls after its time, however the waits are cut", () => {
    const conditions = [{ name: "acid", harm: "2" }];
    const after = (...waits) =>
      play([persona("A")], [{ give: "A", condition: "acid", seconds: 5 }, ...waits.map((wait) => ({ wait }))], {
        conditions,
      }).fighters.A;
    for (const end of [after(9), after(1, 1, 3, 4), after(5, 4)])
      expect(end).toMatchObject({ hps: 26, conditions: [] });
  });

  test("harm that would draw dice without end is refused at the limit", () => {
    const steps = [{ give: "A", condition: "itch" }, { wait: 2_000_000 }];
    const more = { seed: 1, conditions: [{ name: "itch", harm: "100d2-200" }] };
    expect(() => play([persona("A")], steps, more)).toThrow("limit of 15000000 dice");
  });

  test("their modifiers change attributes while they last", () => {
    const conditions = [{ name: "dazed", modifiers: [{ key: "Smarts", amount: -20 }] }];
    const give = { give: "A", condition: "dazed", seconds: 4 };
    const smarts = (wait) => play([ego("A")], [give, { wait }], { conditions }).fighters.A.smarts;
    expect([smarts(3), smarts(4)]).toEqual([30, 50]);
  });
});

describe("modifiers to figures of combat", () => {
  test("attack and defence are lines, in d1000 points", () => {
    const fighters = [ego("A", modified("combat.attack", 100)), ego("B", modified("combat.defence", 50))];
    const steps = [
      strike({ strike: 61 }),
      strike({ strike: 60, defence: 65 }),
      strike({ strike: 60, defence: 66, damage: 1 }),
    ];
    expect(outcomes(fighters, steps)).toEqual(["miss", "defended", "hit"]);
  });

  test("damage and armour are in the owner's points", () => {
    const fighters = [
      ego("A", { ...armed({ kind: "powered", damage: "5" }), ...modified("combat.damage", 4) }),
      ego("B", modified("combat.armour", 3)),
    ];
    expect(play(fighters, [strike({ strike: 1 }, { defence: "none" })]).steps[0].damage).toBe(6);
  });

  test.each([
    ["combat.armour", persona, 40, { ar: 600 }],
    ["combat.attacks", character, 2, { attacks: 6 }],
    ["combat.attacks", character, -9, { attacks: 1 }],
    ["combat.move", ego, 3, { move: 11 }],
    ["combat.move", ego, -30, { move: 0 }],
  ])("%s", (key, make, amount, wanted) => {
    expect(play([make("A", modified(key, amount))], []).fighters.A).toMatchObject(wanted);
  });

  test("saves and initiative count", () => {
    const saves = [55, 56].map((save) => ({ save: "A", kind: "body", rolls: { save } }));
    expect(play([ego("A", modified("combat.saves", 5))], saves).steps).toEqual([{ saved: true }, { saved: false }]);
    expect(play([ego("A"), ego("B", modified("combat.initiative", 1))], []).order).toEqual(["B", "A"]);
  });
});

test.each([
  [armed({ modes: [{ name: "X" }, { name: "X" }] }), [], {}, 'weapons[0].modes[1].name: two modes are named "X"'],
  [armed({ modes: [{ name: "X", rounds: "2d100" }] }), [], {}, "can pass the limit of 100 rounds"],
  [armed({ modes: Array.from({ length: 21 }, (_, at) => ({ name: `${at}` })) }), [], {}, "the limit is 20"],
  [armed({ effects: [{ save: "body", contest: "agility" }] }), [], {}, 'has both "save" and "contest"'],
  [
    armed({ effects: [{ condition: "stuned" }] }),
    [],
    {},
    'effects[0].condition: unknown condition "stuned"; the nearest is "stunned"',
  ],
  [armed({ range: -1 }), [], {}, "range: must be a number from 0"],
  [{ at: [1] }, [], {}, "at[1]: missing"],
  [{}, [strike({}, { mode: "Burst" })], {}, 'steps[0].mode: unknown mode "Burst"'],
  [{}, [strike({}, { cover: 40 })], {}, "cover: must be one of 0, 33, 50, 66, 75, 90, 100"],
  [{}, [strike({}, { concealment: 100 })], {}, "concealment: must be one of"],
  [{}, [{ give: "A", condition: "unconscious" }], {}, "the rules work out"],
  [{}, [], { conditions: [{ name: "out" }] }, "conditions[0].name: the rules work out"],
  [{}, [], { conditions: [{ name: "x", ends: ["y"] }] }, 'conditions[0].ends[0]: unknown condition "y"'],
  [{}, [{ blast: "A" }], {}, 'has no "radius"'],
  [armed({ radius: 2 }), [{ blast: "A", caught: [{ name: "B" }, { name: "B" }] }], {}, "is caught twice"],
  [{}, [{ escape: "A", from: "A" }], {}, "cannot escape from itself"],
])("a fault is named: %#", (own, steps, more, message) => {
  expect(() => play([ego("A", own), ego("B")], steps, more)).toThrow(message);
});

test("an export carries each row as it was when it was given", () => {
  const fighter = readFighter(ego("A", armed({ effects: [{ condition: "sick" }] })));
  const journal = [{ kind: "fighter", key: "a", fighter: copyOf(fighter) }];
  for (const row of [wholeRow("sick", { move: 0.5 }), wholeRow("sick", { move: 0.75 }), builtInRow("crouching")]) {
    const before = copyOf(fighter);
    giveCondition(fighter, row, null, {});
    const changes = [{ key: "a", changes: changesBetween(before, fighter) }];
    journal.push({
      kind: "record",
      record: `r${journal.length}`,
      changes,
      steps: [{ give: "a", condition: row.name, rows: [row] }],
    });
  }
  const conditionRow = (name) => wholeRow(name, { move: 0.5 });
  const file = exportFight({
    title: "",
    journal,
    fighters: [{ key: "a", fighter }],
    options: DEFAULT_OPTIONS,
    conditionRow,
  });
  expect(file.conditions).toEqual([{ name: "sick", move: 0.5 }]);
  expect(file.steps.map(({ why, condition }) => why ?? condition)).toEqual(["sick", "conditions", "sick", "crouching"]);
  expect(replay(readFight(fightText(file))).fighters.A).toMatchObject({ move: 3, conditions: ["crouching", "sick"] });
});

describe("a roster", () => {
  test("reads metres only from a column that says so", () => {
    const { rows, notes } = readRoster("name,meat,Move,weapon,damage,Range,Range metres\nA,40,6,Gun,1d6,80,12.5\n");
    expect(rows[0].fighter).toMatchObject({ move: null, weapons: [{ range: 12.5 }] });
    expect(notes.join()).toMatch(/"Move" is left out.*"Range" is left out/);
  });

  test("still opens with a column of its own that has a newer key's name", () => {
    const { rows, notes } = readRoster("name,meat,Morale,Effects,Mode,Paired\nA,40,steady,stuns,auto,with Bob\n");
    expect(rows[0]).toMatchObject({ problems: [], fighter: { morale: 0, weapons: [] } });
    expect(notes.join()).toContain("Morale");
  });
});
