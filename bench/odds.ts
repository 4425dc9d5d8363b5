import { attackOdds, type OddsQuestion } from "../src/analysis/odds.ts";
import { newFighter } from "../src/engine/fighter-fields.ts";
import { FIGHTER_TYPES, DEFAULT_OPTIONS } from "../src/rulesets/index.ts";
import { newWeapon } from "../src/engine/items.ts";
import { lifePool } from "../src/engine/pools.ts";
import type { FighterType } from "../src/engine/fighter.ts";
import { EXP_DICE, type ExpDie } from "../src/rulesets/exp/tables.ts";
import { rounded, timeAll, type Suite } from "./measure.ts";

const FRAME = 16;

/** Everything that adds branches: every add-on, a body, an aim, rolling with the blow, and a target too big to kill. */
function hardest(attackerType: FighterType, targetType: FighterType, expDie: ExpDie): OddsQuestion {
  const target = newFighter(targetType, "Target");
  Object.assign(lifePool(target), { value: 200, max: 200 });
  if (target.type === "character") target.sdc = { value: 60, max: 60 };
  const addOns = { attributeBonuses: true, damageAdjusters: true, maxRoll: true, proficiencies: true };
  return {
    attacker: newFighter(attackerType, "Attacker"),
    target,
    weapon: newWeapon("Maul", { damage: "5d10" }),
    options: { ...DEFAULT_OPTIONS, ...addOns, painful: true, disableLimbs: true, expDie },
    modifier: targetType === "ego" ? 45 : 3,
    aim: "head",
    defence: { kind: "dodge", rollWithBlow: true },
  };
}

function checksumOf(question: OddsQuestion): number {
  const { hit, meanDamage, down, dead } = attackOdds(question);
  return hit + meanDamage + down + dead;
}

export const oddsSpeed: Suite = () => {
  const pairings = FIGHTER_TYPES.flatMap((attacker) =>
    FIGHTER_TYPES.flatMap((target) =>
      (target === "persona" ? EXP_DICE : ["d1000" as const]).map((die) => ({
        name: `${attacker} against ${target}${target === "persona" ? ` on ${die}` : ""}`,
        question: hardest(attacker, target, die),
      })),
    ),
  );
  // One pass over them all first, so that the engine has seen every kind of fighter, as it has at a mixed table.
  const firstCalls = pairings.map(({ question }) => {
    const start = performance.now();
    checksumOf(question);
    return performance.now() - start;
  });
  const works = Object.fromEntries(pairings.map(({ name, question }) => [name, () => checksumOf(question)]));
  const timings = Object.entries(timeAll(works, 20));
  const [name, { median, checksum }] = timings.reduce((a, b) => (b[1].median > a[1].median ? b : a));
  return [
    {
      measure: "Exact odds, slowest pairing with 5d10",
      figure: `${rounded(median, 1)} ms (${name}), checksum ${checksum.toFixed(6)}`,
      target: `${FRAME} ms`,
      met: median <= FRAME,
    },
    { measure: "Exact odds, slowest first call", figure: `${rounded(Math.max(...firstCalls), 1)} ms` },
  ];
};
