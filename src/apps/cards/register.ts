import { recordOf } from "../../table/cards.ts";
import { FracasMessage, redrawCards } from "./message.ts";

export function registerCards(): void {
  CONFIG.ChatMessage.documentClass = FracasMessage;
  Hooks.on("userConnected", () => redrawCards((message) => recordOf(message)?.status === "open"));
  Hooks.on("fracas.settingChanged", () => redrawCards());
}
