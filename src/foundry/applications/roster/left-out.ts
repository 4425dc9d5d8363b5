import type { Fighter } from "../../../engine/fighter.ts";
import { rulesetOf } from "../../../engine/registry.ts";
import { fighterOf, storedActor, storedItems, type FighterActor } from "../../fighters.ts";
import { localize } from "../words.ts";

const MOST_NAMES = 8;

/** A fighter for a roster. What comes from the world's tables is left to be worked out again. */
export function rosterFighter(actor: FighterActor): Fighter {
  const fighter = fighterOf(actor);
  rulesetOf(fighter).forRoster?.(fighter, storedActor(actor).system);
  return fighter;
}

/** Tells the GM what a roster of these actors does not hold. */
export function leftOut(actors: readonly FighterActor[]): string {
  const items = actors
    .flatMap(storedItems)
    .filter(({ type, system }) => (type !== "weapon" && type !== "armour") || system.slot === "inventory");
  const names = [...new Set(items.map(({ name }) => name))];
  const listed = [...names.slice(0, MOST_NAMES), ...(names.length > MOST_NAMES ? ["…"] : [])].join(", ");
  const more = items.length > 0 ? localize("FRACAS.Roster.itemsLeftOut", { count: items.length, names: listed }) : "";
  return `${localize("FRACAS.Roster.leftOut")} ${more}`.trim();
}
