import { seesCard } from "../../../play/secrecy.ts";
import { cardOf } from "../../cards.ts";
import { menuEntry } from "../../compatibility.ts";
import { viewer } from "../../secrecy.ts";
import { applyToSelected } from "./apply.ts";

const ICONS = { harm: "fa-heart-crack", heal: "fa-heart" } as const;

/** What a message's rolls come to, or the damage of an attack at nobody. Null if this user can see no such roll. */
function rolledIn({ dataset }: HTMLElement): number | null {
  const message = game.messages.get(dataset.messageId ?? "");
  if (!message) return null;
  const card = cardOf(message);
  if (card) {
    const events = card.action.kind === "check" && seesCard(viewer, card) ? card.parts[0]?.events : undefined;
    return events?.find((event) => event.type === "damage")?.total ?? null;
  }
  if (message.rolls.length === 0 || !message.isContentVisible) return null;
  return Math.max(0, Math.floor(message.rolls.reduce((sum, { total }) => sum + (total ?? 0), 0)));
}

/** Any roll in chat can be applied as harm or healing. */
export function registerRollMenu(): void {
  const entries = (["harm", "heal"] as const).map((name) =>
    menuEntry(
      `FRACAS.Save.apply.${name}`,
      ICONS[name],
      (row) => rolledIn(row) !== null,
      (row) => void applyToSelected({ name, pool: "life", amount: rolledIn(row) ?? 0 }),
    ),
  );
  Hooks.on("getChatMessageContextOptions", (_log, options) => void options.push(...entries));
}
