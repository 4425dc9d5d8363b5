import type { Awards } from "../play/aftermath/cards.ts";
import type { Result } from "../play/problem.ts";
import type { IntentOf } from "../play/requests.ts";
import { keyOf, type FighterActor } from "./fighters.ts";
import { request } from "./sync/outbox.ts";

/* What a client can ask of the writer around a fight. */

/** `card` is the id of the card that ended the fight. */
export function giveAwards(card: string, awards: Awards): Promise<Result> {
  return request({ kind: "award", card, ...awards });
}

export function giveItems(from: FighterActor, to: FighterActor, items: IntentOf<"give">["items"]): Promise<Result> {
  return request({ kind: "give", from: keyOf(from), to: keyOf(to), items });
}

export function askForRest(actor: FighterActor, days: number): Promise<Result> {
  return request({ kind: "askRest", fighter: keyOf(actor), days });
}

/** `card` is the id of the card that asks for it. */
export function grantRest(card: string): Promise<Result> {
  return request({ kind: "grantRest", card });
}
