import { isDead } from "./conditions.ts";
import { rollFormula } from "./dice/roll.ts";
import type { Fighter } from "./fighter.ts";
import { giveCondition, rowNamed } from "./given.ts";
import type { Host } from "./host.ts";
import type { Effect } from "./items.ts";
import { harmPlainly } from "./pools.ts";
import { contest, save } from "./saves.ts";

/** What brings an effect: the damage that was done, and whoever did it. A blast has nobody to contest with. */
export interface Delivery {
  readonly attacker: Fighter | null;
  readonly damage: number;
}

/** Rolls whatever would avoid an effect. It changes nobody. */
export function takesHold(effect: Effect, { attacker, damage }: Delivery, target: Fighter, host: Host): boolean {
  if (effect.needsDamage && damage === 0) return false;
  if (effect.save)
    return !save(target, effect.save, rollFormula("intensity", effect.intensity, attacker ?? target, host), host);
  if (effect.contest) return attacker !== null && contest(attacker, "strength", target, effect.contest, host);
  return true;
}

export function harmByEffect({ harm }: Effect, roller: Fighter, target: Fighter, host: Host): void {
  if (harm !== null) harmPlainly(target, Math.max(0, rollFormula("effect", harm, roller, host)), host);
}

export function giveByEffect({ condition, seconds }: Effect, roller: Fighter, target: Fighter, host: Host): void {
  if (!condition || isDead(target)) return;
  const time = seconds === null ? null : rollFormula("duration", seconds, roller, host);
  giveCondition(target, rowNamed(condition, host), time, host);
}

/** Tries one effect on the target as it now stands, and says whether it took hold. */
export function tryEffect(effect: Effect, delivery: Delivery, target: Fighter, host: Host): boolean {
  if (isDead(target)) return false;
  const held = takesHold(effect, delivery, target, host);
  host.log?.({ type: "effect", held, condition: effect.condition });
  if (!held) return false;
  const roller = delivery.attacker ?? target;
  harmByEffect(effect, roller, target, host);
  giveByEffect(effect, roller, target, host);
  return true;
}

/** Every formula in some effects, so that a fault in one can be reported before anything is rolled. */
export function effectFormulas(effects: readonly Effect[]): string[] {
  return effects
    .flatMap(({ save: kind, intensity, harm, condition, seconds }) => [
      kind && intensity,
      harm,
      condition ? seconds : null,
    ])
    .filter((formula) => formula !== null);
}
