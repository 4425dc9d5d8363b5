import * as v from "valibot";
import type { Fighter } from "../engine/fighter.ts";
import type { Fight } from "./fight.ts";
import { inside } from "./format-error.ts";
import { amount, fields, isFileObject, listOf, mustBe, read, shape, text, type FileObject } from "./schemas.ts";
import { toNewActor } from "./stored/from-fighter.ts";
import { alike, portable } from "./write-fighter.ts";

const partly = <Entries extends v.ObjectEntries>(entries: Entries) =>
  v.looseObject(entries, mustBe("an object in { }"));

/** Only what a forecast reads of an item is checked here. On import, the data models check the rest. */
const item = partly({
  _id: v.optional(text),
  name: text,
  type: text,
  sort: v.optional(v.number(mustBe("a number"))),
  system: partly({
    ammo: v.optional(partly({ max: amount })),
    reloadsFrom: v.optional(text),
    quantity: v.optional(amount),
  }),
});

/** A fighter's `sheet`: the parts of its actor's data when the fight was exported. */
const SHEET = shape({
  type: text,
  img: v.nullable(text),
  system: fields,
  items: listOf(item),
  effects: listOf(fields),
  prototypeToken: fields,
  flags: fields,
  /** By item id, the updates that take the items back to how they were at the start. */
  atStart: v.record(v.string(), fields, mustBe("an object in { }")),
});

export type Sheet = v.InferOutput<typeof SHEET>;

/** A fighter's checked sheet, or null if it has none. Throws a `FormatError`. */
export function sheetOf({ sheets }: Fight, name: string): Sheet | null {
  return read(v.nullable(SHEET), sheets.get(name) ?? null, inside("fighters", name, "sheet"));
}

interface ActorData {
  system: object;
  items: { name: string; type: string; sort: number; system: object }[];
}

/** Changes what is stored as `was` must change to become `wanted`. A number moves by the difference, since items may add to it. */
function shifted(stored: unknown, was: unknown, wanted: unknown): unknown {
  if (alike(wanted, was)) return stored;
  if (typeof stored === "number" && typeof was === "number" && typeof wanted === "number")
    return wanted && stored + wanted - was;
  if (!isFileObject(stored) || !isFileObject(was) || !isFileObject(wanted)) return wanted;
  const changed = Object.keys(wanted).map((key) => [key, shifted(stored[key], was[key], wanted[key])]);
  return { ...stored, ...Object.fromEntries(changed) };
}

function takeFirst<Entry>(list: Entry[], matches: (entry: Entry) => boolean): Entry | undefined {
  const index = list.findIndex(matches);
  return index < 0 ? undefined : list.splice(index, 1)[0];
}

/**
 * An actor that stands for the fighter `held`, changed as little as will make it stand for `wanted`. So the file's own
 * keys decide how a fighter stands, and its sheet supplies the rest.
 */
export function fitted(actor: ActorData, held: Fighter, wanted: Fighter, armourName: string): ActorData {
  const [was, plain] = [toNewActor(portable(held), armourName), toNewActor(wanted, armourName)];
  const items = actor.items.map((own) => ({ ...own }));
  const inUse = items
    .filter(({ system }) => (system as FileObject).slot !== "inventory")
    .sort((a, b) => a.sort - b.sort);
  for (const before of was.items) {
    const after = takeFirst(plain.items, ({ type, name }) => type === before.type && name === before.name);
    // Plain gear only carries modifiers, which the sheet's own items and effects already give.
    if (before.type === "gear") continue;
    const own =
      takeFirst(inUse, ({ type, name }) => type === before.type && name === before.name) ??
      takeFirst(inUse, ({ type }) => type === before.type);
    if (own) own.system = shifted(own.system, before.system, after?.system ?? { slot: "inventory" }) as object;
  }
  const system = shifted(actor.system, was.system, plain.system) as object;
  return { ...actor, system, items: [...items, ...plain.items] };
}
