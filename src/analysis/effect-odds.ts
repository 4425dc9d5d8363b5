import { pressManoeuvre } from "../engine/attack/manoeuvres.ts";
import type { Blow } from "../engine/attack/blow.ts";
import { runStage, takeHit } from "../engine/attack/stages.ts";
import { isDead, isDown } from "../engine/conditions.ts";
import { tryEffect } from "../engine/effects.ts";
import type { Fighter } from "../engine/fighter.ts";
import { rowNamed } from "../engine/given.ts";
import type { Host } from "../engine/host.ts";
import type { Effect } from "../engine/items.ts";
import type { Branch } from "./branches.ts";
import { copyFighter } from "./copy-fighter.ts";
import { EveryAnswer, type Search } from "./every-answer.ts";

/* The chances that a hit fells its target, where what follows the damage can do so too. */

type Sequel = (blow: Blow, target: Fighter, host: Host) => void;

/** One way that the target can stand so far. */
interface Standing {
  blow: Blow;
  target: Fighter;
  chance: number;
}

/** A condition fells nobody, unless it changes attributes and so brings on shock, or ends one that does. */
function canFell({ harm, condition }: Effect, search: Search): boolean {
  if (harm !== null || !condition) return harm !== null;
  const { modifiers, ends } = rowNamed(condition, search);
  return modifiers.length > 0 || ends.length > 0;
}

/** What follows a hit's pain, as far as the last thing that could fell the target. */
export function sequelsOf({ manoeuvre, weapon }: Blow, attacker: Fighter, search: Search): Sequel[] {
  if (manoeuvre) return [(_, target, host) => pressManoeuvre(manoeuvre, attacker, target, host)];
  const count = weapon.effects.findLastIndex((effect) => canFell(effect, search)) + 1;
  return weapon.effects
    .slice(0, count)
    .map((effect) => (blow, target, host) => tryEffect(effect, { attacker, damage: blow.damage }, target, host));
}

/** The target after a blow's damage and each loss to pain that it can bring. */
function afterPain({ blow, chance }: Branch, attacker: Fighter, target: Fighter, search: Search): Standing[] {
  const host = new EveryAnswer(search);
  const byLoss = new Map<number, Standing>();
  do {
    const pained = { ...blow };
    runStage("shock", pained, attacker, target, host);
    let standing = byLoss.get(pained.painLoss);
    if (!standing) {
      search.spend(1);
      byLoss.set(pained.painLoss, (standing = { blow: pained, target: copyFighter(target), chance: 0 }));
      takeHit(pained, standing.target, host);
    }
    standing.chance += chance * host.chance;
  } while (host.next());
  return [...byLoss.values()];
}

/** Standings with the same key have the same future. How long a condition lasts does not bear on it. */
function keyOf({ blow, target }: Standing): string {
  const given = target.given.map(({ name }) => name);
  return JSON.stringify([blow.damage > 0, { ...target, weapons: [], kit: [], given }]);
}

/** The chances, over all these hits, that the target ends down, and dead. */
export function fellingOdds(
  hits: readonly Branch[],
  sequels: readonly Sequel[],
  attacker: Fighter,
  target: Fighter,
  search: Search,
): { down: number; dead: number } {
  const odds = { down: 0, dead: 0 };
  let standings = hits.flatMap((hit) => afterPain(hit, attacker, target, search));
  for (const sequel of sequels) {
    const host = new EveryAnswer(search);
    const merged = new Map<string, Standing>();
    for (const { blow, target: before, chance } of standings) {
      do {
        search.spend(1);
        const after = { blow, target: copyFighter(before), chance };
        sequel(blow, after.target, host);
        after.chance *= host.chance;
        if (isDead(after.target)) odds.dead += after.chance;
        if (isDead(after.target) || sequel === sequels.at(-1)) {
          if (isDown(after.target, search.options)) odds.down += after.chance;
          continue;
        }
        const key = keyOf(after);
        after.chance += merged.get(key)?.chance ?? 0;
        merged.set(key, after);
      } while (host.next());
    }
    standings = [...merged.values()];
  }
  return odds;
}
