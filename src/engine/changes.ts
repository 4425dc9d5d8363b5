import { fieldAt } from "./fields.ts";
import type { Fighter } from "./fighter.ts";
import { rulesetOf } from "./registry.ts";

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

/**
 * One difference in a fighter. In `path`, an entry of a list stands by its id (a condition by its name), and a missing
 * `from` or `to` means that the entry came or went.
 */
export interface Change {
  path: string[];
  from?: Json;
  to?: Json;
  /** Where in its list the entry stands. */
  at?: number;
}

type Container = Json[] | { [key: string]: Json };

/** Anything deeper may hold itself, which JSON refuses with a clear error. */
const DEEPEST = 64;

function throughJson(value: unknown): unknown {
  const text = JSON.stringify(value);
  return text && JSON.parse(text);
}

function copied(value: unknown, depth: number): unknown {
  if (typeof value === "string" || typeof value === "boolean" || value === null) return value;
  // Adding 0 turns -0 into 0.
  if (Number.isFinite(value)) return (value as number) + 0;
  if (typeof value !== "object" || depth > DEEPEST) return throughJson(value);
  if (Array.isArray(value)) return [...value].map((entry) => copied(entry, depth + 1) ?? null);
  if (Object.getPrototypeOf(value) !== Object.prototype) return throughJson(value);
  const copy: Record<string, unknown> = {};
  for (const key of Object.keys(value)) {
    if (key === "__proto__" || key === "toJSON") return throughJson(value);
    const part = copied((value as typeof copy)[key], depth + 1);
    if (part !== undefined) copy[key] = part;
  }
  return copy;
}

/** A value as it would be after being written as JSON and read back. Plain data is copied without the text, for speed. */
export function copyOf<Value>(value: Value): Value {
  return copied(value, 0) as Value;
}

function isContainer(value: Json | undefined): value is Container {
  return typeof value === "object" && value !== null;
}

/** An entry with no id, such as one of a weapon's modes, is known by all that it holds. */
function idOf(entry: Json): string {
  if (!isContainer(entry) || Array.isArray(entry)) return String(entry);
  return "id" in entry ? String(entry.id) : JSON.stringify(entry);
}

function childOf(container: Container, key: string): Json | undefined {
  if (Array.isArray(container)) return container.find((entry) => idOf(entry) === key);
  return Object.hasOwn(container, key) ? container[key] : undefined;
}

/** Most of a fighter is as it was, and this finds that out without building paths or ids. */
function same(before: Json | undefined, after: Json | undefined): boolean {
  if (!isContainer(before) || !isContainer(after)) return before === after;
  const [old, now] = [before, after] as [Record<string, Json>, Record<string, Json>];
  const keys = Object.keys(now);
  return keys.length === Object.keys(old).length && keys.every((key) => same(old[key], now[key]));
}

function compare(before: Json | undefined, after: Json | undefined, path: string[], changes: Change[]): void {
  if (same(before, after)) return;
  if (Array.isArray(before) && Array.isArray(after)) {
    for (let at = before.length - 1; at >= 0; at -= 1) {
      const from = before[at] ?? null;
      const kept = childOf(after, idOf(from));
      if (kept === undefined) changes.push({ path: [...path, idOf(from)], from: copyOf(from), at });
      else compare(from, kept, [...path, idOf(from)], changes);
    }
    after.forEach((to, at) => {
      if (childOf(before, idOf(to)) === undefined) changes.push({ path: [...path, idOf(to)], to: copyOf(to), at });
    });
  } else if (isContainer(before) && isContainer(after)) {
    for (const key of Object.keys(after)) compare(childOf(before, key), childOf(after, key), [...path, key], changes);
  } else changes.push({ path, from: before, to: after });
}

/** What really changed between two states of one fighter. */
export function changesBetween(before: Fighter, after: Fighter): Change[] {
  const changes: Change[] = [];
  compare(before as unknown as Json, after as unknown as Json, [], changes);
  return changes;
}

export function reversed(changes: readonly Change[]): Change[] {
  return changes.map(({ path, from, to, at }) => copyOf({ path, from: to, to: from, at })).reverse();
}

function parentOf(fighter: Fighter, path: readonly string[]): Container | null {
  let node: Json | undefined = fighter as unknown as Json;
  for (const key of path.slice(0, -1)) node = isContainer(node) ? childOf(node, key) : undefined;
  return isContainer(node) ? node : null;
}

/**
 * Applies changes to a fighter as it is now. Numbers move by their difference, so whatever else has happened stays; a
 * change to an entry that has gone is dropped. Returns the paths that had to be held within their bounds.
 */
export function applyChanges(fighter: Fighter, changes: readonly Change[]): string[][] {
  const moved: string[][] = [];
  for (const { path, from, to, at } of changes) {
    const parent = parentOf(fighter, path);
    const key = path.at(-1);
    if (!parent || key === undefined) continue;
    if (Array.isArray(parent)) {
      const index = parent.findIndex((entry) => idOf(entry) === key);
      if (to === undefined && index >= 0) parent.splice(index, 1);
      else if (to !== undefined && index < 0) parent.splice(at ?? parent.length, 0, copyOf(to));
      continue;
    }
    const now = childOf(parent, key);
    if (now === undefined || to === undefined) continue;
    if (typeof now === "number" && typeof from === "number" && typeof to === "number") {
      parent[key] = now + to - from;
      moved.push(path);
    } else parent[key] = to;
  }
  const { fields } = rulesetOf(fighter);
  return moved.filter((path) => holdWithinBounds(fighter, path) && !fieldAt(fields, path.slice(0, 1))?.counter);
}

function holdWithinBounds(fighter: Fighter, path: readonly string[]): boolean {
  const parent = parentOf(fighter, path);
  const key = path.at(-1) ?? "";
  if (!parent || Array.isArray(parent)) return false;
  const { value, max, [key]: now } = parent;
  if (typeof value === "number" && typeof max === "number" && value > max) {
    parent.value = max;
    return true;
  }
  const field = fieldAt(rulesetOf(fighter).fields, path);
  if (typeof now !== "number" || field?.kind !== "whole" || field.min < 0 || now >= field.min) return false;
  parent[key] = field.min;
  return true;
}
