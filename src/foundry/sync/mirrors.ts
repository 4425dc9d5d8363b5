import { conditionNames, conditionsOf, isDead } from "../../engine/conditions.ts";
import { optionsFor } from "../encounters/lookup.ts";
import { actorByKey, combatantKey, encounterOf, fighterOf } from "../fighters.ts";
import { assertTerm } from "./lease.ts";
import { world, worldEncounter } from "../world.ts";
import { publicInitiative } from "../../play/turns/public-initiative.ts";

/*
 * Token icons, the defeated mark and a combatant's initiative are copies, kept for Foundry and for modules. Only a typed
 * initiative is read back, so they need no plan: the writer just makes them agree.
 */

/** Marks the writer's own updates to mirrors, in the options that every seat's hooks receive. */
export const MIRROR = { fracasMirror: true };

export function isMirrorUpdate(options: object): boolean {
  return "fracasMirror" in options;
}

async function mirrorConditions(key: string, term: string): Promise<void> {
  const actor = actorByKey(key);
  if (!actor) return;
  const wanted = conditionsOf(fighterOf(actor), optionsFor(actor));
  for (const condition of conditionNames()) {
    const active = wanted.includes(condition);
    if (actor.statuses.has(condition) === active) continue;
    assertTerm(term);
    await actor.toggleStatusEffect(condition, { active, overlay: condition === "dead", ...MIRROR });
  }
}

async function mirrorCombatants(combat: Combat.Implementation, keys: ReadonlySet<string>, term: string): Promise<void> {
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
  assertTerm(term);
  if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates, { turnEvents: false, ...MIRROR });
}

/** Brings the mirrors of these fighters, and of every encounter's order, up to date. */
export async function updateMirrors(keys: ReadonlySet<string>, term: string): Promise<void> {
  for (const key of keys) await mirrorConditions(key, term);
  for (const combat of game.combats.contents) await mirrorCombatants(combat, keys, term);
}
