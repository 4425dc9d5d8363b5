import { builtInRow, GIVEN_TABLE, isReservedName, type Given, type GivenRow } from "../engine/condition-rows.ts";
import { isDead } from "../engine/conditions.ts";
import { rowNameOf, rowOfItem, systemOfRow, type ConditionItem } from "../files/stored/condition-item.ts";
import { conditionName } from "./applications/words.ts";
import { actorByKey, fighterOf, fightersAmong, keyOf } from "./fighters.ts";

/* The conditions that can be given in this world. */

/** Those that come with the system. This is read before any module adds to the table. */
export const BUILT_IN_CONDITIONS: readonly string[] = Object.keys(GIVEN_TABLE);

export function isConditionItem(item: Item.Implementation): boolean {
  return item.type === "condition";
}

export function asCondition(item: Item.Implementation): ConditionItem {
  return item as unknown as ConditionItem;
}

/** Modules may ask before the world's items have loaded. */
export function conditionItems(): Item.Implementation[] {
  return (game.items as typeof game.items | undefined)?.filter(isConditionItem) ?? [];
}

function itemNamed(name: string): ConditionItem | undefined {
  return conditionItems()
    .map(asCondition)
    .find((item) => rowNameOf(item.name) === name);
}

/** The world's own item of this name, or else the row in `CONFIG.FRACAS.givenConditions`. */
export function conditionRow(name: string): GivenRow | undefined {
  if (isReservedName(name)) return undefined;
  const item = itemNamed(name);
  if (item) return rowOfItem(item);
  return Object.hasOwn(GIVEN_TABLE, name) ? builtInRow(name) : undefined;
}

/** Every row that can be given: the built-in ones and modules', and then the world's own by name. */
export function conditionRows(): GivenRow[] {
  const own = conditionItems().map(({ name }) => rowNameOf(name));
  own.sort((a, b) => a.localeCompare(b, game.i18n.lang));
  return [...new Set([...Object.keys(GIVEN_TABLE), ...own])].flatMap((name) => conditionRow(name) ?? []);
}

/** The options of a list of them: what each is called, by its name. */
export function conditionChoices(): [name: string, text: string][] {
  return conditionRows().map(({ name, label }) => [name, conditionName(name, label)]);
}

/** How long a condition is given for when nobody says. Null is until it is cleared. */
export function usualSeconds(name: string): number | null {
  return itemNamed(name)?.system.seconds ?? null;
}

/** Makes items of the rows that the world lacks, such as a fight file's own. */
export async function adoptRows(rows: readonly GivenRow[]): Promise<void> {
  const fresh = rows.filter(({ name }) => !conditionRow(rowNameOf(name)));
  const data = fresh.map((row) => ({
    name: row.name,
    type: "condition",
    system: systemOfRow(row),
    ...(row.img && { img: row.img }),
  }));
  if (data.length > 0) await Item.implementation.createDocuments(data as Item.CreateData[]);
}

export function givenTo(actor: Actor.Implementation): readonly Given[] {
  return (actor.system as { given?: Given[] }).given ?? [];
}

/** `holder` and `held` are fighters' keys. */
export interface Hold {
  holder: string;
  held: string;
  condition: string;
}

/**
 * Who holds whom. Looking through every scene would build every token's actor, so it looks among the world's actors,
 * the encounters, the scenes in use and one `other`.
 */
export function holds(other?: Scene.Implementation | null): Hold[] {
  const viewed = game.users.contents.map(({ viewedScene }) => game.scenes.get(viewedScene ?? ""));
  const placed = [
    ...game.combats.contents.flatMap(({ combatants }) => combatants.contents),
    ...[...new Set([other, game.scenes.active, ...viewed])].flatMap((scene) => scene?.tokens.contents ?? []),
  ];
  const fighters = fightersAmong([...game.actors, ...placed.map(({ actor }) => actor)]);
  return fighters.flatMap((actor) =>
    givenTo(actor).flatMap(({ holder, name }) =>
      holder && !isDead(fighterOf(actor)) ? { holder, held: keyOf(actor), condition: name } : [],
    ),
  );
}

export function heldBy(holders: readonly string[]): string[] {
  const scenes = new Set(holders.map((key) => actorByKey(key)?.token?.parent));
  const own = [...scenes].flatMap((scene) => holds(scene)).filter(({ holder }) => holders.includes(holder));
  return [...new Set(own.map(({ held }) => held))];
}
