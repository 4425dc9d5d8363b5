import { heldBy } from "../../data/bounds.ts";
import type { Pool } from "../../../engine/fields.ts";

type Row = Record<string, unknown>;

/** What editing needs of an actor or an item. */
export interface Editable {
  system: { schema: { getField(path: string): unknown } };
  toObject(): object;
  update(changes: Row): Promise<unknown>;
}

/** Such as `system.modifiers.2.amount`. */
const IN_LIST = /^(.+)\.(\d+)\.(\w+)$/;

const queues = new WeakMap<Editable, Promise<unknown>>();

/** One edit at a time, each worked out when its turn comes: a list is written whole, so two at once would lose one. */
export function edit(document: Editable, changes: () => Row): Promise<unknown> {
  const done = (queues.get(document) ?? Promise.resolve()).then(() => document.update(changes()));
  queues.set(
    document,
    done.catch(() => undefined),
  );
  return done;
}

export function editList(document: Editable, path: string, change: (rows: Row[]) => Row[]): Promise<unknown> {
  return edit(document, () => ({ [path]: change(foundry.utils.getProperty(document.toObject(), path) as Row[]) }));
}

/** Undefined for a field that says nothing: an emptied number, or a required text left blank. */
function valueOf(control: HTMLInputElement): unknown {
  if (control.type === "checkbox") return control.checked;
  if (control.type !== "number") return control.required && !control.value.trim() ? undefined : control.value;
  if (control.value !== "") return Math.round(Number(control.value));
  // An override is emptied to go back to what the rules work out.
  return control.hasAttribute("data-override") && !control.validity.badInput ? null : undefined;
}

/** A full pool stays full when its maximum changes, and no pool is left above its maximum. */
function withPool(document: Editable, path: string, value: unknown): Row {
  if (!path.endsWith(".max") || typeof value !== "number") return { [path]: value };
  const poolPath = path.slice(0, -".max".length);
  const pool = foundry.utils.getProperty(document.toObject(), poolPath) as Pool;
  const max = heldBy(document.system.schema.getField(path.slice("system.".length)), value);
  const follows = pool.value >= Math.min(pool.max, max);
  return { [path]: max, ...(follows && { [`${poolPath}.value`]: max }) };
}

/** Saves one field and no other, so that a form which is out of date never writes over damage. */
export async function saveField(document: Editable, control: HTMLInputElement, path: string): Promise<void> {
  const value = valueOf(control);
  if (control.nodeName === "INPUT" && control.type !== "checkbox") {
    // The text is no longer being typed, so the next redraw may show what was stored.
    if (control.validity.badInput) control.value = "";
    control.defaultValue = control.value;
  }
  if (value === undefined) return;
  const [, list, index, key] = IN_LIST.exec(path) ?? [];
  const changed = (row: Row, at: number): Row => (key && at === Number(index) ? { ...row, [key]: value } : row);
  if (list) await editList(document, list, (rows) => rows.map(changed));
  else await edit(document, () => withPool(document, path, value));
}
