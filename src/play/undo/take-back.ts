import type { Card } from "../card.ts";
import type { FighterChanges } from "../../files/journal.ts";
import { applyChanges, reversed, type Change } from "../../engine/changes.ts";
import { POOLS, poolOf, type Fighter } from "../../engine/fighter.ts";
import { itemsOfType } from "../../files/stored/to-fighter.ts";
import type { Draft } from "../draft/draft.ts";
import { Recording } from "../draft/recording.ts";

/**
 * Healing that a later event has overtaken: the pool is full now, though this did not fill it. That happens when the
 * hit being healed is undone first, and taking the healing back as well would leave a hurt that nothing caused.
 */
function isOvertaken(fighter: Fighter, { path: [name, key], from, to }: Change): boolean {
  const poolName = POOLS[fighter.type].find((each) => each === name);
  const pool = poolName && key === "value" ? poolOf(fighter, poolName) : null;
  return (
    pool !== null &&
    typeof from === "number" &&
    typeof to === "number" &&
    to > from &&
    to < pool.max &&
    pool.value >= pool.max
  );
}

/** A shot that comes back after a reload has no room in the weapon. */
function spillAmmunition(draft: Draft, key: string, fighter: Fighter, changes: readonly Change[]): void {
  const items = itemsOfType(draft.world.actor(key)?.items() ?? [], "weapon");
  for (const weapon of fighter.weapons) {
    const item = items.find(({ id }) => id === weapon.id);
    if (!item || weapon.ammo === null || !changes.some(({ path }) => path[1] === weapon.id)) continue;
    weapon.ammo = Math.min(weapon.ammo, Math.max(item.system.ammo.max, item.system.ammo.value));
  }
}

/** Reverses changes on the fighters as they are now. `tidy` may then adjust each, as part of the same record. */
export function takeBackChanges(
  draft: Draft,
  id: string,
  changed: readonly FighterChanges[],
  home: string,
  tidy?: typeof spillAmmunition,
): void {
  const recording = new Recording(draft, id);
  for (const { key, changes } of [...changed].reverse()) {
    const fighter = changes.length > 0 ? recording.fighter(key) : null;
    if (!fighter) continue;
    applyChanges(fighter, reversed(changes.filter((change) => !isOvertaken(fighter, change))));
    tidy?.(draft, key, fighter, changes);
  }
  recording.close({ undo: true, home });
}

/** Undoes a card: its changes, the actions that it spent, and its open questions. It keeps its dice. */
export function takeBack(draft: Draft, id: string, card: Card): void {
  takeBackChanges(draft, id, card.fighters, card.encounter, spillAmmunition);
  draft.encounter(card.encounter)?.refund(({ record }) => record === id);
  for (const part of card.parts) part.question = null;
  card.status = "undone";
}
