import type { Options } from "../engine/options.ts";
import type { MapUse } from "./encounter.ts";
import type { World, WorldEncounter } from "./world.ts";

/** The encounters that hold a fighter: those that have begun first, oldest first. */
export function encountersOf(world: World, key: string): WorldEncounter[] {
  const holding = world.encounters().filter((encounter) => encounter.combatants(key).length > 0);
  return holding.sort((a, b) => Number(b.round > 0) - Number(a.round > 0));
}

/** The encounter in which a fighter acts on these others: one that holds the most of them. */
export function sharedEncounter(world: World, key: string, others: readonly string[]): WorldEncounter | null {
  const holds = (encounter: WorldEncounter): number =>
    others.filter((other) => encounter.combatants(other).length > 0).length;
  const own = encountersOf(world, key).sort((a, b) => holds(b) - holds(a));
  return own[0] ?? (others[0] === undefined ? null : (encountersOf(world, others[0])[0] ?? null));
}

/** The key of a combatant's fighter, or blank. */
export function keyOfRow(encounter: WorldEncounter, combatant: string): string {
  return encounter.combatants().find(({ id }) => id === combatant)?.key ?? "";
}

/** The world's options, with an encounter's own order and Painful switch. */
export function optionsIn(world: World, encounter: WorldEncounter | null | undefined): Options {
  const options = world.options();
  if (!encounter) return options;
  const { order, painful } = encounter.system;
  if (order !== "world") options.order = order;
  if (painful !== "world") options.painful = painful === "on";
  return options;
}

/** How far the map counts: as an encounter has it, or else as the world does. */
export function mapUseIn(world: World, encounter: Pick<WorldEncounter, "system"> | null | undefined): MapUse {
  const own = encounter?.system.map ?? "world";
  return own === "world" ? world.setting("useMap") : own;
}
