import { HEX, hexesPastRange, rangeOf } from "../engine/attack/lines.ts";
import { PRONE } from "../engine/attack/manoeuvres.ts";
import { ammoCost, rateOf } from "../engine/attack/modes.ts";
import type { Situation } from "../engine/attack/situation.ts";
import { highestTotal, parseDamage } from "../engine/dice/notation.ts";
import type { Fighter } from "../engine/fighter.ts";
import { canAct, cannot, givenNamed, rowNamed } from "../engine/given.ts";
import type { Host } from "../engine/host.ts";
import type { Weapon, WeaponMode } from "../engine/items.ts";
import type { Options } from "../engine/options.ts";
import { lifePool, poolOf } from "../engine/pools.ts";
import { rulesetOf } from "../engine/registry.ts";
import { contestBonus } from "../engine/saves.ts";
import { attackRefusal, unarmed, weaponRefusal } from "../engine/weapons.ts";
import { estimate, type Estimate } from "./estimate.ts";

/* How a fighter that plays itself chooses what to do. The table and the forecast both ask here. */

/** An enemy who can be seen and is not down. */
export interface Foe {
  /** Tells it from the other foes. */
  readonly key: string | number;
  readonly fighter: Fighter;
  /** What the map measures from where the chooser stands. Empty where there is no map. */
  readonly situation: Partial<Situation>;
  /** Whether the chooser can walk straight toward it. Asked only when that matters, since it may be dear. */
  isWayClear(): boolean;
}

/** All that a choice is made from. */
export interface Outlook<Enemy extends Foe> extends Pick<Host, "conditionRow"> {
  readonly fighter: Fighter;
  readonly options: Options;
  readonly foes: readonly Enemy[];
  /** The metres that it can still walk, and that it could cover by giving up its action. Both are 0 with no map. */
  readonly walk: number;
  readonly run: number;
  /** The nearest that it can come to a foe, in metres. One hex if not given. */
  readonly nearest?: number;
  /** The most actions that one attack may cost. */
  readonly actionsLeft: number;
  /** Whoever has hold of it. */
  readonly holder?: Enemy;
  canReload(weapon: Weapon): boolean;
  /** Estimates to use again, for a caller that chooses many times for this one fighter. Wounds are then not reckoned in. */
  readonly memory?: Map<string, Estimate>;
}

export interface AttackChoice<Enemy> {
  kind: "attack";
  foe: Enemy;
  weapon: Weapon;
  mode?: string;
  shots: number;
  actions: number;
  /** The metres to walk toward the foe first. */
  advance: number;
  /** The share of the foe's strength that one action should take away. */
  worth: number;
}

export type Choice<Enemy> =
  | AttackChoice<Enemy>
  /** After standing, choose again if the action is left. */
  | { kind: "flee" | "stand" }
  | { kind: "escape"; foe: Enemy }
  | { kind: "reload"; weapon: Weapon }
  /** Past `walk`, this is a run. */
  | { kind: "advance"; foe: Enemy; metres: number }
  | { kind: "stop"; why: "cannotAct" | "noTarget" | "noWay" | "noWeapon" };

/** The chance that an effect is taken to have, whatever its save. */
const EFFECT_CHANCE = 0.5;
/** What a condition is worth beside felling the foe: one that stops it from acting, and any other. */
const DISABLING = 0.5;
const HINDERING = 0.1;
/** A reload gives up this action for the next ones. */
const RELOAD_SHARE = 0.5;
/** A fighter tries to escape unless its holder is more than this much the stronger. */
const HOPELESS = 3;

function hasLostNerve(fighter: Fighter): boolean {
  const { value, max } = lifePool(fighter);
  return fighter.morale > 0 && value * 100 < fighter.morale * max;
}

function pointsLeft(fighter: Fighter): number {
  const { outerPool } = rulesetOf(fighter).body;
  return Math.max(1, lifePool(fighter).value + ((outerPool && poolOf(fighter, outerPool)?.value) || 0));
}

/** What one hit's effects are worth against this target. */
function effectsWorth({ effects }: Weapon, target: Fighter, outlook: Outlook<Foe>): number {
  let worth = 0;
  for (const { harm, condition } of effects) {
    if (harm !== null) worth += Math.max(0, highestTotal(parseDamage(harm))) / 2 / pointsLeft(target);
    if (condition && !givenNamed(target, condition))
      worth += rowNamed(condition, outlook).cannot.includes("act") ? DISABLING : HINDERING;
  }
  return worth * EFFECT_CHANCE;
}

function remembered(
  weapon: Weapon,
  { key: foe, fighter: target }: Foe,
  situation: Partial<Situation>,
  outlook: Outlook<Foe>,
): Estimate {
  const { fighter, options, memory } = outlook;
  if (!memory) return estimate(fighter, weapon, target, situation, options);
  let key = `${foe} ${weapon.id} ${situation.mode} ${hexesPastRange(situation, fighter, weapon)}`;
  for (const { name } of fighter.given) key += ` +${name}`;
  for (const { name } of target.given) key += ` -${name}`;
  const known = memory.get(key) ?? estimate(fighter, weapon, target, situation, options);
  memory.set(key, known);
  return known;
}

/** One way to attack one foe, having walked as far as brings it into range. Null if it would be refused. */
function weigh<Enemy extends Foe>(
  weapon: Weapon,
  mode: WeaponMode | null,
  foe: Enemy,
  outlook: Outlook<Enemy>,
): AttackChoice<Enemy> | null {
  const { fighter, options, walk, nearest = HEX } = outlook;
  const situation = { ...foe.situation, mode: mode?.name };
  let advance = 0;
  if (situation.distance !== undefined && walk > 0) {
    const gap = situation.distance - Math.max(nearest, rangeOf(fighter, weapon));
    const helps = gap > 0 && (gap <= walk || weapon.decay !== null);
    if (helps && foe.isWayClear()) advance = Math.min(gap, walk);
    situation.distance -= advance;
  }
  if (attackRefusal(fighter, weapon, foe.fighter, options, situation)) return null;

  const { hit, damage } = remembered(weapon, foe, situation, outlook);
  if (hit === 0) return null;
  const cost = ammoCost(situation, weapon);
  const shots = Math.min(
    rateOf(situation, weapon),
    weapon.ammo === null || cost === 0 ? Infinity : Math.floor(weapon.ammo / cost),
  );
  const actions = mode?.actions ?? 1;
  const each = damage / pointsLeft(foe.fighter) + hit * effectsWorth(weapon, foe.fighter, outlook);
  // Damage past what fells the foe is wasted, so among attacks that should fell it the surest wins.
  const worth = Math.min(each * shots, 1 - (1 - hit) ** shots) / Math.max(1, actions);
  return { kind: "attack", foe, weapon, mode: mode?.name, shots, actions, advance, worth };
}

/** Among equals, the attack with the least walking wins, and then the first found. */
function bestAttack<Enemy extends Foe>(
  weapons: readonly Weapon[],
  outlook: Outlook<Enemy>,
): AttackChoice<Enemy> | null {
  let best: AttackChoice<Enemy> | null = null;
  for (const weapon of weapons) {
    for (const mode of [null, ...weapon.modes.filter(({ actions }) => actions <= outlook.actionsLeft)]) {
      for (const foe of outlook.foes) {
        const choice = weigh(weapon, mode, foe, outlook);
        if (choice && (!best || (choice.worth - best.worth || best.advance - choice.advance) > 0)) best = choice;
      }
    }
  }
  return best;
}

function closeIn<Enemy extends Foe>({ foes, run }: Outlook<Enemy>): Choice<Enemy> {
  const gapTo = ({ situation }: Foe): number => (situation.distance ?? 0) - HEX;
  const far = foes.filter((foe) => gapTo(foe) > 0).sort((a, b) => gapTo(a) - gapTo(b));
  if (far.length < foes.length) return { kind: "stop", why: "noWeapon" };
  const foe = run > 0 ? far.find((each) => each.isWayClear()) : undefined;
  return foe ? { kind: "advance", foe, metres: Math.min(run, gapTo(foe)) } : { kind: "stop", why: "noWay" };
}

/**
 * What a fighter does next. It never throws a blast, which might catch its friends, and uses no manoeuvre or ability.
 * Throws a `DamageError` if one of its formulas does not read.
 */
export function choose<Enemy extends Foe>(outlook: Outlook<Enemy>): Choice<Enemy> {
  const { fighter, options, foes, holder } = outlook;
  if (!canAct(fighter, options)) return { kind: "stop", why: "cannotAct" };
  if (hasLostNerve(fighter)) return { kind: "flee" };
  if (givenNamed(fighter, PRONE) && !cannot(fighter, "move")) return { kind: "stand" };

  const weapons = [
    ...fighter.weapons.filter(({ stowed, radius }) => !stowed && radius === null),
    unarmed(fighter, options),
  ];
  const attack = bestAttack(weapons, outlook);
  if (holder && (!attack || contestBonus(holder.fighter, "strength") - contestBonus(fighter, "strength") <= HOPELESS))
    return { kind: "escape", foe: holder };

  const empty = weapons.filter(
    (weapon) => weapon.ammo === 0 && outlook.canReload(weapon) && !weaponRefusal(fighter, weapon, options, 0),
  );
  const loaded = bestAttack(
    empty.map((weapon) => ({ ...weapon, ammo: null })),
    outlook,
  );
  const weapon = empty.find(({ id }) => id === loaded?.weapon.id) ?? empty[0];
  if (weapon && (!attack || (loaded?.worth ?? 0) * RELOAD_SHARE > attack.worth)) return { kind: "reload", weapon };
  if (attack) return attack;
  return foes.length > 0 ? closeIn(outlook) : { kind: "stop", why: "noTarget" };
}
