import { combatFigure, scaleOf, shownAmount } from "../../../../engine/changed-figures.ts";
import { COMBAT_FIGURES } from "../../../../engine/modifiers.ts";
import type { Ruleset } from "../../../../engine/ruleset.ts";
import type { StoredItem } from "../../../../files/stored/shapes.ts";
import { localize, modifierName, signedNumeral } from "../../words.ts";

interface Keyed {
  key: string;
  amount: number;
}

/** The keys by which a modifier changes something: attributes, the figures of combat, and the names of the items that roll. */
export function modifierKeys({ attributes }: Ruleset, items: readonly StoredItem[]): string[] {
  // People type these, so an attribute is offered as it is spelled on the sheet, unless that is a translation.
  const spelled = (key: string): string => (modifierName(key).toLowerCase() === key ? modifierName(key) : key);
  const rolled = items.filter(({ system }) => "use" in system && system.use.roll !== "none");
  return [...attributes.map(spelled), ...COMBAT_FIGURES, ...rolled.map(({ name }) => name)];
}

/** The options of the list that is offered as a key is typed. */
export function keyOptions(keys: readonly string[]): object[] {
  return keys.map((key) => ({ key, label: combatFigure(key) && modifierName(key) }));
}

export function isAmong(keys: readonly string[], key: string): boolean {
  return keys.some((other) => other.toLowerCase() === key.trim().toLowerCase());
}

/** Given the `keys` that work on its bearer, it says so if the modifier does nothing. */
export function modifierText({ key, amount }: Keyed, ruleset: Ruleset, keys?: readonly string[]): string {
  const text = `${modifierName(key)} ${signedNumeral(shownAmount({ key, amount }, ruleset))}`;
  return !keys || isAmong(keys, key) ? text : localize("FRACAS.Sheet.noEffect", { text });
}

/** The rows of a list that is edited. `certain` is false when they may reach a fighter who has other keys. */
export function modifierRows(
  rows: readonly Keyed[],
  ruleset: Ruleset,
  keys: readonly string[],
  certain: boolean,
): object[] {
  const warning = localize(certain ? "FRACAS.Sheet.unknownKey" : "FRACAS.Sheet.uncertainKey");
  return rows.map((row) => ({
    ...row,
    amount: shownAmount(row, ruleset),
    scale: scaleOf(row.key, ruleset),
    certain,
    warning: !isAmong(keys, row.key) && warning,
  }));
}
