import { CONDITION_TABLE } from "../../engine/registry.ts";
import { CONDITIONS } from "../../rulesets/index.ts";
import { BUILT_IN_CONDITIONS, conditionRow } from "../conditions.ts";
import { SYSTEM_ID } from "../settings.ts";
import { stockIcon, type Kind } from "./stock-icons.ts";

export function iconPath(name: string): string {
  return `systems/${SYSTEM_ID}/icons/${name}.svg`;
}

interface Pictured {
  type: string;
  img: string | null;
  _source: { system: object };
}

/**
 * The icon that fits a document once `changed` has been made, or null if it should keep the one it has. A picture that
 * somebody chose always stays.
 */
export function fittingIcon({ type, img, _source }: Pictured, changed: object = {}): string | null {
  const { system = {}, img: wanted = img } = changed as { system?: Kind; img?: string };
  const [before, after] = [stockIcon(type, _source.system), stockIcon(type, { ..._source.system, ...system })];
  const isStock = wanted === img && (img === iconPath(type) || img === iconPath(before));
  return isStock && img !== iconPath(after) ? iconPath(after) : null;
}

/** The same for an update, which changes the icon only if it changes the kind. */
export function followingIcon(document: Pictured, changed: object): string | null {
  const icon = fittingIcon(document, changed);
  return icon === fittingIcon(document) ? null : icon;
}

/** A module's condition may bring no icon, and its row may have gone, so it borrows one. */
export function conditionIcon(condition: string): string {
  const own = CONDITIONS.includes(condition) || BUILT_IN_CONDITIONS.includes(condition);
  return CONDITION_TABLE[condition]?.img || conditionRow(condition)?.img || iconPath(own ? condition : "out");
}
