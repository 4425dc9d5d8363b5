import { HABIT_CHOICES, SIDE_CHOICES } from "../../files/stored/shapes.ts";
import { BODY_ATTRIBUTES, CONDITIONS, EGO_ATTRIBUTES, PERSONA_ATTRIBUTES } from "../../engine/fighter.ts";
import { LOCATIONS } from "../../rulesets/painful/body/locations.ts";
import { WOUND_KINDS } from "../../rulesets/painful/body/wounds.ts";
import { callingSchema, trainingSchema } from "./archetype-fields.ts";
import { StoredModel } from "./base-model.ts";
import { bookkeeping, choice, flag, html, LARGEST, numbers, override, pool, signed, text, whole } from "./fields.ts";

const { ArrayField, SchemaField } = foundry.data.fields;

const YEARS = Number.MAX_SAFE_INTEGER;

const bodySchema = () => ({
  wounds: new ArrayField(
    new SchemaField({
      id: text(),
      kind: choice(WOUND_KINDS),
      location: choice(LOCATIONS),
      damage: whole(1),
      treated: flag(),
      melees: whole(0),
      seconds: whole(0),
    }),
  ),
  pain: numbers(BODY_ATTRIBUTES, () => whole(0)),
  sdcTaken: numbers(LOCATIONS, () => whole(0)),
  hpTaken: numbers(LOCATIONS, () => whole(0)),
  eyesLost: whole(0, 0, 2),
  iqLost: whole(0),
  shockComa: flag(),
});

const commonSchema = () => ({
  ...bookkeeping(),
  side: choice(SIDE_CHOICES),
  notes: html(),
  habits: new SchemaField({
    defence: choice(HABIT_CHOICES.defence),
    rollWithBlow: flag(),
    aim: choice(HABIT_CHOICES.aim),
    pain: choice(HABIT_CHOICES.pain),
    recovery: choice(HABIT_CHOICES.recovery),
  }),
  body: new SchemaField(bodySchema()),
  modifiers: new ArrayField(
    new SchemaField({ id: text(), source: text(), key: text(), amount: signed(), seconds: whole(0, 0, YEARS) }),
  ),
  imposed: new ArrayField(choice(CONDITIONS)),
  lifted: new ArrayField(choice(CONDITIONS)),
  rested: whole(0, 0, YEARS),
});

const egoSchema = () => ({
  ...commonSchema(),
  attributes: numbers(EGO_ATTRIBUTES, () => whole(50)),
  guts: pool(40, -LARGEST, 1),
  mojo: pool(40, -LARGEST, 1),
  armour: whole(0),
  handDamage: text(),
  evolution: whole(0),
  archetype: text(),
  counts: numbers(["guts", "mojo"], () => whole(0)),
  disturbed: whole(0),
  nutsoid: flag(),
  mojoFrozen: flag(),
  playingOn: flag(),
  neurosis: whole(0, 0, 10),
});

const personaSchema = () => ({
  ...commonSchema(),
  attributes: numbers(PERSONA_ATTRIBUTES, () => whole(10)),
  ...callingSchema(),
  experience: whole(0, 0, 1000 * LARGEST),
  level: override(1),
  hps: pool(30, -LARGEST, 0),
  ar: override(),
  dyingTicks: whole(0),
  treated: flag(),
});

const characterSchema = () => ({
  ...commonSchema(),
  attributes: numbers(BODY_ATTRIBUTES, () => whole(10)),
  level: whole(1, 1),
  hp: pool(20, -LARGEST, 1),
  sdc: pool(20, 0, 0),
  ...trainingSchema(),
  archetype: text(),
});

export class EgoModel extends StoredModel<ReturnType<typeof egoSchema>, Actor.Implementation> {
  static override readonly kind = "ego";

  static override defineSchema(): ReturnType<typeof egoSchema> {
    return egoSchema();
  }
}

export class PersonaModel extends StoredModel<ReturnType<typeof personaSchema>, Actor.Implementation> {
  static override readonly kind = "persona";

  static override defineSchema(): ReturnType<typeof personaSchema> {
    return personaSchema();
  }
}

export class CharacterModel extends StoredModel<ReturnType<typeof characterSchema>, Actor.Implementation> {
  static override readonly kind = "character";

  static override defineSchema(): ReturnType<typeof characterSchema> {
    return characterSchema();
  }
}

export const ACTOR_MODELS = { ego: EgoModel, persona: PersonaModel, character: CharacterModel };
