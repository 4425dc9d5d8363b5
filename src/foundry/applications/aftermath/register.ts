import { recordOf } from "../../cards.ts";
import { forGm } from "../on-demand.ts";

/** Opens the GM's window for the fight that this card ended. */
export async function openAftermath(card: string): Promise<void> {
  await (await forGm(() => import("./aftermath-window.ts")))?.showAftermath(card);
}

export function registerAftermath(): void {
  Hooks.on("createChatMessage", (message) => {
    const card = recordOf(message);
    if (card?.action.kind === "aftermath" && card.sender === game.user.id) void openAftermath(message.id ?? "");
  });
}
