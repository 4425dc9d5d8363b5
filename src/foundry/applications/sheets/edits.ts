import type { Pool } from "../../../engine/fields.ts";
import { notify } from "../../compatibility.ts";
import { heldBy } from "../../data/bounds.ts";
import { localize, numeral } from "../words.ts";

type Row = Record<string, unknown>;

/** What editing needs of an actor or an item. */
export interface Editable {
  _source: object;
  system: { schema: { getField(path: string): unknown } };
  update(changes: Row): Promise<unknown>;
  /** Actors only. */
  modifyTokenAttribute?(attribute: string, value: number, isDelta: boolean): Promise<unknown>;
}

/** Such as `system.modifiers.2.amount`. */
const IN_LIST = /^(.+)\.(\d+)\.(\w+)$/;
/** Such as `12`, `+5`, `-3` or `=-3`. */
const POOL_TEXT = /^(=?)([+-]?)\d+(\.\d*)?$/;

const queues = new WeakMap<Editable, Promise<unknown>>();
/** By the pool's path: what a pool held before a lower maximum cut it, and what it was cut to. */
const cuts = new WeakMap<Editable, Record<string, { from: number; to: number } | undefined>>();

const fieldAt = (document: Editable, path: string): unknown =>
  document.system.schema.getField(path.replace(/^system\./, ""));
const storedAt = (document: Editable, path: string): unknown => foundry.utils.getProperty(document._source, path);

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
  return edit(document, () => ({ [path]: change(foundry.utils.deepClone(storedAt(document, path) as Row[])) }));
}

/** The path of the pool whose `value` or `max` this is, or null. */
export function poolPath(document: Editable, path: string, part: keyof Pool): string | null {
  const pool = path.slice(0, -`.${part}`.length);
  const isPool = path === `${pool}.${part}` && fieldAt(document, `${pool}.value`) && fieldAt(document, `${pool}.max`);
  return isPool ? pool : null;
}

/** A signed number is a change, which for a fighter goes on a card. Any other, or one after `=`, is the new value. */
async function savePoolValue(document: Editable, path: string, typed: string, typedOver: string): Promise<unknown> {
  const text = typed.replace(/\s/g, "").replace("−", "-");
  const [matched, sets, sign] = POOL_TEXT.exec(text) ?? [];
  if (!matched) return text && notify("warn", localize("FRACAS.Notice.notANumber"));
  const [amount, isChange] = [Math.round(Number(text.replace("=", ""))), Boolean(sign && !sets)];
  if (isChange && document.modifyTokenAttribute)
    return document.modifyTokenAttribute(path.slice("system.".length), amount, true);
  return edit(document, () => {
    // What is typed is what the sheet should show, and an Active Effect may stand between that and what is stored.
    const [shown, stored] = [foundry.utils.getProperty(document, path), storedAt(document, path)] as [Pool, Pool];
    if (!isChange && typedOver !== "" && Number(typedOver) !== shown.value)
      notify("warn", localize("FRACAS.Notice.typedOver", { from: typedOver, to: shown.value, typed: amount }));
    const added = shown.value - stored.value;
    const wanted = Math.min(isChange ? shown.value + amount : amount, shown.max + Math.max(0, added));
    return { [`${path}.value`]: wanted - added };
  });
}

/**
 * A full pool stays full when its maximum changes, and no pool is left above its maximum. A pool that is full only
 * because its maximum was lowered gets back no more than it lost, so correcting a slip heals nobody.
 */
function withMaximum(document: Editable, path: string, typed: number): Row {
  const pool = storedAt(document, path) as Pool;
  const max = heldBy(fieldAt(document, `${path}.max`), typed);
  const cut = cuts.get(document)?.[path];
  const wasCut = cut?.to === pool.value;
  const from = wasCut ? cut.from : pool.value;
  const full = !wasCut && pool.value >= pool.max;
  const to = full ? max : Math.min(from, max);
  cuts.set(document, { ...cuts.get(document), [path]: !full && to === max ? { from, to } : undefined });
  return { [`${path}.max`]: max, ...(to !== pool.value && { [`${path}.value`]: to }) };
}

function refuseNumber({ labels, min, max, step }: HTMLInputElement): undefined {
  const slots = { label: labels?.[0]?.textContent ?? "", min: numeral(Number(min)), max };
  notify("warn", localize(step === "any" ? "FRACAS.Notice.notInBounds" : "FRACAS.Notice.notWholeInBounds", slots));
}

/** Undefined for a control that says nothing: an emptied number, a refused one, or a blank name. */
function valueOf(control: HTMLInputElement, path: string, field: unknown): unknown {
  if (control.type === "checkbox") return control.checked;
  if (control.type !== "number") return path === "name" && !control.value.trim() ? undefined : control.value;
  if ("bounded" in control.dataset && !control.validity.valid) return refuseNumber(control);
  // A control may show a number in other points than it is stored in.
  const typed = Number(control.value) * Number(control.dataset.scale ?? 1);
  if (control.value !== "") return control.step === "any" ? typed : Math.round(typed);
  // An override is emptied to go back to what the rules work out.
  const { nullable } = (field ?? {}) as { nullable?: boolean };
  return nullable && !control.validity.badInput ? null : undefined;
}

/** Saves one field and no other, so that a form which is out of date never writes over damage. */
export async function saveField(document: Editable, control: HTMLInputElement, path: string): Promise<unknown> {
  const [, list, index, key] = IN_LIST.exec(path) ?? [];
  const entry = list && (fieldAt(document, list) as { element?: { fields?: Row } } | undefined)?.element;
  const value = valueOf(control, path, entry ? entry.fields?.[key ?? ""] : fieldAt(document, list ?? path));
  // A render leaves a field alone while it is typed in, so this is what it showed when the typing began.
  const typedOver = control.defaultValue;
  if (control.nodeName === "INPUT" && control.type !== "checkbox") {
    // The text is no longer being typed, so the next render may show what was stored.
    if (control.validity.badInput) control.value = "";
    control.defaultValue = control.value;
  }
  if (value === undefined) return;
  const changed = (row: Row, at: number): Row => (key && at === Number(index) ? { ...row, [key]: value } : row);
  if (list) return editList(document, list, (rows) => rows.map(changed));
  const [valueOfPool, maxOfPool] = [poolPath(document, path, "value"), poolPath(document, path, "max")];
  if (valueOfPool) return savePoolValue(document, valueOfPool, String(value), typedOver);
  return edit(document, () => (maxOfPool ? withMaximum(document, maxOfPool, Number(value)) : { [path]: value }));
}
