import { overruledDamage, pastArmour, rollSum } from "./attack/damage.ts";
import { treat } from "./care.ts";
import { checkEvent } from "./checks.ts";
import { isDead, isDown } from "./conditions.ts";
import { parseDamage } from "./dice/notation.ts";
import type { Refusal } from "./events.ts";
import { EGO_ATTRIBUTES, HANDS, lifePoolName, poolOf, type Fighter } from "./fighter.ts";
import { breakdownFor, type AttackHost, type Host } from "./host.ts";
import { attribute, modifierTo } from "./modifiers.ts";
import type { Options } from "./options.ts";
import { woundedSkill } from "../rulesets/painful/body/body.ts";
import { soundSuit } from "../rulesets/painful/bonuses.ts";
import { damageArmour } from "../rulesets/painful/contact.ts";
import { harm, heal } from "./pools.ts";
import { DODGE_OR_TAKE_IT, rollDodge } from "../rulesets/pulp/contact.ts";
import { become, term, type Breakdown } from "./breakdown.ts";

/** `skill` rolls under the ability's own value; an attribute rolls under itself plus that value. */
export const ABILITY_ROLLS = ["none", "skill", ...EGO_ATTRIBUTES] as const;
export const ABILITY_EFFECTS = ["none", "harm", "heal"] as const;
/** `life` is whichever of Guts, HPS and HP the target has. */
export const ABILITY_POOLS = ["life", "guts", "mojo", "hps", "hp", "sdc"] as const;
export const LIMBS = ["none", ...HANDS] as const;

/** A spell, a psionic, a skill, or what using a piece of gear does. */
export interface Ability {
  /** The item that it comes from. */
  id: string;
  name: string;
  roll: (typeof ABILITY_ROLLS)[number];
  value: number;
  /** The hand that it takes, whose wounds then count. */
  limb: (typeof LIMBS)[number];
  /** In Mojo. A fighter without Mojo pays nothing. */
  cost: number;
  /** Using it uses up one of the item. */
  consumed: boolean;
  /** Turns that it takes. The roll falls on the last. */
  turns: number;
  dodgeable: boolean;
  armourCounts: boolean;
  effect: (typeof ABILITY_EFFECTS)[number];
  pool: (typeof ABILITY_POOLS)[number];
  amount: string;
  treats: boolean;
  /** Given to the target for `seconds`. */
  modifiers: { key: string; amount: number }[];
  seconds: number;
}

/** Whether it does anything to a target, or is only a roll. */
export function hasEffect({ effect, treats, modifiers, seconds }: Ability): boolean {
  return effect !== "none" || treats || (modifiers.length > 0 && seconds > 0);
}

/** The d100 to roll at or under, or null if it always works. */
export function abilityChance(user: Fighter, ability: Ability, working?: Breakdown): number | null {
  const { roll, limb } = ability;
  if (roll === "none") return null;
  const base = roll !== "skill" && user.type === "ego" ? term(working, roll, attribute(user, roll)) : 0;
  const skill =
    base + term(working, "skill", ability.value) + term(working, "gear", modifierTo(user, ability.name.toLowerCase()));
  return become(working, "wounds", skill, woundedSkill(user, skill, limb));
}

export function abilityRefusal(user: Fighter, ability: Ability, options: Options): Refusal | null {
  if (isDown(user, options)) return "attackerDown";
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
  const working: Breakdown = [];
  const chance = abilityChance(user, ability, working);
  const needs = chance === null ? term(working, "base", 100) : chance + term(working, "modifier", modifier);
  const face = abilityRolls(ability) ? host.roll("check", 100, user) : 0;
  if (face > 0) host.log?.(checkEvent(100, face, needs, working));
  if (ability.cost > 0 && user.type === "ego") harm(user, "mojo", ability.cost, "cost", host);
  const stock = ability.consumed && user.kit.find((item) => item.id === ability.id);
  if (stock) stock.quantity -= 1;
  return face <= needs ? face : null;
}

/** Egos and characters dodge an ability as an ego dodges a blow. It costs a character one of its attacks. */
export function dodgesAbility(target: Fighter, ability: Ability, face: number, host: AttackHost): boolean {
  if (!ability.dodgeable || target.type === "persona" || isDown(target, host.options)) return false;
  const attacksLeft = target.type === "character" ? host.attacksLeft(target) : Infinity;
  const offer = { ...DODGE_OR_TAKE_IT, usual: attacksLeft > 1 ? "dodge" : "none", attacksLeft } as const;
  if (attacksLeft < 1 || host.chooseDefence(offer, target).kind === "none") return false;
  const dodged = rollDodge(target, face, false, host) === null;
  if (target.type === "character") host.spendAttack(target);
  return dodged;
}

/** Rolls what an ability harms or heals this target by. */
export function rollAmount(user: Fighter, target: Fighter, ability: Ability, factor: number, host: Host): number {
  if (ability.effect === "none") return 0;
  const working = breakdownFor(host);
  const dice: [number, number][] = [];
  const formula = parseDamage(ability.amount);
  term(working, "bonus", formula.bonus);
  let total = rollSum(formula, user, host, working, dice);
  if (ability.effect === "harm" && ability.armourCounts) total = pastArmour(total, target, working);
  total = overruledDamage(total, factor, working);
  if (working) host.log?.({ type: "damage", dice, working, total });
  return total;
}

/** Where armour counts, a character's takes all the harm while it has SDC left. */
export function takeEffect(id: string, target: Fighter, ability: Ability, amount: number, host: Host): void {
  if (isDead(target)) return host.log?.({ type: "refused", reason: "targetDead" });
  const pool = ability.pool === "life" ? lifePoolName(target) : ability.pool;
  if (ability.effect === "heal") heal(target, pool, amount, "heal", host);
  else if (ability.effect === "harm") {
    const armoured = ability.armourCounts && target.type === "character" && soundSuit(target);
    if (armoured && poolOf(target, pool)) damageArmour(target, amount, host);
    else harm(target, pool, amount, "harm", host);
  }
  if (ability.treats) treat(target, host);
  const { seconds } = ability;
  if (seconds <= 0) return;
  ability.modifiers.forEach(({ key, amount: change }, index) => {
    target.modifiers.push({ id: `${id}-${index}`, source: ability.name, key, amount: change, seconds });
    host.log?.({ type: "modified", key, amount: change, seconds });
  });
}
