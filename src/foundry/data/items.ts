import { ABILITY_KINDS, RULESETS } from "../../files/stored/shapes.ts";
import { ABILITY_EFFECTS, ABILITY_POOLS, ABILITY_ROLLS, LIMBS } from "../../engine/ability.ts";
import { BARE_RATING } from "../../rulesets/exp/tables.ts";
import { HANDS, PERSONA_ATTRIBUTES, SLOTS, WEAPON_KINDS, type Slot } from "../../engine/fighter.ts";
import { CHARACTER_KEYS } from "../../rulesets/painful/generation.ts";
import { ARCHETYPE_KEYS } from "../../rulesets/pulp/generation.ts";
import { callingSchema, trainingSchema } from "./archetype-fields.ts";
import { StoredModel } from "./base-model.ts";
import { bookkeeping, choice, flag, html, numbers, pool, signed, text, whole } from "./fields.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

export const MOST_TURNS = 30;
export const HIGHEST_RATE = 10;
const MOST_ADDED = 1000;

const modifiers = () => new ArrayField(new SchemaField({ key: text(), amount: signed() }));

const itemSchema = () => ({ ...bookkeeping(), description: html(), ruleset: choice(RULESETS), modifiers: modifiers() });

const carriedSchema = (slot: Slot) => ({ ...itemSchema(), slot: choice(SLOTS, slot), quantity: whole(1) });

const use = (roll: (typeof ABILITY_ROLLS)[number]) =>
  new SchemaField({
    roll: choice(ABILITY_ROLLS, roll),
    value: signed(roll === "skill" ? 50 : 0),
    limb: choice(LIMBS),
    cost: whole(0),
    consumed: flag(),
    turns: whole(1, 1, MOST_TURNS),
    dodgeable: flag(),
    armourCounts: flag(),
    effect: choice(ABILITY_EFFECTS),
    pool: choice(ABILITY_POOLS),
    amount: text("0"),
    treats: flag(),
    modifiers: modifiers(),
    seconds: whole(0),
  });

/** Formulas are plain text here and are read when used: a stored item that fails validation would vanish. */
const weaponSchema = () => ({
  ...carriedSchema("wielded"),
  kind: choice(WEAPON_KINDS),
  damage: text("0"),
  toHit: signed(),
  ammo: pool(0, 0, 0),
  reloadsFrom: text(),
  pv: whole(4),
  hand: choice(HANDS),
  practised: flag(true),
  rate: whole(1, 1, HIGHEST_RATE),
  area: flag(),
});

const armourSchema = () => ({
  ...carriedSchema("worn"),
  value: whole(0),
  rating: whole(BARE_RATING),
  restrictiveness: whole(0),
  shield: whole(0),
  ar: whole(0),
  sdc: pool(0, 0, 0),
});

const gearSchema = () => ({ ...carriedSchema("equipped"), use: use("none") });

const abilitySchema = () => ({ ...itemSchema(), kind: choice(ABILITY_KINDS), use: use("skill") });

const archetypeSchema = () => ({
  ...bookkeeping(),
  description: html(),
  ruleset: choice(RULESETS),
  multipliers: numbers(ARCHETYPE_KEYS, () => whole(7, 1, 9)),
  ...callingSchema(),
  robot: numbers([...PERSONA_ATTRIBUTES, "hps"], () => whole(10, 1)),
  plus: numbers(CHARACTER_KEYS, () => whole(0, -MOST_ADDED, MOST_ADDED)),
  ...trainingSchema(),
});

export class WeaponModel extends StoredModel<ReturnType<typeof weaponSchema>, Item.Implementation> {
  static override readonly kind = "weapon";

  static override defineSchema(): ReturnType<typeof weaponSchema> {
    return weaponSchema();
  }
}

export class ArmourModel extends StoredModel<ReturnType<typeof armourSchema>, Item.Implementation> {
  static override readonly kind = "armour";

  static override defineSchema(): ReturnType<typeof armourSchema> {
    return armourSchema();
  }
}

export class GearModel extends StoredModel<ReturnType<typeof gearSchema>, Item.Implementation> {
  static override readonly kind = "gear";

  static override defineSchema(): ReturnType<typeof gearSchema> {
    return gearSchema();
  }
}

export class AbilityModel extends StoredModel<ReturnType<typeof abilitySchema>, Item.Implementation> {
  static override readonly kind = "ability";

  static override defineSchema(): ReturnType<typeof abilitySchema> {
    return abilitySchema();
  }
}

export class ArchetypeModel extends StoredModel<ReturnType<typeof archetypeSchema>, Item.Implementation> {
  static override readonly kind = "archetype";

  static override defineSchema(): ReturnType<typeof archetypeSchema> {
    return archetypeSchema();
  }
}

export const ITEM_MODELS = {
  weapon: WeaponModel,
  armour: ArmourModel,
  gear: GearModel,
  ability: AbilityModel,
  archetype: ArchetypeModel,
};
