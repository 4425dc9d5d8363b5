import { GIVEN_ROW_FIELDS, GIVEN_TABLE, type GivenRow } from "../../engine/condition-rows.ts";
import { choice, html, orNull, storedOnly, toPlain, toStored, whole, type Stored } from "../../engine/fields.ts";
import { RULESET_IDS } from "../../rulesets/index.ts";

/* A condition as a world keeps it: an item that belongs to nobody. Its name and icon are the item's own. */

const { name: _name, label: _label, img: _img, ...FIGURES } = GIVEN_ROW_FIELDS;

export const CONDITION_ITEM_FIELDS = {
  description: storedOnly(html()),
  /** Whose points its sheet shows, in a world that plays several rulesets. They are stored as d1000 points. */
  ruleset: storedOnly(choice(RULESET_IDS)),
  /** How long it is given for when nobody says. Null is until it is cleared. */
  seconds: storedOnly(orNull(whole(1, 1))),
  ...FIGURES,
};

export type ConditionSystem = Stored<typeof CONDITION_ITEM_FIELDS>;

export interface ConditionItem {
  name: string;
  img: string | null;
  system: ConditionSystem;
}

/** An item that has a built-in condition's name, in any letter case, replaces that one. */
export function rowNameOf(itemName: string): string {
  const name = itemName.trim();
  return Object.keys(GIVEN_TABLE).find((other) => other.toLowerCase() === name.toLowerCase()) ?? name;
}

export function rowOfItem({ name, img, system }: ConditionItem): GivenRow {
  return { name: rowNameOf(name), label: name.trim(), img: img ?? "", ...toPlain(FIGURES, system) };
}

export function systemOfRow(row: GivenRow): Partial<ConditionSystem> {
  return toStored(FIGURES, row);
}
