import { conditionNames, derivedConditions, isDead } from "../../engine/conditions.ts";
import { optionsFor } from "../encounters/lookup.ts";
import { actorByKey, combatantKey, encounterOf, fighterOf, type FighterActor } from "../fighters.ts";
import { assertLease, currentLease, LeaseLost } from "./lease.ts";
import { world, worldEncounter } from "../world.ts";
import { publicInitiative } from "../../play/turns/public-initiative.ts";
import { iconEffect, shownByEffect } from "../documents/statuses.ts";

/*
 * Token icons, the defeated mark and a combatant's initiative are copies, kept for Foundry and for modules. Only a typed
 * initiative is read back, so they need no plan: the writer makes them agree, beside its queue, and no job waits for that.
 */

/** Marks the writer's own updates to mirrors, in the options that every client's hooks receive. */
export const MIRROR = { fracasMirror: true };

export function isMirrorUpdate(options: object): boolean {
  return "fracasMirror" in options;
}

/** These icons come from the fighter's own copies, so they outlast the condition's item. */
function givenToMirror(actor: FighterActor): { stale: string[]; missing: ActiveEffect.CreateData[] } {
  const fighter = fighterOf(actor);
  const given = isDead(fighter) ? [] : fighter.given;
  const icons = actor.effects.filter((effect) => shownByEffect(effect) !== undefined);
  const kept = given.map(({ name }) => icons.find((icon) => shownByEffect(icon) === name));
  const stale = icons.filter((icon) => !kept.includes(icon)).map(({ id }) => id ?? "");
  const missing = given.filter((_, index) => !kept[index]).map(iconEffect) as ActiveEffect.CreateData[];
  return { stale, missing };
}

/** The derived conditions whose icons are wrong, each with whether it should show. Another effect's status is left be. */
function derivedToMirror(actor: FighterActor): [string, boolean][] {
  const wanted = derivedConditions(fighterOf(actor), optionsFor(actor));
  const hasIcon = (condition: string): boolean => {
    const fixedId = CONFIG.statusEffects.find(({ id }) => id === condition)?._id;
    return actor.effects.some(({ id, statuses }) => (fixedId ? id === fixedId : statuses.has(condition)));
  };
  return conditionNames()
    .map((condition): [string, boolean] => [condition, wanted.includes(condition)])
    .filter(([condition, active]) => actor.statuses.has(condition) !== active && (active || hasIcon(condition)));
}

export function areIconsMirrored(key: string): boolean {
  const actor = actorByKey(key);
  return !actor || [derivedToMirror(actor), ...Object.values(givenToMirror(actor))].every(({ length }) => length === 0);
}

async function mirrorGiven(actor: FighterActor, lease: string): Promise<void> {
  const { stale, missing } = givenToMirror(actor);
  assertLease(lease);
  if (stale.length > 0) await actor.deleteEmbeddedDocuments("ActiveEffect", stale);
  assertLease(lease);
  if (missing.length > 0) await actor.createEmbeddedDocuments("ActiveEffect", missing);
}

async function mirrorConditions(key: string, lease: string): Promise<void> {
  const actor = actorByKey(key);
  if (!actor) return;
  for (const [condition, active] of derivedToMirror(actor)) {
    assertLease(lease);
    await actor.toggleStatusEffect(condition, { active, overlay: condition === "dead", ...MIRROR });
  }
  await mirrorGiven(actor, lease);
}

function combatantsToMirror(combat: Combat.Implementation, keys: ReadonlySet<string>) {
  const initiative = publicInitiative(world, worldEncounter(combat));
  return encounterOf(combat).lineup.flatMap(({ id }) => {
    const value = initiative.get(id) ?? null;
    const combatant = combat.combatants.get(id);
    if (!combatant) return [];
    const key = combatantKey(combatant);
    const actor = key && keys.has(key) ? actorByKey(key) : null;
    const defeated = actor ? isDead(fighterOf(actor)) : combatant.defeated;
    return combatant.initiative === value && combatant.defeated === defeated
      ? []
      : [{ _id: id, initiative: value, defeated }];
  });
}

export function areCombatantsMirrored(keys: ReadonlySet<string>): boolean {
  return game.combats.contents.every((combat) => combatantsToMirror(combat, keys).length === 0);
}

async function mirrorCombatants(
  combat: Combat.Implementation,
  keys: ReadonlySet<string>,
  lease: string,
): Promise<void> {
  const updates = combatantsToMirror(combat, keys);
  assertLease(lease);
  if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false, ...MIRROR });
}

const stale = new Set<string>();
let updating: { lease: string; done: Promise<void>; hasNext: boolean } | null = null;

async function updateStale(lease: string): Promise<void> {
  const keys = new Set(stale);
  stale.clear();
  const report = (error: unknown): void => void (error instanceof LeaseLost || console.warn(error));
  const sent = game.combats.contents.map((combat) => mirrorCombatants(combat, keys, lease).catch(report));
  for (const key of keys) {
    sent.push(mirrorConditions(key, lease).catch(report));
    await world.breathe();
  }
  await Promise.all(sent);
}

/** Brings the mirrors of these fighters, and of every encounter's order, up to date. One update runs at a time. */
export function updateMirrors(keys: Iterable<string>): Promise<void> {
  const lease = currentLease();
  if (!lease) return Promise.resolve();
  for (const key of keys) stale.add(key);
  const state = updating?.lease === lease ? updating : (updating = { lease, done: Promise.resolve(), hasNext: false });
  if (state.hasNext) return state.done;
  state.hasNext = true;
  return (state.done = state.done.then(() => {
    state.hasNext = false;
    return updateStale(lease);
  }));
}
