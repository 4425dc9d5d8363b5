import { recordOf } from "../../cards.ts";
import { followClocks, FracasMessage, insertBody, redrawCards } from "./message.ts";
import { registerTray } from "./tray.ts";

export function registerCards(): void {
  CONFIG.ChatMessage.documentClass = FracasMessage;
  // Foundry calls this hook from inside its own drawing. Going first gives every module's listener the whole card.
  Hooks.on("renderChatMessageHTML", insertBody);
  const listeners = Hooks.events.renderChatMessageHTML ?? [];
  listeners.unshift(...listeners.splice(-1));
  registerTray();
  Hooks.on("userConnected", () => redrawCards((message) => recordOf(message)?.status === "open"));
  for (const hook of ["updateCombat", "deleteCombat", "updateWorldTime"] as const) Hooks.on(hook, followClocks);
  Hooks.on("fracas.settingChanged", () => redrawCards());
}
