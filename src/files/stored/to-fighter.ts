import type { Ability } from "../../engine/ability.ts";
import { copyOf } from "../../engine/changes.ts";
import { levelFromExperience } from "../../rulesets/exp/ratings.ts";
import { BARE_RATING } from "../../rulesets/exp/tables.ts";
import type { Character, Common, Ego, Fighter, Modifier, Persona, Side, Weapon } from "../../engine/fighter.ts";
import { attribute } from "../../engine/modifiers.ts";
import { handDamageFromTable, type HandDamageRow } from "../../rulesets/pulp/hand-damage.ts";
import type { ItemType, StoredActor, StoredItem } from "./shapes.ts";

/** What a fighter takes from its world, beyond its own actor. */
export interface Surroundings {
  name: string;
  side: Side;
  handDamageTable: readonly HandDamageRow[];
}

const NO_ARMOUR = { rating: BARE_RATING, restrictiveness: 0 };

export function itemsOfType<Type extends ItemType>(items: readonly StoredItem[], type: Type): StoredItem<Type>[] {
  return items.filter((item) => item.type === type) as StoredItem<Type>[];
}

/** An item does nothing while it is in the inventory, or while there are none of it. */
export function inUse({ system }: StoredItem): boolean {
  return !("slot" in system) || (system.slot !== "inventory" && system.quantity > 0);
}

function modifierKey(key: string): string {
  return key.trim().toLowerCase();
}

function weaponOf(item: StoredItem<"weapon">): Weapon {
  const { kind, damage, toHit, ammo, pv, hand, practised, rate } = item.system;
  const { id, name } = item;
  return {
    id,
    name,
    kind,
    damage,
    toHit,
    ammo: ammo.max > 0 ? ammo.value : null,
    pv,
    hand,
    practised,
    rate,
    stowed: !inUse(item),
  };
}

export function abilityOf({ id, name, type, system: { use } }: StoredItem<"ability" | "gear">): Ability {
  const modifiers = use.modifiers.map(({ key, amount }) => ({ key: modifierKey(key), amount }));
  return { ...copyOf(use), id, name, modifiers, consumed: type === "gear" && use.consumed };
}

function gearModifiers(item: StoredItem): Modifier[] {
  if (item.type === "archetype" || !inUse(item)) return [];
  return item.system.modifiers.map(({ key, amount }, index) => ({
    id: `${item.id}-${index}`,
    source: item.name,
    key: modifierKey(key),
    amount,
    seconds: null,
  }));
}

function commonOf({ system, items }: StoredActor, { name, side }: Surroundings): Common {
  return {
    name,
    side,
    weapons: itemsOfType(items, "weapon").map(weaponOf),
    kit: items.flatMap(({ id, system: item }) =>
      "slot" in item ? [{ id, slot: item.slot, quantity: item.quantity }] : [],
    ),
    modifiers: [...items.flatMap(gearModifiers), ...copyOf(system.modifiers)],
    body: copyOf(system.body),
    imposed: [...system.imposed],
    lifted: [...system.lifted],
    rested: system.rested,
  };
}

function egoOf({ system, items }: StoredActor<"ego">, common: Common, table: readonly HandDamageRow[]): Ego {
  const { disturbed, nutsoid, mojoFrozen, playingOn, neurosis } = system;
  const worn = itemsOfType(items, "armour").filter(inUse);
  const attributes = { ...system.attributes };
  return {
    type: "ego",
    ...common,
    attributes,
    guts: { ...system.guts },
    mojo: { ...system.mojo },
    armour: worn.reduce((sum, item) => sum + item.system.value, system.armour),
    handDamage: system.handDamage || handDamageFromTable(table, attribute({ ...common, attributes }, "meat")),
    counts: { ...system.counts },
    disturbed,
    nutsoid,
    mojoFrozen,
    playingOn,
    neurosis,
  };
}

/** The best suit and the best shield in use count. */
function armourOf(items: readonly StoredItem[]): Persona["armour"] {
  const worn = itemsOfType(items, "armour")
    .filter(inUse)
    .map((item) => item.system);
  const suits = worn.filter((item) => item.rating !== NO_ARMOUR.rating || item.restrictiveness > 0);
  const { rating, restrictiveness } = suits.sort((a, b) => b.rating - a.rating)[0] ?? NO_ARMOUR;
  return { rating, restrictiveness, shield: Math.max(0, ...worn.map((item) => item.shield)) };
}

function personaOf({ system, items }: StoredActor<"persona">, common: Common): Persona {
  const { family, ar, dyingTicks, treated } = system;
  const calling = { family, class: system.class === "none" ? null : system.class };
  return {
    type: "persona",
    ...common,
    attributes: { ...system.attributes },
    ...calling,
    level: system.level ?? levelFromExperience(calling, system.experience),
    hps: { ...system.hps },
    ar,
    armour: armourOf(items),
    dyingTicks,
    treated,
  };
}

function characterOf({ system, items }: StoredActor<"character">, common: Common): Character {
  const suits = itemsOfType(items, "armour").filter((item) => item.system.sdc.max > 0);
  return {
    type: "character",
    ...common,
    attributes: { ...system.attributes },
    level: system.level,
    hp: { ...system.hp },
    sdc: { ...system.sdc },
    attacks: system.attacks,
    bonuses: { ...system.bonuses },
    suits: suits.map((item) => ({
      id: item.id,
      ar: item.system.ar,
      sdc: { ...item.system.sdc },
      stowed: !inUse(item),
    })),
  };
}

/** The fighter that a stored actor stands for: a copy that the rules may change. Items come in their sheet's order. */
export function toFighter(actor: StoredActor, surroundings: Surroundings): Fighter {
  const common = commonOf(actor, surroundings);
  if (actor.type === "ego") return egoOf(actor, common, surroundings.handDamageTable);
  return actor.type === "persona" ? personaOf(actor, common) : characterOf(actor, common);
}
