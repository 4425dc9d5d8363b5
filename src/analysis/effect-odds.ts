import { pressManoeuvre } from "../engine/attack/manoeuvres.ts";
import type { Blow } from "../engine/attack/blow.ts";
import { runStage, takeHit } from "../engine/attack/stages.ts";
import { isDead, isDown } from "../engine/conditions.ts";
import { giveByEffect, harmByEffect, takesHold } from "../engine/effects.ts";
import type { Fighter } from "../engine/fighter.ts";
import { rowNamed } from "../engine/given.ts";
import type { Host } from "../engine/host.ts";
import type { Effect } from "../engine/items.ts";
import { poolOf } from "../engine/pools.ts";
import { rulesetOf } from "../engine/registry.ts";
import { contestBonus, saveBonusOf } from "../engine/saves.ts";
import type { Branch } from "./branches.ts";
import { copyFighter } from "./copy-fighter.ts";
import { EveryAnswer, type Search } from "./every-answer.ts";

/* The chances that a hit fells its target, where what follows the damage can do so too. */

/** One way that the target can stand so far. */
interface Standing {
  /** The hit's, of which effects ask only whether it is 0. */
  readonly damage: number;
  readonly target: Fighter;
  chance: number;
}

/** Standings with the same key have the same future. */
type Key = (standing: Standing) => string;

/** A roll that changes nobody needs no copy of the target, and is this much cheaper than one that does. */
const COST_OF_A_SAVE = 1 / 5;

/** A condition fells nobody, unless it changes attributes and so brings on shock, or ends one that does. */
function conditionCanFell({ condition }: Effect, search: Search): boolean {
  if (!condition) return false;
  const { modifiers, ends } = rowNamed(condition, search);
  return modifiers.length > 0 || ends.length > 0;
}

/** A weapon's effects, as far as the last that could fell the target. */
function fellingEffects({ weapon: { effects } }: Blow, search: Search): Effect[] {
  return effects.slice(0, effects.findLastIndex((each) => each.harm !== null || conditionCanFell(each, search)) + 1);
}

/** Whether anything that follows a hit's pain could fell the target. */
export function hasSequel(blow: Blow, search: Search): boolean {
  return Boolean(blow.manoeuvre) || fellingEffects(blow, search).length > 0;
}

/** The whole fighter, but for how long its conditions last. */
function wholeKey({ damage, target }: Standing): string {
  const given = target.given.map((each) => ({ ...each, seconds: null }));
  return JSON.stringify([damage > 0, { ...target, weapons: [], kit: [], given }]);
}

/**
 * Wounds and pain bear on effects only through the target's saves and whether it is down. That holds unless a condition
 * changes its attributes, or harm is about to undo the GM's word on a condition.
 */
function keyFor(effects: readonly Effect[], before: Fighter, search: Search): Key {
  const rows = [...before.given, ...effects.map(({ condition }) => rowNamed(condition, search))];
  if (before.lifted.length > 0 || rows.some(({ modifiers }) => modifiers.length > 0)) return wholeKey;
  return ({ damage, target }) => {
    let key = `${damage > 0} ${isDown(target, search.options)}`;
    for (const name of rulesetOf(target).pools) key += ` ${poolOf(target, name)?.value}/${poolOf(target, name)?.max}`;
    for (const { save, contest } of effects)
      key += ` ${save ? saveBonusOf(target, save) : contest && contestBonus(target, contest)}`;
    for (const { name, cannot } of target.given) key += JSON.stringify([name, cannot]);
    return key;
  };
}

function merged(standings: Iterable<Standing>, keyOf: Key): Standing[] {
  const byKey = new Map<string, Standing>();
  for (const standing of standings) {
    const key = isDead(standing.target) ? "dead" : keyOf(standing);
    const known = byKey.get(key);
    if (known) known.chance += standing.chance;
    else byKey.set(key, { ...standing });
  }
  return [...byKey.values()];
}

/** The target after each hit's damage and each loss to pain that it can bring. */
function* afterPain(hits: readonly Branch[], attacker: Fighter, before: Fighter, search: Search): Iterable<Standing> {
  const host = new EveryAnswer(search);
  for (const { blow, chance } of hits) {
    const byLoss = new Map<number, number>();
    const pained = { ...blow };
    do {
      runStage("shock", pained, attacker, before, host);
      byLoss.set(pained.painLoss, (byLoss.get(pained.painLoss) ?? 0) + host.chance);
    } while (host.next());
    search.spend(byLoss.size);
    for (const [painLoss, share] of byLoss) {
      const target = copyFighter(before);
      takeHit({ ...blow, painLoss }, target, host);
      yield { damage: blow.damage, target, chance: chance * share };
    }
  }
}

/** Every way that a rule can leave the target. */
function* after(
  standings: readonly Standing[],
  rule: (target: Fighter, host: Host) => void,
  search: Search,
): Iterable<Standing> {
  const host = new EveryAnswer(search);
  for (const { damage, target: before, chance } of standings) {
    do {
      search.spend(1);
      const target = copyFighter(before);
      rule(target, host);
      yield { damage, target, chance: chance * host.chance };
    } while (host.next());
  }
}

/** Divides each standing's chance by whether an effect takes hold. */
function divided(
  standings: readonly Standing[],
  effect: Effect,
  attacker: Fighter,
  search: Search,
): Record<"held" | "spared", Standing[]> {
  const host = new EveryAnswer(search);
  const parts = { held: [] as Standing[], spared: [] as Standing[] };
  for (const { damage, target, chance } of standings) {
    const shares = { held: 0, spared: 0 };
    do {
      search.spend(COST_OF_A_SAVE);
      const held = !isDead(target) && takesHold(effect, { attacker, damage }, target, host);
      shares[held ? "held" : "spared"] += host.chance;
    } while (host.next());
    for (const part of ["held", "spared"] as const)
      if (shares[part] > 0) parts[part].push({ damage, target, chance: chance * shares[part] });
  }
  return parts;
}

/**
 * The chances, over all these hits of one blow, that the target ends down, and dead. An effect's save, harm and time are
 * followed one after another and merged in between, so that their ways add up and do not multiply.
 */
export function fellingOdds(
  blow: Blow,
  hits: readonly Branch[],
  attacker: Fighter,
  target: Fighter,
  search: Search,
): { down: number; dead: number } {
  const { manoeuvre } = blow;
  const effects = manoeuvre ? [] : fellingEffects(blow, search);
  const keyOf = manoeuvre ? wholeKey : keyFor(effects, target, search);
  const follow = (from: readonly Standing[], rule: (own: Fighter, host: Host) => void): Standing[] =>
    merged(after(from, rule, search), keyOf);

  let standings = merged(afterPain(hits, attacker, target, search), keyOf);
  if (manoeuvre) standings = follow(standings, (own, host) => pressManoeuvre(manoeuvre, attacker, own, host));
  for (const [index, effect] of effects.entries()) {
    const parts = divided(standings, effect, attacker, search);
    let { held } = parts;
    if (effect.harm !== null) held = follow(held, (own, host) => harmByEffect(effect, attacker, own, host));
    if (index < effects.length - 1 ? effect.condition : conditionCanFell(effect, search))
      held = follow(held, (own, host) => giveByEffect(effect, attacker, own, host));
    standings = merged([...parts.spared, ...held], keyOf);
  }

  const odds = { down: 0, dead: 0 };
  for (const { target: own, chance } of standings) {
    if (isDown(own, search.options)) odds.down += chance;
    if (isDead(own)) odds.dead += chance;
  }
  return odds;
}
