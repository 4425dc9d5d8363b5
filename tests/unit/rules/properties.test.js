import fc from "fast-check";
import { expect, test } from "vitest";
import { newBlow, newHazard } from "../../../src/engine/attack/blow.ts";
import { attack, hazard, reachesStage, runStage, STAGES } from "../../../src/engine/attack/stages.ts";
import { intervene, jostle, treat } from "../../../src/engine/care.ts";
import { applyChanges, changesBetween, copyOf, reversed } from "../../../src/engine/changes.ts";
import { passTime } from "../../../src/engine/clock.ts";
import { copyFighter } from "../../../src/analysis/copy-fighter.ts";
import { conditionsOf, isDead, isDown } from "../../../src/engine/conditions.ts";
import { POOLS } from "../../../src/rulesets/index.ts";
import { poolOf, harm, heal } from "../../../src/engine/pools.ts";
import { DEFENCES } from "../../../src/engine/host.ts";
import { DAY, HOUR, restOnce } from "../../../src/engine/rest.ts";
import { readyWeapons } from "../../../src/engine/weapons.ts";
import { runs } from "../../support/runs.js";
import { anyAim, anyFighter, anyOptions, between, oneOf } from "./arbitraries.js";
import { seeded } from "./hosts.js";

const DOWN = ["coma", "comatose", "dead", "shock", "unconscious"];
const KINDS = [
  "attack",
  "attack",
  "attack",
  "attack",
  "hazard",
  "harm",
  "heal",
  "wait",
  "wait",
  "treat",
  "intervene",
  "jostle",
  "rest",
];

const anyStep = fc.record({
  kind: oneOf(KINDS),
  actor: between(0, 3),
  target: between(0, 3),
  pick: between(0, 1),
  amount: between(0, 25),
  modifier: between(-5, 15),
  aim: anyAim,
  defence: oneOf([undefined, ...DEFENCES]),
  rollWithBlow: fc.boolean(),
  seed: fc.nat(),
});
const anyFight = fc.record({
  fighters: fc.array(anyFighter, { minLength: 4, maxLength: 4 }),
  options: anyOptions,
  steps: fc.array(anyStep, { minLength: 5, maxLength: 25 }),
});

function blowOf(step, id, attacker, options) {
  const weapons = readyWeapons(attacker, options);
  return newBlow(id, weapons[step.pick % weapons.length], step.modifier, step.aim);
}

/** Runs a step on a host that checks each event's working, and gives an attack's blow. */
function run(state, step, id) {
  const { fighters, options } = state;
  const host = seeded(step.seed, { ...step, options });
  const [actor, target] = [fighters[step.actor], fighters[step.target]];
  const pool = POOLS[target.type].at(-step.pick);
  if (step.kind === "attack") return attack(blowOf(step, id, actor, options), actor, target, host);
  if (step.kind === "hazard") hazard(newHazard(id, step.amount, 60), target, host);
  else if (step.kind === "harm") harm(target, pool, step.amount * 2, "harm", host);
  else if (step.kind === "heal") heal(target, pool, step.amount, "heal", host);
  else if (step.kind === "wait") {
    for (const fighter of fighters) passTime(fighter, state.clock, state.clock + step.amount, "combat", host);
    state.clock += step.amount;
  } else ({ treat, intervene, jostle, rest: restOnce })[step.kind](target, host);
  return null;
}

/** Plays seeded random fights, and shows `check` each step with the fighters as they were before it. */
function forEveryStep(check, numRuns = runs(20, 60)) {
  fc.assert(
    fc.property(anyFight, ({ fighters, options, steps }) => {
      const state = { fighters: copyOf(fighters), options, clock: 0 };
      steps.forEach((step, index) => {
        const before = copyOf(state.fighters);
        check({ ...state, step, before, id: `step-${index}`, blow: run(state, step, `step-${index}`) });
      });
    }),
    { seed: 20, numRuns, unbiased: true },
  );
}

function* leaves(value, path = "") {
  if (typeof value !== "object" || value === null) yield [path, value];
  else for (const [key, child] of Object.entries(value)) yield* leaves(child, `${path}.${key}`);
}

test("every number stays whole, and within its bounds", { timeout: 60_000 }, () => {
  const signed = /(guts|mojo|hps|hp)\.value$|bonuses|toHit|amount|blow\.(modifier|strike)/;
  forEveryStep(({ fighters, blow }) => {
    const numbers = [...leaves({ fighters, blow })].filter(([, value]) => typeof value === "number");
    expect(numbers.filter(([path, value]) => !Number.isInteger(value) || (value < 0 && !signed.test(path)))).toEqual(
      [],
    );
    const pools = fighters.flatMap((fighter) => POOLS[fighter.type].map((name) => poolOf(fighter, name)));
    expect(pools.filter(({ value, max }) => value > max)).toEqual([]);
  });
});

test("the dead never change, the down never act, and a refusal changes nothing", { timeout: 60_000 }, () => {
  const seen = { dead: 0, down: 0 };
  forEveryStep(({ fighters, options, step, before, blow }) => {
    before.forEach((fighter, index) => {
      expect(isDown(fighter, options)).toBe(
        conditionsOf(fighter, options).some((condition) => DOWN.includes(condition)),
      );
      if (!isDead(fighter)) return;
      seen.dead += 1;
      expect(fighters[index]).toEqual(fighter);
    });
    if (!blow || !isDown(before[step.actor], options)) return;
    seen.down += 1;
    expect([blow.outcome, fighters]).toEqual(["refused", before]);
  }, 60);
  expect(Math.min(seen.dead, seen.down)).toBeGreaterThan(20);
});

test("a step's changes redo it, and reversed they restore the fighter", { timeout: 60_000 }, () => {
  forEveryStep(({ fighters, before }) => {
    before.forEach((original, index) => {
      const changes = copyOf(changesBetween(original, fighters[index]));
      if (changes.length === 0) return expect(fighters[index]).toEqual(original);
      const fighter = copyOf(original);
      expect([applyChanges(fighter, changes), fighter]).toEqual([[], fighters[index]]);
      expect([applyChanges(fighter, reversed(changes)), fighter]).toEqual([[], original]);
    });
  });
});

test("an attack run stage by stage, through JSON, is the same as one run whole", { timeout: 60_000 }, () => {
  forEveryStep(({ fighters, options, step, before, blow: whole, id }) => {
    if (!whole) return;
    const [attacker, target, host] = [before[step.actor], before[step.target], seeded(step.seed, { ...step, options })];
    let blow = blowOf(step, id, attacker, options);
    for (const stage of STAGES) {
      if (reachesStage(blow, stage)) runStage(stage, blow, attacker, target, host);
      blow = copyOf(blow);
    }
    expect([blow, before]).toEqual([whole, fighters]);
  });
});

test.each(["combat", "active", "resting"])(
  "waiting a + b is waiting a and then b, at the pace %s",
  { timeout: 60_000 },
  (pace) => {
    forEveryStep(({ fighters, options, step, clock }) => {
      const scale = [1, 1, 7, HOUR, DAY / 2][step.seed % 5];
      const middle = clock + step.amount * scale;
      const end = middle + (step.modifier + 5) * [1, scale][step.pick];
      const [whole, split] = [copyOf(fighters[step.target]), copyOf(fighters[step.target])];
      passTime(whole, clock, end, pace, seeded(step.seed, { options }));
      const host = seeded(step.seed, { options });
      passTime(split, clock, middle, pace, host);
      passTime(split, middle, end, pace, host);
      expect(split).toEqual(whole);
    });
  },
);

test("a clone is equal and shares nothing", { timeout: 60_000 }, () => {
  const objectsIn = (value) =>
    typeof value === "object" && value ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
  forEveryStep(({ fighters, step }) => {
    const fighter = {
      ...fighters[step.target],
      kit: [{ id: "rope", slot: "worn", quantity: 1 }],
      imposed: ["out"],
      lifted: ["coma"],
    };
    const [clone, own] = [copyFighter(fighter), new Set(objectsIn(fighter))];
    expect(clone).toStrictEqual(fighter);
    expect(objectsIn(clone).filter((part) => own.has(part))).toEqual([]);
  }, 15);
});
