import { cardOf } from "../../table/cards.ts";
import { registerSettingsMenus } from "../settings/register.ts";
import { refreshTools } from "../tools/tools-window.ts";
import { onSelectionChange } from "./selection.ts";
import { FracasTracker } from "./tracker.ts";

/** One write can touch hundreds of documents, and each has its own hook. */
const SETTLE_MS = 30;

/** Foundry redraws the tracker for its encounters, but not for these. */
const CHANGES = [
  "createActor",
  "updateActor",
  "deleteActor",
  "createItem",
  "updateItem",
  "deleteItem",
  "createToken",
  "deleteToken",
  "updateUser",
  "userConnected",
  "targetToken",
  "canvasReady",
  "fracas.settingChanged",
] as const;
/** A token that only moves changes no row. */
const TOKEN_FIELDS = ["name", "displayName", "hidden", "texture", "actorId", "actorLink", "delta"];
const CARD_CHANGES = ["createChatMessage", "updateChatMessage", "deleteChatMessage"] as const;
const ENCOUNTER_CHANGES = ["updateCombat", "deleteCombat", "createCombatant", "deleteCombatant"] as const;

export function registerTracker(): void {
  Object.assign(CONFIG.ui, { combat: FracasTracker });
  registerSettingsMenus();

  const redraw = (...parts: string[]): (() => void) =>
    foundry.utils.debounce(() => {
      void (ui.combat as unknown as FracasTracker | undefined)?.render({ parts: [...parts] });
      refreshTools();
    }, SETTLE_MS);
  const [everything, toolbar] = [redraw("toolbar", "tracker"), redraw("toolbar")];
  for (const hook of CHANGES) Hooks.on(hook, everything);
  for (const hook of CARD_CHANGES)
    Hooks.on(hook, (message: ChatMessage.Implementation) => void (cardOf(message) && everything()));
  Hooks.on("updateToken", (_token, changed) => void (TOKEN_FIELDS.some((field) => field in changed) && everything()));
  for (const hook of ENCOUNTER_CHANGES) Hooks.on(hook, toolbar);
  onSelectionChange(toolbar);
}
