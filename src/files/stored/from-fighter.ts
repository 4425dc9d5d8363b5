import { changesBetween, copyOf, type Json } from "../../engine/changes.ts";
import { NEW_FIGHTER } from "../../engine/create.ts";
import { BARE_RATING } from "../../rulesets/exp/tables.ts";
import type { Fighter, FighterType, Weapon } from "../../engine/fighter.ts";
import { STATE_KEYS } from "../fighter-keys.ts";
import { RULESET_OF, type ActorSystems, type ItemSystems, type ItemType } from "./shapes.ts";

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

function weaponItem(
  { name, kind, damage, toHit, ammo, pv, hand, practised, rate, stowed }: Weapon,
  owner: Fighter,
): NewItem {
  const shots = { value: ammo ?? 0, max: ammo === null ? 0 : Math.max(1, ammo) };
  const slot = stowed ? "inventory" : "wielded";
  const ruleset = RULESET_OF[owner.type];
  return {
    name,
    type: "weapon",
    sort: 0,
    system: { ruleset, slot, kind, damage, toHit, ammo: shots, pv, hand, practised, rate },
  };
}

function armourItems(fighter: Fighter, name: string): NewItem[] {
  const item = (system: Partial<ItemSystems["armour"]>): NewItem => ({
    name,
    type: "armour",
    sort: 0,
    system: { ruleset: RULESET_OF[fighter.type], ...system },
  });
  if (fighter.type === "ego") return [];
  if (fighter.type === "character") {
    return fighter.suits.map(({ ar, sdc, stowed }) => item({ ar, sdc, slot: stowed ? "inventory" : "worn" }));
  }
  const { rating, restrictiveness, shield } = fighter.armour;
  return rating === BARE_RATING && restrictiveness === 0 && shield === 0 ? [] : [item(fighter.armour)];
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

function timedModifiers(fighter: Fighter): Fighter["modifiers"] {
  return fighter.modifiers.filter((modifier) => modifier.seconds !== null);
}

function systemOf(fighter: Fighter): NewActor["system"] {
  const { side, body, imposed, lifted, rested } = fighter;
  const common = { side, body, imposed, lifted, rested, modifiers: timedModifiers(fighter) };
  if (fighter.type === "ego") {
    const { attributes, guts, mojo, armour, counts, disturbed, nutsoid, mojoFrozen, playingOn, neurosis } = fighter;
    const handDamage = fighter.handDamage ?? "";
    return {
      ...common,
      attributes,
      guts,
      mojo,
      armour,
      handDamage,
      counts,
      disturbed,
      nutsoid,
      mojoFrozen,
      playingOn,
      neurosis,
    };
  }
  if (fighter.type === "persona") {
    const { attributes, family, level, hps, ar, dyingTicks, treated } = fighter;
    return {
      ...common,
      attributes,
      family,
      class: fighter.class ?? "none",
      level: level === 1 ? null : level,
      hps,
      ar,
      dyingTicks,
      treated,
    };
  }
  const { attributes, level, hp, sdc, attacks, bonuses } = fighter;
  return { ...common, attributes, level, hp, sdc, attacks, bonuses };
}

/** What fights leave on an actor, apart from its pools, as it stands on a new one. */
export function unscathed(type: FighterType): object {
  const entries = Object.entries(systemOf(NEW_FIGHTER[type]("")));
  return Object.fromEntries(entries.filter(([key]) => key === "body" || key in STATE_KEYS[type]));
}

/** An actor that stands for this fighter. */
export function toNewActor(fighter: Fighter, armourName: string): NewActor {
  const items = [
    ...fighter.weapons.map((weapon) => weaponItem(weapon, fighter)),
    ...armourItems(fighter, armourName),
    ...modifierItems(fighter),
  ].map((item, index) => ({ ...item, sort: (index + 1) * 1000 }));
  return copyOf({ name: fighter.name, type: fighter.type, system: systemOf(fighter), items });
}

/** Where the parts of a fighter that live on items are stored. */
const ITEM_PATHS: Record<string, string> = {
  "weapons.ammo": "system.ammo.value",
  "suits.sdc.value": "system.sdc.value",
  "kit.slot": "system.slot",
  "kit.quantity": "system.quantity",
};

/** The writes that take an actor from one state of its fighter to another. Lists are written whole. */
export function updatesBetween(before: Fighter, after: Fighter): ActorUpdates {
  const updates: ActorUpdates = { actor: {}, items: {} };
  const lists = {
    modifiers: timedModifiers(after),
    imposed: after.imposed,
    lifted: after.lifted,
    "body.wounds": after.body.wounds,
  };
  for (const { path, to = null } of changesBetween(before, after)) {
    const [first = "", id = "", ...rest] = path;
    const itemPath = ITEM_PATHS[[first, ...rest].join(".")];
    const dotted = path.join(".");
    const list = Object.entries(lists).find(([name]) => dotted.startsWith(`${name}.`));
    if (itemPath) (updates.items[id] ??= {})[itemPath] = to;
    else if (list) updates.actor[`system.${list[0]}`] = copyOf(list[1]) as unknown as Json;
    else updates.actor[`system.${dotted}`] = to;
  }
  return updates;
}
