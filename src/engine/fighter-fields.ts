import { copyOf } from "./changes.ts";
import { GIVEN_LIST } from "./condition-rows.ts";
import {
  choice,
  counter,
  decimal,
  defaultsOf,
  group,
  list,
  orNull,
  plainOnly,
  rowName,
  signed,
  state,
} from "./fields.ts";
import { storedAs, text, whole, type Field, type Plain } from "./fields.ts";
import type { Fighter, FighterOfType, FighterType } from "./fighter.ts";
import { KIT_FIELDS, newWeapon, WEAPON_FIELDS, type Weapon } from "./items.ts";
import { CONDITION_TABLE, rulesetOf } from "./registry.ts";

export const SIDES = ["players", "referee"] as const;
/** `auto` is the players' side for an actor that a player owns. */
export const SIDE_CHOICES = ["auto", ...SIDES] as const;

const seconds = whole(0, 0, Number.MAX_SAFE_INTEGER);
const conditions = state(list(rowName(CONDITION_TABLE, "bleeding")));

const MODIFIER_FIELDS = {
  id: text(),
  /** The name of the item, ability or effect that it comes from, which breakdowns show. */
  source: text(),
  /** An attribute, the name of an ability or one of `COMBAT_FIGURES`, in lower case. */
  key: text(),
  amount: signed(),
  /** How long it has left, or null while its source is in use. */
  seconds: orNull(seconds),
};

/** A change to an attribute, a figure of combat or, by its name, an ability. */
export interface Modifier extends Plain<typeof MODIFIER_FIELDS> {}

/** The fields that every ruleset's fighter begins with. `body` holds its wounds. */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- The declarations are the type.
export function commonFields<Body>(body: Field<Body>) {
  return {
    name: plainOnly(text()),
    side: storedAs(choice(SIDES), {
      field: choice(SIDE_CHOICES),
      read: (side) => (side === "auto" ? "referee" : side),
      write: (side) => side,
    }),
    weapons: plainOnly(list(group(WEAPON_FIELDS))),
    kit: plainOnly(list(group(KIT_FIELDS))),
    /** An actor stores only the timed ones. The others come from its items. */
    modifiers: state(
      storedAs(list(group(MODIFIER_FIELDS)), {
        field: list(group({ ...MODIFIER_FIELDS, seconds })),
        read: (timed) => timed,
        write: (all) => all.flatMap((each) => (each.seconds === null ? [] : [{ ...each, seconds: each.seconds }])),
      }),
    ),
    body: state(body),
    /** Conditions that the GM has set, whatever the pools say. */
    imposed: conditions,
    /** Conditions that the GM has cleared, until the next harm. */
    lifted: conditions,
    /** Seconds of unbroken rest while hurt. */
    rested: counter(seconds),
    /** The conditions that it has been given, in that order. */
    given: state(GIVEN_LIST),
    /** Metres in two seconds. Null to go by its ruleset. */
    move: orNull(decimal()),
    /** The percentage of its life pool below which a fighter that plays itself leaves the fight. */
    morale: whole(0, 0, 100),
  };
}

const AVERAGES: Partial<Record<FighterType, Fighter>> = {};

function averageOf(type: FighterType): Fighter {
  return (AVERAGES[type] ??= { type, ...defaultsOf(rulesetOf({ type }).fields) } as Fighter);
}

/** An average fighter of this type. */
export function newFighter<Type extends FighterType>(type: Type, name: string): FighterOfType<Type> {
  return Object.assign(copyOf(averageOf(type)), { name }) as FighterOfType<Type>;
}

/** Gives a value its own copy of each default whose key it lacks. */
function fillIn<Value extends object>(value: Value, defaults: Value): Value {
  for (const key in defaults) if (!(key in value)) value[key] = copyOf(defaults[key]);
  return value;
}

const AVERAGE_WEAPON = newWeapon("");

/** Gives a weapon that an earlier release made the fields that it lacks. */
export function upToDateWeapon(weapon: Weapon): Weapon {
  return fillIn(weapon, AVERAGE_WEAPON);
}

/** Gives a fighter that an earlier release made the fields that it lacks. */
export function upToDate<Own extends Fighter>(fighter: Own): Own {
  fighter.weapons.forEach(upToDateWeapon);
  return fillIn(fighter, averageOf(fighter.type) as Own);
}
