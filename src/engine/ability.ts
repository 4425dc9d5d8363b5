import { overruledDamage, pastArmour, rollSum } from "./attack/damage.ts";
import { note, noteChange, type Breakdown } from "./breakdown.ts";
import { treat } from "./care.ts";
import { checkEvent } from "./checks.ts";
import { isDead, isDown } from "./conditions.ts";
import { parseDamage } from "./dice/notation.ts";
import { tryEffect } from "./effects.ts";
import type { Refusal } from "./events.ts";
import { choice, flag, formula, orNull, plainOnly, signed, text, whole, type Plain } from "./fields.ts";
import type { AttributeName, Fighter, PoolName } from "./fighter.ts";
import { canDefend, cannot } from "./given.ts";
import { breakdownFor, type AttackHost, type Host } from "./host.ts";
import { EFFECTS, GRANTED_MODIFIERS, HANDS } from "./items.ts";
import { modifierTo, noteAttribute, noteModified } from "./modifiers.ts";
import type { Options } from "./options.ts";
import { harm, heal, poolMeant, poolOf } from "./pools.ts";
import { rulesetOf } from "./registry.ts";
import { damageArmour, soundSuit } from "./suits.ts";

export const ABILITY_EFFECTS = ["none", "harm", "heal"] as const;
export const LIMBS = ["none", ...HANDS] as const;
export const MOST_TURNS = 30;

type AbilityRoll = "none" | "skill" | AttributeName;

/** The fields of an ability, given the rolls and the pools that the rulesets offer between them. */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- The declarations are the type.
export function abilityFields(rolls: readonly AbilityRoll[], pools: readonly ("life" | PoolName)[], roll: AbilityRoll) {
  return {
    /** The item that it comes from. */
    id: plainOnly(text()),
    name: plainOnly(text()),
    /** `skill` rolls under the ability's own value; an attribute rolls under itself plus that value. */
    roll: choice(rolls, roll),
    value: signed(roll === "skill" ? 50 : 0),
    /** The hand that it takes, whose wounds then count. */
    limb: choice(LIMBS),
    /** Paid only by a fighter whose ruleset has a pool for it. */
    cost: whole(),
    /** Using it uses up one of the item. */
    consumed: flag(),
    /** Turns that it takes. The roll falls on the last. */
    turns: whole(1, 1, MOST_TURNS),
    dodgeable: flag(),
    armourCounts: flag(),
    effect: choice(ABILITY_EFFECTS),
    /** `life` is whichever pool the target dies by. */
    pool: choice(pools),
    amount: formula(),
    treats: flag(),
    /** Given to the target for `seconds`. */
    modifiers: GRANTED_MODIFIERS,
    seconds: whole(),
    /** How many bleeding wounds one treatment stops, or null for all. */
    wounds: orNull(whole(1)),
    /** Tried on each target afterwards, as a weapon's are. */
    effects: EFFECTS,
  };
}

/** A spell, a psionic, a skill, or what using a piece of gear does. */
export interface Ability extends Plain<ReturnType<typeof abilityFields>> {}

/** Whether it does anything to a target, or is only a roll. */
export function hasEffect({ effect, treats, modifiers, seconds, effects }: Ability): boolean {
  return effect !== "none" || treats || effects.length > 0 || (modifiers.length > 0 && seconds > 0);
}

/** The d100 to roll at or under, or null if it always works. */
export function abilityChance(user: Fighter, ability: Ability, breakdown?: Breakdown): number | null {
  const { roll, limb } = ability;
  if (roll === "none") return null;
  const { checks, body } = rulesetOf(user);
  const key = checks.abilityAttributes?.find((each) => each === roll);
  const skill =
    (key ? noteAttribute(breakdown, user, key) : 0) +
    noteModified(breakdown, "skill", user, (each) => ability.value + modifierTo(each, ability.name.toLowerCase()));
  return noteChange(breakdown, "wounds", skill, body.skill(user, skill, limb));
}

export function abilityRefusal(user: Fighter, ability: Ability, options: Options): Refusal | null {
  if (isDown(user, options)) return "attackerDown";
  if (cannot(user, "act")) return "cannotAct";
  const stock = user.kit.find((item) => item.id === ability.id);
  return ability.consumed && (stock?.quantity ?? 0) < 1 ? "usedUp" : null;
}

/** Whether using it rolls a d100. One that always works still rolls if it can be dodged, to give the dodge a number. */
export function abilityRolls(ability: Ability): boolean {
  return ability.roll !== "none" || ability.dodgeable;
}

/** Pays for an ability and rolls it. Returns the face if it works (0 with no roll), and null if not. */
export function attempt(user: Fighter, ability: Ability, modifier: number, host: Host): number | null {
  const reason = abilityRefusal(user, ability, host.options);
  if (reason) {
    host.log?.({ type: "refused", reason });
    return null;
  }
  const breakdown: Breakdown = [];
  const chance = abilityChance(user, ability, breakdown);
  const needs = chance === null ? note(breakdown, "base", 100) : chance + note(breakdown, "modifier", modifier);
  const face = abilityRolls(ability) ? host.roll("check", 100, user) : 0;
  if (face > 0) host.log?.(checkEvent(100, face, needs, breakdown));
  const { costPool } = rulesetOf(user).checks;
  if (ability.cost > 0 && costPool) harm(user, costPool, ability.cost, "cost", host);
  const stock = ability.consumed && user.kit.find((item) => item.id === ability.id);
  if (stock) stock.quantity -= 1;
  return face <= needs ? face : null;
}

export function dodgesAbility(target: Fighter, ability: Ability, face: number, host: AttackHost): boolean {
  if (!ability.dodgeable || !canDefend(target, host.options) || cannot(target, "dodge")) return false;
  return rulesetOf(target).defence.dodgesAbility?.(target, face, host) ?? false;
}

/** Rolls what an ability harms or heals this target by. */
export function rollAmount(user: Fighter, target: Fighter, ability: Ability, factor: number, host: Host): number {
  if (ability.effect === "none") return 0;
  const breakdown = breakdownFor(host);
  const dice: [number, number][] = [];
  const formula = parseDamage(ability.amount);
  note(breakdown, "bonus", formula.bonus);
  let total = rollSum(formula, user, host, breakdown, dice);
  if (ability.effect === "harm" && ability.armourCounts) total = pastArmour(total, target, breakdown);
  total = overruledDamage(total, factor, breakdown);
  if (breakdown) host.log?.({ type: "damage", dice, working: breakdown, total });
  return total;
}

/** Where armour counts, a suit takes all the harm while it has SDC left. */
export function takeEffect(
  id: string,
  target: Fighter,
  ability: Ability,
  amount: number,
  host: Host,
  user = target,
): void {
  if (isDead(target)) return host.log?.({ type: "refused", reason: "targetDead" });
  const pool = poolMeant(target, ability.pool);
  let damage = 0;
  if (ability.effect === "heal") heal(target, pool, amount, "heal", host);
  else if (ability.effect === "harm") {
    const armoured = ability.armourCounts && soundSuit(target);
    if (armoured && poolOf(target, pool)) damageArmour(target, amount, host);
    else harm(target, pool, (damage = amount), "harm", host);
  }
  if (ability.treats) treat(target, host, ability.wounds);
  for (const effect of ability.effects) tryEffect(effect, { attacker: user, damage }, target, host);
  const { seconds } = ability;
  if (seconds <= 0 || isDead(target)) return;
  ability.modifiers.forEach(({ key, amount: change }, index) => {
    target.modifiers.push({ id: `${id}-${index}`, source: ability.name, key, amount: change, seconds });
    host.log?.({ type: "modified", key, amount: change, seconds });
  });
}
