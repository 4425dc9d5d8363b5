import { ammoCost, hasTooManyRounds, modeOf } from "../../engine/attack/modes.ts";
import type { Situation } from "../../engine/attack/situation.ts";
import { isReservedName } from "../../engine/condition-rows.ts";
import { isDown } from "../../engine/conditions.ts";
import { DAMAGE_LIMITS, damageProblem } from "../../engine/dice/notation.ts";
import { effectFormulas } from "../../engine/effects.ts";
import type { Fighter } from "../../engine/fighter.ts";
import { MOST_DAMAGE_ROUNDS, MOST_EFFECTS, type Effect, type Weapon } from "../../engine/items.ts";
import type { Options } from "../../engine/options.ts";
import { rulesetOf } from "../../engine/registry.ts";
import { readyWeapons, weaponRefusal } from "../../engine/weapons.ts";
import { existing, refuseFor, type Sender } from "../job.ts";
import { Refused } from "../problem.ts";
import type { World } from "../world.ts";

/* The ways of using a weapon. A sheet stores whatever is typed, so it is checked here before anything is spent. */

/** How a weapon is used, if not plainly. `second` is the id of a weapon that strikes with it in the same action. */
export interface WeaponUse extends Pick<Partial<Situation>, "mode" | "manoeuvre"> {
  second?: string;
}

/** Why a formula cannot be read, in words, or a blank. */
export function formulaFault(words: Pick<World, "localize">, formula: string): string {
  const problem = damageProblem(formula);
  return problem
    ? words.localize(`FRACAS.Sheet.fault.${problem.fault}`, { ...DAMAGE_LIMITS, formula: problem.formula })
    : "";
}

/** Refuses effects that the rules could not run. `item` is the name of what has them. */
export function requireEffects({ draft: { world } }: Sender, effects: readonly Effect[], item: string): void {
  if (effects.length > MOST_EFFECTS) throw new Refused("tooManyEffects", { item, most: String(MOST_EFFECTS) });
  for (const [index, effect] of effects.entries()) {
    const slots = { item, number: String(index + 1), condition: effect.condition };
    if (effect.save && effect.contest) throw new Refused("saveAndContest", slots);
    if (isReservedName(effect.condition)) throw new Refused("effectReserved", slots);
    const reason = effectFormulas([effect])
      .map((formula) => formulaFault(world, formula))
      .find(Boolean);
    if (reason) throw new Refused("badEffect", { ...slots, reason });
  }
}

/** Refuses a mode that the weapon does not have, or whose rounds cannot be rolled. */
export function requireMode({ draft: { world } }: Sender, { name: item, modes }: Weapon, mode: string): void {
  const rounds = modes.find(({ name }) => name === mode)?.rounds;
  if (rounds === undefined) {
    const names = modes.map(({ name }) => name).join(", ");
    throw new Refused(names ? "noSuchMode" : "noModes", { item, mode, names });
  }
  const reason = formulaFault(world, rounds);
  if (reason) throw new Refused("badRounds", { item, mode, reason });
  if (hasTooManyRounds(rounds)) throw new Refused("tooManyRounds", { item, mode, most: String(MOST_DAMAGE_ROUNDS) });
}

/** Refuses a weapon that its owner cannot use in this way now, whoever the target is. */
export function requireUse(job: Sender, key: string, weapon: Weapon, use: WeaponUse, options: Options): void {
  const [attacker, { name: item, ammo }] = [existing(job, key), weapon];
  if (isDown(attacker, options)) refuseFor(job, "attackerDown", key, item);
  if (!use.manoeuvre) {
    if (use.mode !== undefined) requireMode(job, weapon, use.mode);
    requireEffects(job, weapon.effects, item);
  } else if (weapon.kind !== "melee") refuseFor(job, "notMelee", key, item);
  const cost = ammoCost(use, weapon);
  const reason = weaponRefusal(attacker, weapon, options, cost);
  if (reason === "empty" && ammo)
    throw new Refused("tooLittleAmmo", { item, mode: use.mode ?? "", cost: String(cost), left: String(ammo) });
  refuseFor(job, reason, key, item);
}

/** The attacks of the melee, or the turns, that one action with a weapon costs. */
export function actionCost(use: WeaponUse, weapon: Weapon): number {
  return modeOf(use, weapon)?.actions ?? 1;
}

const isOneHanded = ({ kind, hand }: Weapon): boolean => kind === "melee" && hand !== "both";

/** The weapons to hand that can strike with this one in the same action. */
export function partnersOf(fighter: Fighter, weapon: Weapon, options: Options): Weapon[] {
  if (!rulesetOf(fighter).strike.pairsWeapons?.(fighter) || !isOneHanded(weapon)) return [];
  return readyWeapons(fighter, options).filter((other) => other.id !== weapon.id && isOneHanded(other));
}
