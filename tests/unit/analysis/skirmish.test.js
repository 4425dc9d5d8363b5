import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Skirmish } from "../../../src/analysis/skirmish.ts";
import { TacticalSkirmish } from "../../../src/analysis/tactical-skirmish.ts";
import { builtInRow } from "../../../src/engine/condition-rows.ts";
import { isDown } from "../../../src/engine/conditions.ts";
import { seededRoller } from "../../../src/engine/dice/seeded.ts";
import { defaultsOf } from "../../../src/engine/fields.ts";
import { EFFECT_FIELDS } from "../../../src/engine/items.ts";
import { actionsPerMelee } from "../../../src/engine/order.ts";
import { attackRefusal } from "../../../src/engine/weapons.ts";
import { anyFighter, anyOptions, oneOf } from "../rules/arbitraries.js";

const HABITS = { defence: "usual", rollWithBlow: true, aim: null };

/** Every condition also costs two attacks a melee, so that they come and go in a fight. */
const conditionRow = (name) => ({ ...builtInRow(name), modifiers: [{ key: "combat.attacks", amount: -2 }] });

const anyEntrant = fc.tuple(anyFighter, oneOf(["", "prone", "stunned", "burning"])).map(([fighter, condition]) => {
  const effects = [{ ...defaultsOf(EFFECT_FIELDS), condition, seconds: "2d10" }];
  const weapons = fighter.weapons.map((weapon) => ({ ...weapon, effects }));
  return { fighter: { ...fighter, weapons }, habits: HABITS, reloads: [] };
});

/** Plays fights in which each shortcut is set against the rule that it spares. */
function playChecked(Kind, starts) {
  const seen = { attacks: 0, refusals: [], miscounts: [] };
  class Checked extends Kind {
    strike(blow, attacker, target) {
      const reason = attackRefusal(attacker.fighter, blow.weapon, target.fighter, this.options, blow);
      if (reason) seen.refusals.push(reason);
      if (isDown(target.fighter, this.options)) seen.refusals.push("targetDown");
      seen.attacks += 1;
      super.strike(blow, attacker, target);
    }

    actionsLeft(contender) {
      const actions = actionsPerMelee(contender.fighter, this.order, this.options);
      if (contender.actions !== actions) seen.miscounts.push([contender.actions, actions]);
      return super.actionsLeft(contender);
    }
  }
  const fights = fc.tuple(fc.array(anyEntrant, { minLength: 3, maxLength: 5 }), anyOptions);
  for (const [entrants, options] of fc.sample(fights, { seed: 5, numRuns: 60 })) {
    const skirmish = Object.assign(new Checked(entrants, options, 0, seededRoller(1), conditionRow), { starts });
    while (skirmish.result === null && skirmish.rounds < 20) skirmish.playRound();
  }
  return seen;
}

describe.each([
  ["a plain skirmish", Skirmish, null],
  ["a skirmish with tactics", TacticalSkirmish, null],
  ["a skirmish with positions", TacticalSkirmish, [0, 1, 2, 3, 4].map((at) => [7 * at, at % 2])],
])("%s", { timeout: 60_000 }, (_, Kind, starts) => {
  test("makes no attack that the rules would refuse, spares the down, and keeps a true count of actions", () => {
    const { attacks, ...faults } = playChecked(Kind, starts);
    expect(faults).toEqual({ refusals: [], miscounts: [] });
    expect(attacks).toBeGreaterThan(200);
  });
});
