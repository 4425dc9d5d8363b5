import { combatFigure, scaleOf, standingFigure } from "../engine/changed-figures.ts";
import type { Modifier } from "../engine/fighter-fields.ts";
import { LARGEST, type Pool } from "../engine/fields.ts";
import type { Fighter } from "../engine/fighter.ts";
import type { CombatFigure } from "../engine/modifiers.ts";
import type { Options } from "../engine/options.ts";
import { rulesetOf } from "../engine/registry.ts";

/*
 * Foundry applies Active Effects to an actor's prepared data and leaves its source alone. The rules read an effect on
 * an attribute as a named modifier, and any other number as it is shown. What they change goes back to the source as a
 * difference, so that no effect is ever stored.
 */

type Data = Record<string, unknown>;

/** v13 gives a change a numeric `mode`, and v14 a `type` and a `phase`. */
export interface EffectChange {
  key: string;
  value: unknown;
  priority?: number | null;
  mode?: number;
  type?: string;
  phase?: string;
}

const V13_TYPES = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

/** Core's types of change, each with its default priority. */
const ARITHMETIC: Record<string, [priority: number, apply: (current: number, value: number) => number]> = {
  multiply: [10, (current, value) => current * value],
  add: [20, (current, value) => current + value],
  subtract: [20, (current, value) => current - value],
  downgrade: [30, Math.min],
  upgrade: [40, Math.max],
  override: [50, (_, value) => value],
};

export function changesOf(effect: ActiveEffect.Implementation): (EffectChange & { type: string })[] {
  const changes: EffectChange[] = (effect.system as { changes?: EffectChange[] }).changes ?? effect.changes;
  return changes.map((change) => ({
    key: change.key,
    value: change.value,
    priority: change.priority,
    phase: change.phase,
    type: change.type ?? V13_TYPES[change.mode ?? 0] ?? "custom",
  }));
}

/** The changes of an actor's effects, in the order in which core applies them. */
function appliedChanges(actor: Actor.Implementation): (EffectChange & { type: string; source: string })[] {
  const priority = (change: EffectChange): number => change.priority ?? ARITHMETIC[change.type ?? ""]?.[0] ?? 0;
  return actor.appliedEffects
    .flatMap((effect) => changesOf(effect).map((change) => ({ ...change, source: effect.name })))
    .sort((a, b) => Number(a.phase === "final") - Number(b.phase === "final") || priority(a) - priority(b));
}

/** The figure of combat that a change's key names, such as `system.combat.move`. */
export function changedFigure(key: string): CombatFigure | undefined {
  return combatFigure(key.replace(/^system\./, ""));
}

/**
 * No figure of combat is stored, so core has nothing to apply a change to. Each is worked out here, in the fighter's own
 * points, and arrives as the difference that it makes.
 */
export function combatModifiers(actor: Actor.Implementation, fighter: Fighter, options: () => Options): Modifier[] {
  const totals = new Map<CombatFigure, number>();
  return appliedChanges(actor).flatMap(({ key, type, value, source }, index) => {
    const figure = changedFigure(key);
    if (!figure || String(value).trim() === "") return [];
    const total = totals.get(figure) ?? standingFigure(fighter, figure, options());
    const difference = (ARITHMETIC[type]?.[1](total, Number(value)) ?? NaN) - total;
    if (!Number.isFinite(difference)) return [];
    const scale = scaleOf(figure, rulesetOf(fighter));
    const amount = Math.clamp(Math.round(difference * scale), -LARGEST, LARGEST);
    totals.set(figure, total + amount / scale);
    return amount === 0
      ? []
      : { id: `effect-${figure.replace(".", "-")}-${index}`, source, key: figure, amount, seconds: null };
  });
}

/**
 * Shares out the difference between an attribute as stored and as shown, among the effects that change it. The last
 * takes whatever the arithmetic leaves over, so the sum is what Foundry shows even if a module made the change.
 */
function attributeModifiers(actor: Actor.Implementation, key: string, stored: number, shown: number): Modifier[] {
  const changes = appliedChanges(actor).filter((change) => change.key === `system.attributes.${key}`);
  if (changes.length === 0) changes.push({ key, value: 0, type: "custom", source: "" });
  let total = stored;
  const modifiers = changes.map(({ type, value, source }, index) => {
    const next = index === changes.length - 1 ? shown : ARITHMETIC[type]?.[1](total, Number(value));
    const amount = Math.round(next ?? total) - total || 0;
    total += amount;
    return { id: `effect-${key}-${index}`, source, key, amount, seconds: null };
  });
  return modifiers.filter(({ amount }) => amount !== 0);
}

const isPool = (value: unknown): value is Pool => typeof (value as Partial<Pool> | null)?.max === "number";

/** An actor's `system` as the rules read it. */
export function systemForRules(actor: Actor.Implementation): object {
  if (foundry.utils.isEmpty(actor.overrides)) return actor.system;
  const [system, source]: [Data, Data] = [{ ...actor.system }, { ...actor._source.system }];
  const shown = system.attributes as Record<string, number>;
  const fromEffects = Object.entries(source.attributes as Record<string, number>).flatMap(([key, stored]) =>
    attributeModifiers(actor, key, stored, shown[key] ?? stored),
  );
  // The rules hold a pool within its maximum, which would turn an effect that lifts it above into lasting harm.
  for (const [key, stored] of Object.entries(source)) {
    const pool = system[key];
    if (isPool(stored) && isPool(pool) && pool.value > pool.max)
      system[key] = { value: pool.value, max: Math.max(pool.max, stored.max + pool.value - stored.value) };
  }
  return { ...system, attributes: source.attributes, modifiers: [...(system.modifiers as Modifier[]), ...fromEffects] };
}

/** Turns updates by path that were worked out from `systemForRules` into updates to the source. */
export function withoutEffects(actor: Actor.Implementation, updates: Data): Data {
  const { getProperty } = foundry.utils;
  const read = { system: systemForRules(actor) };
  const texts = (list: unknown): string[] => (list as unknown[]).map((entry) => JSON.stringify(entry));
  const stored = (path: string, wanted: unknown): unknown => {
    const [shown, source]: unknown[] = [getProperty(read, path), getProperty(actor._source, path)];
    if (typeof wanted === "number" && typeof shown === "number" && typeof source === "number")
      return source + wanted - shown;
    if (!Array.isArray(wanted)) return wanted;
    const added = texts(shown).filter((entry) => !texts(source).includes(entry));
    return wanted.filter((entry) => !added.includes(JSON.stringify(entry)));
  };
  return Object.fromEntries(Object.entries(updates).map(([path, wanted]) => [path, stored(path, wanted)]));
}
