import type { Card, Ref } from "../card.ts";
import type { Draft } from "../draft/draft.ts";
import { EVENTS_SHOWN, ROLLS_KEPT } from "./run-time.ts";
import { summed } from "./summing.ts";

/* A running calendar brings news of anyone who bleeds four times a minute. It goes on one card, which grows. */

/** News that comes more seconds than this after the last gets a card of its own. */
const LONGEST_PAUSE = 600;

function isOfWorldTime({ action, encounter, status, overrules }: Card): boolean {
  return action.kind === "time" && !action.passed && !encounter && status === "done" && overrules.length === 0;
}

/** A card holds who may know of each fighter once, so news that has other witnesses cannot go on it. */
function hasSameWitnesses(earlier: Card, later: Card): boolean {
  const secrecy = ({ name, npc, alias, hidden, witnesses }: Ref): string =>
    JSON.stringify([name, npc, alias, hidden, witnesses]);
  return later.fighters.every((ref) =>
    earlier.fighters.every((own) => own.key !== ref.key || secrecy(own) === secrecy(ref)),
  );
}

function canJoin(earlier: Card, later: Card): boolean {
  const [before, after] = [earlier.action, later.action];
  if (before.kind !== "time" || after.kind !== "time" || !isOfWorldTime(earlier)) return false;
  if (!hasSameWitnesses(earlier, later)) return false;
  const mostRolls = ({ parts }: Card): number => Math.max(0, ...parts.map(({ rolls }) => rolls.length));
  // A change to a card that has scrolled away would hide a death.
  const hasDeath = later.parts.some(({ events }) =>
    events.some((event) => event.type === "conditions" && event.gained.includes("dead")),
  );
  const follows = after.from >= before.to && after.to - before.to <= LONGEST_PAUSE;
  return follows && !hasDeath && mostRolls(earlier) + mostRolls(later) <= ROLLS_KEPT;
}

/** Moves what a new card of world time tells onto the latest card, if that is of the world time just before it. */
export function addToRunningCard(draft: Draft, id: string): void {
  const { world } = draft;
  const later = draft.card(id);
  const latest = later && world.cardIds().findLast((each) => world.card(each));
  const card = latest && draft.card(latest);
  if (!later || !card || !canJoin(card, later)) return;

  for (const [index, share] of later.fighters.entries()) {
    const own = card.fighters.find(({ key }) => key === share.key);
    own?.changes.push(...share.changes);
    const fighter = own ? card.fighters.indexOf(own) : card.fighters.push(share) - 1;
    const added = later.parts.find((part) => part.fighter === index);
    const part = card.parts.find((each) => each.fighter === fighter);
    if (added && part) {
      part.rolls.push(...added.rolls);
      part.events.push(...added.events);
      if (part.events.length > EVENTS_SHOWN) part.events = summed(part.events);
    } else if (added) card.parts.push({ ...added, fighter });
  }
  if (card.action.kind === "time" && later.action.kind === "time") card.action.to = later.action.to;
  card.order = later.order;
  draft.discard(id);
}
