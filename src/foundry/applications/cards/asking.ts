import { recordOf } from "../../cards.ts";
import { askedUser } from "../../secrecy.ts";

/** Whether a message is a card that waits for this user's answer. */
export function asksMe(message: ChatMessage.Implementation | undefined): boolean {
  const card = recordOf(message);
  if (card?.status !== "open") return false;
  return card.parts.some(
    ({ question }) => question && question.kind !== "ready" && askedUser(card, question) === game.user,
  );
}
