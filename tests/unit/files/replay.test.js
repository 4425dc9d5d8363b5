import { expect, test } from "vitest";
import { fightFrom, readFight } from "../../../src/files/read-fight.ts";
import { replay } from "../../../src/files/replay.ts";
import { stateAfter } from "../../../src/files/run-step.ts";
import { seededRoller } from "../../../src/engine/dice/seeded.ts";

const fight = (fighters, steps, more) => fightFrom({ format: "fracas-fight/1", fighters, steps, ...more });
const play = (...parts) => replay(fight(...parts));
const ego = (name, more) => ({ name, type: "ego", ...more });
const persona = (name, more) => ({ name, type: "persona", ...more });
const character = (name, more) => ({ name, type: "character", ...more });
const bleeder = (name, hp = 500) =>
  character(name, { hp, state: { wounds: [{ kind: "neck", location: "neck", damage: 1 }] } });

test("keys that do not apply, and faces left over, are ignored", () => {
  const rolls = { strike: [900, 0], damage: [10, 99], location: 777, neurosis: "x" };
  const step = { attack: "A", target: "B", defence: "parry", rollWithBlow: true, aim: "head", rolls };
  expect(play([ego("A"), persona("B")], [step]).steps).toEqual([{ outcome: "hit", damage: 8 }]);
});

test("an ego told to parry dodges", () => {
  const step = { attack: "A", target: "B", defence: "parry", rolls: { strike: 40, defence: 39 } };
  expect(play([ego("A"), ego("B")], [step]).steps).toEqual([{ outcome: "defended" }]);
});

test("thresholds apply on loading, with no neurosis roll", () => {
  const fighters = [
    ego("A", { mojo: { value: -20, max: 40 } }),
    persona("R", { family: "robot", hps: { value: -5, max: 110 } }),
  ];
  expect(play(fighters, [], { options: { neuroses: true } }).fighters).toMatchObject({
    A: { mojo: -20, maxMojo: 10, smarts: 25, cool: 25, conditions: ["nutsoid"] },
    R: { hps: 94, maxHps: 99 },
  });
});

test("an ego loaded past both thresholds has gone nutsoid as well as died", () => {
  const broken = { value: -20, max: 40 };
  const { A } = play([ego("A", { guts: broken, mojo: broken })], []).fighters;
  expect(A).toMatchObject({ maxMojo: 10, smarts: 25, cool: 25, conditions: ["dead"] });
});

test("rest does nothing to a fighter that is not an ego", () => {
  const hurt = { value: 5, max: 20 };
  const result = play([character("C", { hp: hurt }), persona("P", { hps: hurt })], [{ rest: "C" }, { rest: "P" }]);
  expect(result).toMatchObject({ steps: [{}, {}], fighters: { C: { hp: 5 }, P: { hps: 5 } } });
});

test("names stay text", () => {
  const gun = '{"name": "__proto__", "ammo": 2}';
  const text = `{"format": "fracas-fight/1", "rolls": {"initiative": {"__proto__": 1, "constructor": 2}},
    "fighters": [{"name": "__proto__", "type": "character", "weapons": [${gun}]},
      {"name": "constructor", "type": "character"}],
    "steps": [{"attack": "__proto__", "target": "constructor", "rolls": {"strike": 1}}, {"wait": 2}]}`;
  const { order, fighters } = JSON.parse(JSON.stringify(replay(readFight(text))));
  expect(order).toEqual(["constructor", "__proto__"]);
  expect(Object.keys(fighters)).toEqual(["__proto__", "constructor"]);
  expect(Object.entries(Object.values(fighters)[0].ammo)).toEqual([["__proto__", 1]]);
});

test("initiative with no faces and no seed is the order of joining", () => {
  const fighters = [character("A", { side: "referee" }), character("B", { bonuses: { initiative: 30 } })];
  expect(play(fighters, []).order).toEqual(["A", "B"]);
  expect(play(fighters, [], { seed: 0 }).order).toEqual(["B", "A"]);
});

test("a seed supplies only the faces that are missing, the same each time", () => {
  const steps = Array(20).fill({ attack: "A", target: "B", defence: "none", rolls: { strike: 1 } });
  const damages = (seed) => play([ego("A"), ego("B", { guts: 999 })], steps, { seed }).steps.map((step) => step.damage);
  expect(damages(1).every(Number.isInteger)).toBe(true);
  expect(damages(1)).toEqual(damages(1));
  expect(damages(1)).not.toEqual(damages(2));
  expect(damages(1)).not.toEqual(damages(1 + 2 ** 32));
});

test("neighbouring seeds give even first faces", () => {
  const counts = Array(6).fill(0);
  for (let seed = 0; seed < 6000; seed += 1) counts[seededRoller(seed)(6) - 1] += 1;
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

test("with a seed, two waits come to the same as one of their sum", () => {
  const end = (steps) => play([bleeder("A"), bleeder("B")], steps, { seed: 5 }).fighters;
  expect(end([{ wait: 100 }, { wait: 200 }])).toEqual(end([{ wait: 300 }]));
  expect(end([{ wait: 300 }]).A.hp).toBeLessThan(481);
});

test("a year passes for 200 fighters", () => {
  const fighters = Array.from({ length: 200 }, (_, index) => bleeder(`F${index}`));
  expect(play(fighters, [{ wait: 365 * 86_400 }], { seed: 1 }).fighters.F199.conditions).toEqual(["dead"]);
});

test("waits that would never settle are refused", () => {
  const wounds = Array(999).fill({ kind: "concussion", location: "head", damage: 1_000_000 });
  expect(() => play([character("A", { state: { wounds } })], [{ wait: 1e8 }])).toThrow(
    "steps[0].wait: the waits pass the limit",
  );
});

test("a wait leaves out the fighters in except", () => {
  const steps = [{ wait: 15, except: ["A"], rolls: { B: { bleed: 7 } } }];
  expect(play([bleeder("A"), bleeder("B")], steps).fighters).toMatchObject({ A: { hp: 500 }, B: { hp: 493 } });
});

test("a fighter that joins can act, and is not in the opening order", () => {
  const steps = [{ join: ego("B") }, { attack: "B", target: "A", rolls: { strike: 99 } }];
  expect(play([ego("A")], steps)).toMatchObject({
    order: ["A"],
    steps: [{}, { outcome: "miss" }],
    fighters: { B: { guts: 40 } },
  });
});

test("a set merges objects, replaces lists, and moves the options and the clock", () => {
  const patch = { hp: { value: 3 }, bonuses: { parry: 2 }, weapons: [{ name: "Gun", ammo: 6 }] };
  const checked = fight(
    [character("A", { bonuses: { strike: 1 }, weapons: [{ name: "Club" }] })],
    [
      { set: { fighters: { A: patch }, options: { comaBase: 10 }, clock: 14 }, why: "a test" },
      { attack: "A", target: "A", weapon: "Gun", rolls: { strike: 1 } },
    ],
  );
  const state = stateAfter(checked);
  expect(state).toMatchObject({ clock: 14, options: { comaBase: 10 } });
  expect(state.fighters.get("A")).toMatchObject({
    hp: { value: 3, max: 20 },
    bonuses: { strike: 1, parry: 2 },
    weapons: [{ name: "Gun", ammo: 5 }],
  });
  expect(stateAfter(checked)).toMatchObject({ fighters: state.fighters });
  expect(stateAfter(checked, 0).fighters.get("A").hp.value).toBe(20);
});
