import { builtInRow, GIVEN_TABLE, isReservedName, type Given, type GivenRow } from "../engine/condition-rows.ts";
import { actorByKey, isFighter, keyOf } from "./fighters.ts";

/* The conditions that can be given in this world. */

/** Those that come with the system. This is read before any module adds to the table. */
export const BUILT_IN_CONDITIONS: readonly string[] = Object.keys(GIVEN_TABLE);

export function conditionRow(name: string): GivenRow | undefined {
  return Object.hasOwn(GIVEN_TABLE, name) && !isReservedName(name) ? builtInRow(name) : undefined;
}

/** Every row that can be given, the built-in ones first. */
export function conditionRows(): GivenRow[] {
  return Object.keys(GIVEN_TABLE).flatMap((name) => conditionRow(name) ?? []);
}

export function givenTo(actor: Actor.Implementation): readonly Given[] {
  return (actor.system as { given?: Given[] }).given ?? [];
}

/**
 * The keys of those whom a fighter holds. Looking through every scene would build every token's actor, so it looks
 * among the world's actors, the encounters, the holder's own scene and the scenes in use.
 */
export function heldBy(holder: string): string[] {
  const viewed = game.users.contents.map(({ viewedScene }) => game.scenes.get(viewedScene ?? ""));
  const scenes = new Set([actorByKey(holder)?.token?.parent, game.scenes.active, ...viewed]);
  const placed = [
    ...game.combats.contents.flatMap(({ combatants }) => combatants.contents),
    ...[...scenes].flatMap((scene) => scene?.tokens.contents ?? []),
  ];
  const held = [...game.actors, ...placed.map(({ actor }) => actor)]
    .filter(isFighter)
    .filter((actor) => givenTo(actor).some((given) => given.holder === holder));
  return [...new Set(held.map(keyOf))];
}
