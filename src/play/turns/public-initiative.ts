import { isByMelee, isBySide } from "../../engine/order.ts";
import { refOf } from "../secrecy.ts";
import type { World, WorldEncounter } from "../world.ts";
import { orderOf } from "./turn-state.ts";

function hasSecretFighter(world: World, encounter: WorldEncounter): boolean {
  if (world.setting("revealArmour")) return false;
  return encounter.combatants().some(({ key }) => {
    const actor = world.actor(key ?? "");
    return actor && refOf(world, actor, encounter).npc;
  });
}

/**
 * By combatant: the number that other trackers show to everyone and may sort by, highest first. A tie or a delay goes a
 * hundredth below the number before it, which says nothing of the bonus or Brawl that broke the tie. Where the order
 * has no numbers, or they would give away an NPC's attributes, the places count down to 1 instead.
 */
export function publicInitiative(world: World, encounter: WorldEncounter): Map<string, number> {
  const order = orderOf(world, encounter);
  const byPlace = isBySide(order) || (!isByMelee(order) && hasSecretFighter(world, encounter));
  const placed = encounter.system.lineup.filter(({ value }) => value !== null);
  let hundredths = Infinity;
  return new Map(
    placed.map(({ id, value }, index) => {
      hundredths = Math.min(hundredths - 1, Math.round(100 * (value ?? 0)));
      return [id, byPlace ? placed.length - index : hundredths / 100];
    }),
  );
}
