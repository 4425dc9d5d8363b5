import type { Fighter } from "../../engine/fighter.ts";
import type { Options } from "../../engine/options.ts";
import type { Order } from "../../engine/order.ts";
import * as encounters from "../../play/encounters.ts";
import * as turns from "../../play/turns/turn-state.ts";
import type { WorldEncounter } from "../../play/world.ts";
import { encounterOf, fightersAmong, keyOf, type FighterActor } from "../fighters.ts";
import { world, worldEncounter } from "../world.ts";

/* What play knows of encounters, for code that holds Foundry's documents. */

function combatOf(encounter: WorldEncounter | null | undefined): Combat.Implementation | null {
  return game.combats.get(encounter?.id ?? "") ?? null;
}

/** The encounters that hold a fighter: those that have begun first, oldest first. */
export function encountersOf(key: string): Combat.Implementation[] {
  return encounters.encountersOf(world, key).flatMap((encounter) => combatOf(encounter) ?? []);
}

/** The encounter whose clock a fighter follows, or null for world time. */
export function clockOf(key: string): Combat.Implementation | null {
  const [oldest] = encountersOf(key);
  return oldest?.started ? oldest : null;
}

export function sharedEncounter(key: string, others: readonly string[]): Combat.Implementation | null {
  return combatOf(encounters.sharedEncounter(world, key, others));
}

export function optionsIn(combat: Combat.Implementation | null | undefined): Options {
  return encounters.optionsIn(world, combat && worldEncounter(combat));
}

export function optionsFor(actor: FighterActor): Options {
  return optionsIn(encountersOf(keyOf(actor))[0]);
}

export function orderOf(combat: Combat.Implementation): Order {
  return turns.orderOf(world, worldEncounter(combat));
}

export function turnStateOf(
  combat: Combat.Implementation,
  combatantId: string,
  fighter: Fighter,
  order?: Order,
): turns.TurnState {
  return turns.turnStateOf(world, worldEncounter(combat), combatantId, fighter, order);
}

export function turnLabel(combat: Combat.Implementation): string {
  return turns.turnLabel(worldEncounter(combat));
}

/** An encounter's fighters, each once, in order of joining. */
export function fightersIn(combat: Combat.Implementation): FighterActor[] {
  const { lineup } = encounterOf(combat);
  const joined = new Map(lineup.map((place) => [place.id, place.joined]));
  const rank = ({ id }: Combatant.Implementation): number => joined.get(id ?? "") ?? Number.MAX_SAFE_INTEGER;
  const actors = combat.combatants.contents.sort((a, b) => rank(a) - rank(b)).map(({ actor }) => actor);
  return fightersAmong(actors);
}
