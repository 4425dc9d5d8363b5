import { changesBetween, type Json } from "../../engine/changes.ts";
import { fieldAt, toStored, type Fields } from "../../engine/fields.ts";
import { newFighter } from "../../engine/fighter-fields.ts";
import type { Fighter, FighterType } from "../../engine/fighter.ts";
import { WEAPON_FIELDS, type Weapon } from "../../engine/items.ts";
import { rulesetOf } from "../../engine/registry.ts";
import { RULESET_OF } from "../../rulesets/index.ts";
import type { ActorSystems, ItemSystems, ItemType } from "./shapes.ts";

export type NewItem = {
  [Type in ItemType]: { name: string; type: Type; sort: number; system: Partial<ItemSystems[Type]> };
}[ItemType];

/** Data for `Actor.create`. What it leaves out takes the data model's default. */
export interface NewActor {
  name: string;
  type: Fighter["type"];
  system: Partial<ActorSystems[Fighter["type"]]>;
  items: NewItem[];
}

/** Updates by path, for an actor and for its items by id. */
export interface ActorUpdates {
  actor: Record<string, Json>;
  items: Record<string, Record<string, Json>>;
}

function weaponItem(weapon: Weapon, owner: Fighter): NewItem {
  const system = { ruleset: RULESET_OF[owner.type], slot: weapon.stowed ? "inventory" : "wielded" } as const;
  return { name: weapon.name, type: "weapon", sort: 0, system: { ...system, ...toStored(WEAPON_FIELDS, weapon) } };
}

function armourItems(fighter: Fighter, name: string): NewItem[] {
  const { id, armour } = rulesetOf(fighter);
  return armour.items(fighter).map((system) => ({ name, type: "armour", sort: 0, system: { ruleset: id, ...system } }));
}

/** An exported fighter's standing modifiers came from items, so one item for each source carries them again. */
function modifierItems({ modifiers, type }: Fighter): NewItem[] {
  const standing = modifiers.filter((modifier) => modifier.seconds === null);
  return [...new Set(standing.map(({ source, key }) => source || key))].map((name) => {
    const own = standing.filter(({ source, key }) => (source || key) === name);
    const system = { ruleset: RULESET_OF[type], modifiers: own.map(({ key, amount }) => ({ key, amount })) };
    return { name, type: "gear", sort: 0, system };
  });
}

/** What fights leave on an actor, apart from its pools, as it stands on a new one. */
export function unscathed(type: FighterType): object {
  const stateFields = Object.entries(rulesetOf({ type }).fields).filter(([, field]) => field.state);
  return toStored(Object.fromEntries(stateFields), newFighter(type, ""));
}

/** An actor that stands for this fighter. */
export function toNewActor(fighter: Fighter, armourName: string): NewActor {
  const items = [
    ...fighter.weapons.map((weapon) => weaponItem(weapon, fighter)),
    ...armourItems(fighter, armourName),
    ...modifierItems(fighter),
  ].map((item, index) => ({ ...item, sort: (index + 1) * 1000 }));
  return { name: fighter.name, type: fighter.type, system: toStored(rulesetOf(fighter).fields, fighter), items };
}

/** The stored path and value for a change at `path`. A list is written whole, and so is a value stored in another form. */
function writeFor(fields: Fields, plain: object, path: readonly string[]): [path: string, value: Json] | null {
  const keys: string[] = [];
  for (const key of path) {
    keys.push(key);
    const field = fieldAt(fields, keys);
    if (!field || field.only) return null;
    if (field.kind === "group" && !field.stored) continue;
    if (field.stored?.part) keys.push(field.stored.part);
    break;
  }
  const value = keys.reduce<unknown>((holder, key) => Reflect.get(holder as object, key), toStored(fields, plain));
  return [`system.${keys.join(".")}`, value as Json];
}

/** The writes that take an actor from one state of its fighter to another. */
export function updatesBetween(before: Fighter, after: Fighter): ActorUpdates {
  const updates: ActorUpdates = { actor: {}, items: {} };
  const { fields } = rulesetOf(after);
  for (const { path } of changesBetween(before, after)) {
    const [first = "", id = "", ...rest] = path;
    const field = fields[first];
    // A list that the actor does not store is a list of its items.
    if (field?.only && field.kind === "list" && field.entry.kind === "group") {
      const item = (Reflect.get(after, first) as { id: string }[]).find((entry) => entry.id === id);
      const write = item && rest.length > 0 && writeFor(field.entry.fields, item, rest);
      if (write) (updates.items[id] ??= {})[write[0]] = write[1];
    } else {
      const write = writeFor(fields, after, path);
      if (write) updates.actor[write[0]] = write[1];
    }
  }
  return updates;
}
