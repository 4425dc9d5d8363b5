import { FIGHTER_TYPES } from "../rulesets/index.ts";
import type { Fighter, FighterType, Side } from "../engine/fighter.ts";
import type { Habits, StoredActor, StoredItem } from "../files/stored/shapes.ts";
import { toFighter } from "../files/stored/to-fighter.ts";
import { combatModifiers, systemForRules } from "./effects.ts";
import { setting, worldOptions } from "./settings.ts";
import type { Encounter } from "../play/encounter.ts";

export type FighterActor = Actor.Implementation;

export function isFighter(actor: Actor.Implementation | null | undefined): actor is FighterActor {
  return FIGHTER_TYPES.some((type) => type === actor?.type);
}

/** The fighters among some actors, each once. */
export function fightersAmong(actors: readonly (Actor.Implementation | null | undefined)[]): FighterActor[] {
  return [...new Set(actors.filter(isFighter))];
}

export function typeOf(actor: FighterActor): FighterType {
  return actor.type as FighterType;
}

/** Names a fighter wherever it is stored. Unlinked tokens share their actor's id, so each goes by its token's UUID. */
export function keyOf(actor: FighterActor): string {
  return (actor.token ?? actor).uuid;
}

/** The actor that a key names, or null if it has gone. Only the world's actors and tokens fight. */
export function actorByKey(key: string): FighterActor | null {
  const [kind, id = "", part, tokenId = ""] = key.split(".");
  let actor: Actor.Implementation | null | undefined;
  if (kind === "Actor" && !part) actor = game.actors.get(id);
  else if (kind === "Scene" && part === "Token") actor = game.scenes.get(id)?.tokens.get(tokenId)?.actor;
  return isFighter(actor) ? actor : null;
}

/** An actor's items in their sheet's order, with the types of what they store. */
export function storedItems(actor: FighterActor): StoredItem[] {
  const items = actor.items.filter(({ type }) => type !== "condition") as unknown as StoredItem[];
  return items.sort((a, b) => a.sort - b.sort || a.name.localeCompare(b.name, "en") || a.id.localeCompare(b.id, "en"));
}

export function storedActor(actor: FighterActor, system: object = actor.system): StoredActor {
  return { name: actor.name, type: actor.type, system, items: storedItems(actor) } as unknown as StoredActor;
}

function commonSystem(actor: FighterActor): StoredActor["system"] {
  return actor.system as unknown as StoredActor["system"];
}

export function habitsOf(actor: FighterActor): Habits {
  return commonSystem(actor).habits;
}

export function sideOf(actor: FighterActor): Side {
  const { side } = commonSystem(actor);
  if (side !== "auto") return side;
  return actor.hasPlayerOwner ? "players" : "referee";
}

export function isFoe(actor: FighterActor, other: FighterActor): boolean {
  return sideOf(other) !== sideOf(actor);
}

export function nameOf(actor: FighterActor): string {
  return actor.token?.name ?? actor.name;
}

/** A fresh copy of the fighter that an actor stands for. */
export function fighterOf(actor: FighterActor): Fighter {
  const surroundings = { name: nameOf(actor), side: sideOf(actor), handDamageTable: setting("handDamageTable") };
  const fighter = toFighter(storedActor(actor, systemForRules(actor)), surroundings);
  fighter.modifiers.push(...combatModifiers(actor, fighter, worldOptions));
  return fighter;
}

export function encounterOf(combat: Combat.Implementation): Encounter {
  return combat.system as unknown as Encounter;
}

/** The key of a combatant's fighter, or null if its actor has gone. */
export function combatantKey({ actor }: Combatant.Implementation): string | null {
  return isFighter(actor) ? keyOf(actor) : null;
}

export function combatantsOf(combat: Combat.Implementation, key: string): Combatant.Implementation[] {
  const id = key.slice(key.lastIndexOf(".") + 1);
  return combat.combatants.filter((each) => (each.tokenId === id || each.actorId === id) && combatantKey(each) === key);
}

/** A fighter's own token, or else its token in this encounter, or else in the scene in view. */
export function tokenIn(actor: FighterActor, encounter = ""): TokenDocument.Implementation | undefined {
  const combat = game.combats.get(encounter);
  const [combatant] = combat && !actor.token ? combatantsOf(combat, keyOf(actor)) : [];
  return actor.token ?? combatant?.token ?? game.scenes.current?.tokens.find((token) => token.actor === actor);
}

/** Every fighter in the world: unlinked tokens in every scene, then the actors. */
export function allFighters(): FighterActor[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter((token) => !token.actorLink));
  return [...tokens.map((token) => token.actor), ...game.actors.contents].filter(isFighter);
}
