import { cardOf, recordOf } from "../../cards.ts";
import { isFighter, keyOf } from "../../fighters.ts";
import { registerFloatingDamage } from "../../map/floating-damage.ts";
import { followClocks, FracasMessage, insertBody, prepareCards, redrawCards, redrawGroupOf } from "./message.ts";
import { registerTray } from "./tray.ts";

/** A change to any of these can change what players may know of a fighter, or who answers for it. */
const SECRECY_FIELDS = ["hidden", "ownership"];

const stale = new Set<string>();

/** One write can hide a whole crowd, so its cards are drawn again together. */
const redrawStale = foundry.utils.debounce(() => {
  redrawCards((message) => cardOf(message)?.fighters.some(({ key }) => stale.has(key)) ?? false);
  stale.clear();
}, 0);

function followSecrecy(actor: Actor.Implementation | null, changes: object): void {
  if (!isFighter(actor) || !SECRECY_FIELDS.some((field) => field in changes)) return;
  stale.add(keyOf(actor));
  redrawStale();
}

export function registerCards(): void {
  CONFIG.ChatMessage.documentClass = FracasMessage;
  // Foundry calls this hook from inside its own drawing. Going first gives every module's listener the whole card.
  Hooks.on("renderChatMessageHTML", insertBody);
  const listeners = Hooks.events.renderChatMessageHTML ?? [];
  listeners.unshift(...listeners.splice(-1));
  // If this fails, the first card tries again and reports it.
  Hooks.once("ready", () => void prepareCards().catch(() => undefined));
  registerTray();
  registerFloatingDamage();
  Hooks.on("deleteChatMessage", (message) => redrawGroupOf(message));
  Hooks.on("userConnected", () => redrawCards((message) => recordOf(message)?.status === "open"));
  for (const hook of ["updateCombat", "deleteCombat", "updateWorldTime"] as const) Hooks.on(hook, followClocks);
  Hooks.on("updateActor", followSecrecy);
  Hooks.on("updateToken", ({ actor }, changes) => followSecrecy(actor, changes));
  Hooks.on("createCombatant", ({ actor, hidden }) => followSecrecy(actor, hidden ? { hidden } : {}));
  Hooks.on("updateCombatant", ({ actor }, changes) => followSecrecy(actor, changes));
  Hooks.on("fracas.settingChanged", () => redrawCards());
}
