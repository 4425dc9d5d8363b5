import { groupOf } from "../../../play/cards.ts";
import { recordOf } from "../../cards.ts";
import { seesCard } from "../../secrecy.ts";

/*
 * Fighters who attack together have a message each, and those are drawn as one card. Its members are the messages whose
 * results this user may see, and the last of them is its host: the one whose frame holds the card.
 */

type Message = ChatMessage.Implementation;

/** By group, the ids of its messages in the log's order. It is made when first wanted. */
let index: Map<string, string[]> | undefined;

export const groupIdOf = (message: Message): string | undefined => groupOf(recordOf(message))?.id;

export function noteGroup(message: Message): void {
  const group = groupIdOf(message);
  const ids = group && index && (index.get(group) ?? []);
  if (ids && message.id && !ids.includes(message.id)) index?.set(group, [...ids, message.id]);
}

function idsIn(group = ""): string[] {
  if (!index) {
    index = new Map();
    for (const message of game.messages) noteGroup(message);
  }
  return index.get(group) ?? [];
}

export function isMember(message: Message | undefined): boolean {
  const card = recordOf(message);
  return Boolean(card && groupOf(card) && message?.visible && seesCard(card));
}

export function membersOf(group: string): Message[] {
  return idsIn(group)
    .flatMap((id) => game.messages.get(id) ?? [])
    .filter(isMember);
}

/** The message in whose frame this one is drawn. Outside a group that is itself. */
export function hostOf(message: Message): Message {
  const id = isMember(message)
    ? idsIn(groupIdOf(message)).findLast((each) => isMember(game.messages.get(each)))
    : undefined;
  return game.messages.get(id ?? "") ?? message;
}
