import type { Card, Rolled } from "../../../play/card.ts";
import { groupOf } from "../../../play/cards.ts";
import { seesCard, seesPart } from "../../../play/secrecy.ts";
import { has3dDice, show3dDice } from "../../dice.ts";
import { viewer } from "../../secrecy.ts";

/** More 3D dice than this only slow the table. */
const MOST_THROWN = 20;

interface Showing {
  /** The card as this client last heard of it. */
  latest: Card;
  /** The card as it stood before each throw that has not landed, oldest first. Null is before it was made. */
  held: { card: Card | null; landed: Promise<unknown> }[];
}

const showings = new WeakMap<object, Showing>();

/** By group, how many of its dice are rolling, and when the last of them land. */
const inAir = new Map<string, { count: number; landed: Promise<unknown> }>();

/** The cards of a group share one limit. Those past it throw nothing, and wait for the dice of the others. */
function throwDice(dice: Rolled[], card: Card, { speaker }: ChatMessage.Implementation): Promise<unknown> {
  const group = groupOf(card)?.id ?? "";
  const { count = 0, landed: earlier } = inAir.get(group) ?? {};
  if (earlier && count >= MOST_THROWN) return earlier;
  const landed = show3dDice(dice.slice(0, MOST_THROWN - count), game.users.get(card.sender) ?? game.user, speaker);
  if (group) inAir.set(group, { count: count + dice.length, landed });
  return landed.finally(() => inAir.delete(group));
}

function copy({ parts, ...rest }: Card): Card {
  return { ...rest, parts: parts.map((part) => ({ ...part })) };
}

/** The dice that a card has gained and this user may see. A face that the GM chose was never thrown. */
function newDice(before: Card | null, card: Card): Rolled[] {
  if (!seesCard(viewer, card)) return [];
  return card.parts.flatMap((part, index) => {
    if (!seesPart(viewer, card, part)) return [];
    const old = (before?.parts[index]?.rolls ?? []).map(String);
    for (const overrule of card.overrules.slice(before?.overrules.length ?? 0)) {
      if (overrule.kind === "die" && overrule.part === index)
        old.push(String([overrule.purpose, overrule.sides, overrule.to]));
    }
    return part.rolls.filter((roll) => {
      const at = old.indexOf(String(roll));
      if (at >= 0) old.splice(at, 1);
      return at < 0;
    });
  });
}

/** What to draw: the card itself, or while its dice roll, what it was before them. */
export function shownCard(message: object, card: Card): { card: Card | null; rolling: boolean } {
  const showing = showings.get(message) ?? { latest: copy(card), held: [] };
  showings.set(message, showing);
  const [oldest] = showing.held;
  return oldest ? { card: oldest.card, rolling: true } : { card, rolling: false };
}

/** Resolves once the 3D dice that are rolling for a card have landed. */
export async function diceLanded(message: object): Promise<void> {
  await Promise.allSettled(showings.get(message)?.held.map(({ landed }) => landed) ?? []);
}

/**
 * Throws what a card has gained since this client last heard of it, and resolves true once that has landed. A card
 * from the backlog that was never drawn throws nothing.
 */
export async function throwNewDice(
  message: ChatMessage.Implementation,
  card: Card,
  created: boolean,
): Promise<boolean> {
  const known = showings.get(message);
  const before = created ? null : (known?.latest ?? card);
  const showing = known ?? { latest: card, held: [] };
  showing.latest = copy(card);
  showings.set(message, showing);
  const dice = has3dDice() ? newDice(before, card) : [];
  if (dice.length === 0) return false;
  const hold = { card: before, landed: throwDice(dice, card, message) };
  showing.held.push(hold);
  try {
    await hold.landed;
  } finally {
    showing.held.splice(showing.held.indexOf(hold), 1);
  }
  return true;
}
