import { conditionNames, conditionsOf, isDead } from "../../engine/conditions.ts";
import { optionsFor } from "../encounters/lookup.ts";
import { actorByKey, combatantKey, encounterOf, fighterOf } from "../fighters.ts";
import { assertLease, currentLease, LeaseLost } from "./lease.ts";
import { world, worldEncounter } from "../world.ts";
import { publicInitiative } from "../../play/turns/public-initiative.ts";

/*
 * Token icons, the defeated mark and a combatant's initiative are copies, kept for Foundry and for modules. Only a typed
 * initiative is read back, so they need no plan: the writer makes them agree, beside its queue, and no job waits for that.
 */

/** Marks the writer's own updates to mirrors, in the options that every seat's hooks receive. */
export const MIRROR = { fracasMirror: true };

export function isMirrorUpdate(options: object): boolean {
  return "fracasMirror" in options;
}

async function mirrorConditions(key: string, lease: string): Promise<void> {
  const actor = actorByKey(key);
  if (!actor) return;
  const wanted = conditionsOf(fighterOf(actor), optionsFor(actor));
  for (const condition of conditionNames()) {
    const active = wanted.includes(condition);
    if (actor.statuses.has(condition) === active) continue;
    assertLease(lease);
    await actor.toggleStatusEffect(condition, { active, overlay: condition === "dead", ...MIRROR });
  }
}

async function mirrorCombatants(
  combat: Combat.Implementation,
  keys: ReadonlySet<string>,
  lease: string,
): Promise<void> {
  const initiative = publicInitiative(world, worldEncounter(combat));
  const updates = encounterOf(combat).lineup.flatMap(({ id }) => {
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
