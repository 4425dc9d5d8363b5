import * as v from "valibot";
import { damageProblem } from "../engine/dice/notation.ts";
import { EVEN_INTENSITY } from "../engine/items.ts";
import type { GmAction } from "./card.ts";
import * as requests from "./requests.ts";

/* The links that journals and descriptions can hold, such as `[[/save body 18 harm 2d6]]`. */

export type Link = Extract<GmAction, { name: "save" | "harm" | "heal" | "give" }>;

/** The name of the condition that someone means, or undefined if there is none. */
type FindCondition = (typed: string) => string | undefined;

/** Its groups are the command with its words, and the label that may follow in braces. */
export const LINK_PATTERN = /\[\[\/((?:save|harm|heal|condition) [^\]]{1,300})\]\](?:\{([^}]{1,200})\})?/gi;

const SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400 };
const SAVE = /^(\w+)(?: (-?\d+))?(?: harm (.+?))?(?: condition (.+))?$/i;

function readCondition(text: string, find: FindCondition): { condition: string; seconds: number | null } | null {
  const [, name = text, count, unit = ""] = /^(.+) (\d+)([smhd])$/i.exec(text) ?? [];
  const seconds = count === undefined ? null : Number(count) * (SECONDS[unit.toLowerCase()] ?? 0);
  const condition = find(name);
  return condition && v.is(requests.conditionSeconds, seconds) ? { condition, seconds } : null;
}

function readSave(text: string, find: FindCondition): Link | null {
  const [, word = "", number = EVEN_INTENSITY, harm = null, given] = SAVE.exec(text) ?? [];
  const [kind, intensity] = [word.toLowerCase(), Number(number)];
  const condition = given === undefined ? { condition: "", seconds: null } : readCondition(given, find);
  if (!v.is(requests.saveKind, kind) || !v.is(requests.intensity, intensity)) return null;
  return condition && (harm === null || !damageProblem(harm))
    ? { name: "save", kind, intensity, harm, ...condition }
    : null;
}

function readAmount(name: "harm" | "heal", text: string): Link | null {
  const last = text.split(" ").at(-1)?.toLowerCase();
  const [pool, typed] = v.is(requests.pool, last)
    ? [last, text.slice(0, -last.length).trim()]
    : ["life" as const, text];
  const amount = /^\d+$/.test(typed) ? Number(typed) : typed;
  return v.is(requests.amountOrDice, amount) && !damageProblem(typed) ? { name, pool, amount } : null;
}

/** What a link asks for, from the text between `[[/` and `]]`. Null if it is malformed. */
export function readLink(typed: string, find: FindCondition): Link | null {
  const [first = "", ...words] = typed.trim().split(/\s+/);
  const [command, text] = [first.toLowerCase(), words.join(" ")];
  if (command === "save") return readSave(text, find);
  if (command === "harm" || command === "heal") return readAmount(command, text);
  const given = command === "condition" ? readCondition(text, find) : null;
  return given && { name: "give", ...given };
}
