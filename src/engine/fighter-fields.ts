import { copyOf } from "./changes.ts";
import { choice, counter, defaultsOf, group, list, orNull, plainOnly, rowName, signed, state } from "./fields.ts";
import { storedAs, text, whole, type Field, type Plain } from "./fields.ts";
import type { Fighter, FighterOfType, FighterType } from "./fighter.ts";
import { KIT_FIELDS, WEAPON_FIELDS } from "./items.ts";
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
  /** An attribute or the name of an ability, in lower case. */
  key: text(),
  amount: signed(),
  /** How long it has left, or null while its source is in use. */
  seconds: orNull(seconds),
};

/** A change to an attribute or, by its name, to an ability. */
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
  };
}

const AVERAGES: Partial<Record<FighterType, Fighter>> = {};

/** An average fighter of this type. */
export function newFighter<Type extends FighterType>(type: Type, name: string): FighterOfType<Type> {
  const average = (AVERAGES[type] ??= { type, ...defaultsOf(rulesetOf({ type }).fields) } as Fighter);
  return Object.assign(copyOf(average), { name }) as FighterOfType<Type>;
}
