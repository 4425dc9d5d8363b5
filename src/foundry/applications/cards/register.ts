import { recordOf } from "../../cards.ts";
import { followClocks, FracasMessage, redrawCards } from "./message.ts";

export function registerCards(): void {
  CONFIG.ChatMessage.documentClass = FracasMessage;
  Hooks.on("userConnected", () => redrawCards((message) => recordOf(message)?.status === "open"));
  for (const hook of ["updateCombat", "deleteCombat", "updateWorldTime"] as const) Hooks.on(hook, followClocks);
  Hooks.on("fracas.settingChanged", () => redrawCards());
}
