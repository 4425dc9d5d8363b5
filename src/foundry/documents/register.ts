import { CONDITION_TABLE } from "../../engine/registry.ts";
import { conditionNames } from "../../engine/conditions.ts";
import { ACTOR_MODELS } from "../data/actors.ts";
import { CardModel } from "../data/card.ts";
import { EncounterModel } from "../data/encounter.ts";
import { ITEM_MODELS } from "../data/items.ts";
import { CONDITIONS, FIGHTER_TYPES, POOLS } from "../../rulesets/index.ts";
import { alwaysShown } from "../compatibility.ts";
import { FracasRuler } from "../map/ruler.ts";
import { FracasActiveEffect } from "./active-effect.ts";
import { FracasActor } from "./actor.ts";
import { FracasCombat } from "./combat.ts";
import { conditionIcon } from "./icons.ts";
import { FracasItem } from "./item.ts";
import { FracasToken, FracasTokenDocument } from "./token.ts";

/** Core's status of the same name hides a token from sight; Fracas has no rule for it, and leaves it to the GM. */
const KEPT_STATUSES = ["invisible"];

/** A fixed id lets a status be found again. One that a module adds may not fit in an id, and goes without. */
function statusOf(id: string): CONFIG.StatusEffect {
  const label = CONDITION_TABLE[id]?.label ?? `FRACAS.Condition.${id}`;
  const fixed = CONDITIONS.includes(id) && { _id: `fracas${id}`.padEnd(16, "0").slice(0, 16) };
  return { id, name: label, img: conditionIcon(id), ...fixed, ...alwaysShown() };
}

export function registerDocuments(): void {
  Object.assign(CONFIG.Actor, { documentClass: FracasActor });
  // With v13's legacy transferral an item's effects are copied to the actor, and would hold even when it is stowed.
  Object.assign(CONFIG.ActiveEffect, { documentClass: FracasActiveEffect, legacyTransferral: false });
  Object.assign(CONFIG.Item, { documentClass: FracasItem });
  Object.assign(CONFIG.Token, {
    objectClass: FracasToken,
    documentClass: FracasTokenDocument,
    rulerClass: FracasRuler,
  });
  Object.assign(CONFIG.Combat, { documentClass: FracasCombat, initiative: { formula: "1d20", decimals: 1 } });
  Object.assign(CONFIG.Actor.dataModels, ACTOR_MODELS);
  Object.assign(CONFIG.Item.dataModels, ITEM_MODELS);
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardModel });
  Object.assign(CONFIG.Combat.dataModels, { base: EncounterModel });

  CONFIG.Actor.trackableAttributes = Object.fromEntries(
    FIGHTER_TYPES.map((type) => [type, { bar: [...POOLS[type]], value: [] }]),
  );
  const kept = CONFIG.statusEffects.filter(({ id }) => KEPT_STATUSES.includes(id));
  CONFIG.statusEffects = [...conditionNames().map(statusOf), ...kept.map((each) => ({ ...each, ...alwaysShown() }))];
  // Modules add their conditions in their own `init`, which comes after this one.
  Hooks.once("i18nInit", () => {
    const listed = new Set(CONFIG.statusEffects.map(({ id }) => id));
    for (const id of conditionNames()) if (!listed.has(id)) CONFIG.statusEffects.push(statusOf(id));
  });
}
