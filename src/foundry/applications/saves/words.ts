import type { FighterType } from "../../../engine/fighter.ts";
import { SAVE_KINDS, type SaveKind } from "../../../engine/items.ts";
import { rulesetOf } from "../../../engine/registry.ts";
import type { GmAction } from "../../../play/card.ts";
import { choices, conditionName, localize, numeral, signedNumeral } from "../words.ts";

export function kindName(kind: SaveKind): string {
  return localize(`FRACAS.Save.kind.${kind}`);
}

export function kindChoices(): Record<string, string> {
  return choices(SAVE_KINDS, (kind) => `FRACAS.Save.kind.${kind}`);
}

export function saveName(kind: SaveKind): string {
  return localize("FRACAS.Save.named", { kind: kindName(kind) });
}

/** An intensity in the terms of each of these fighters' rulesets, such as "+20%" or "needs 7". Several are named. */
export function intensityText(intensity: number, types: readonly FighterType[]): string {
  const rulesets = [...new Set(types)].map((type) => rulesetOf({ type }));
  const texts = rulesets.map(({ id, saves }) => {
    const scaled = saves.scale(intensity);
    const text = saves.rollsUnder
      ? localize("FRACAS.Save.chance", { change: signedNumeral(scaled) })
      : localize("FRACAS.Save.needs", { total: numeral(scaled) });
    return rulesets.length > 1 ? `${localize(`FRACAS.Ruleset.${id}`)} ${text}` : text;
  });
  return texts.join(", ");
}

/** What failing a save brings, or a blank. */
export function stakesText({ harm, condition, seconds }: Extract<GmAction, { name: "save" }>, label?: string): string {
  const stakes = [
    ...(harm === null ? [] : [localize("FRACAS.Save.harmOf", { amount: harm })]),
    ...(condition ? [conditionName(condition, label, seconds)] : []),
  ];
  return stakes.length > 0 ? localize("FRACAS.Save.orElse", { stakes: stakes.join(", ") }) : "";
}
