import { UNARMED_ID } from "../../engine/weapons.ts";
import type { Problem } from "../../play/problem.ts";
import { Words, type Slots } from "../../words/words.ts";

export { figure, numeral, signedNumeral } from "../../words/words.ts";

/** The translation of a full key, with its slots filled. The result is plain text. */
export function localize(key: string, slots?: Slots): string {
  if (!slots) return game.i18n.localize(key);
  return game.i18n.format(key, Object.fromEntries(Object.entries(slots).map(([name, value]) => [name, String(value)])));
}

/** The rules' words, in this client's language. */
export const words: Words = new Words({ tag: () => game.i18n.lang, has: (key) => game.i18n.has(key), localize });

export const { tell, duration, conditionName, termName, breakdownText, modifierName, woundName, woundEffect } = words;

/** Such as "Ann, Bo and Cy". */
export function listText(texts: Iterable<string>): string {
  return game.i18n.getListFormatter().format(texts);
}

/** The options of a select, from the language key of each value. */
export function choices<Value extends string>(
  values: readonly Value[],
  key: (value: Value) => string,
): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, localize(key(value))]));
}

export function problemText({ key, data }: Problem): string {
  return localize(`FRACAS.Problem.${key}`, data);
}

export function weaponName({ id, name }: { id: string; name: string }): string {
  return id === UNARMED_ID ? localize("FRACAS.Unarmed") : name;
}
