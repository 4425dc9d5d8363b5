import { isDead, isDown } from "../../engine/conditions.ts";
import type { Fighter } from "../../engine/fighter.ts";
import type { Card, CardEvent, CardFighter, Part } from "../card.ts";
import { keyAt } from "../cards.ts";
import type { Draft } from "../draft/draft.ts";
import type { Recording } from "../draft/recording.ts";
import { enrol } from "../new-card.ts";

/* A hold ends when its holder attacks someone else or is down. It ends on the card that caused it, and is undone with it. */

/** The keys of the living whom a fighter holds. The world does not yet know what this job has done to the `touched`. */
export function keysHeldBy(
  draft: Draft,
  holder: string,
  touched: readonly string[],
  stored = draft.world.heldBy([holder]),
): string[] {
  return [...new Set([...stored, ...touched])].filter((key) => {
    const fighter = draft.fighter(key);
    return fighter && !isDead(fighter) && fighter.given.some((given) => given.holder === holder);
  });
}

/** Takes away whatever a holder has on a fighter, and tells of each. */
export function loosen(fighter: Fighter, holder: string): Extract<CardEvent, { type: "cleared" }>[] {
  const ended = fighter.given.filter((given) => given.holder === holder);
  fighter.given = fighter.given.filter((given) => given.holder !== holder);
  return ended.map(({ name, label }) => ({ type: "cleared", name, label }));
}

function release(recording: Recording, card: Card, part: Part, holder: number, keeps: (key: string) => boolean): void {
  const holderKey = keyAt(card, holder);
  const touched = card.fighters.map(({ key }) => key);
  for (const key of keysHeldBy(recording.draft, holderKey, touched)) {
    const held = keeps(key) ? null : recording.fighter(key);
    for (const { name } of held ? loosen(held, holderKey) : [])
      part.events.push({ type: "released", holder, fighter: enrol(recording.draft, card, key), name });
  }
}

/** Ends the holds that a card's finished parts have put an end to. */
export function endBrokenHolds(recording: Recording, card: Card): void {
  const { draft } = recording;
  const options = draft.encounter(card.encounter)?.options ?? draft.world.options();
  for (const part of card.parts) {
    const fighter = part.done ? draft.fighter(keyAt(card, part.fighter)) : null;
    if (fighter && isDown(fighter, options)) release(recording, card, part, part.fighter, () => false);
  }
  const { action } = card;
  const isAttack = "weapon" in action || (action.kind === "ability" && action.ability.effect === "harm");
  const made = card.parts.filter(
    ({ done, fighter, events }) =>
      done && fighter > 0 && events.some(({ type }) => type !== "refused" && type !== "stopped"),
  );
  const [first] = made;
  if (!isAttack || !first) return;
  const isOnlyTarget = (key: string): boolean => made.every(({ fighter }) => keyAt(card, fighter) === key);
  // An attack that is redone or overruled does not end a hold that was taken after it.
  const isLater = (key: string): boolean => card.status !== "open" && !card.fighters.some((each) => each.key === key);
  const grapples = made.filter(({ blow }) => blow?.manoeuvre === "grapple");
  const isGrappled = (key: string): boolean => grapples.some(({ fighter }) => keyAt(card, fighter) === key);
  release(recording, card, first, 0, (key) => isOnlyTarget(key) || isLater(key) || isGrappled(key));
  // A grapple that is redone after its maker has gone down ends at once.
  const attacker = draft.fighter(keyAt(card, 0));
  if (!attacker || !isDown(attacker, options)) return;
  for (const part of grapples) release(recording, card, part, 0, (key) => key !== keyAt(card, part.fighter));
}

/** Has a card no longer say that it freed a fighter. If the hold is still there when it runs again, it ends it afresh. */
export function forgetRelease({ parts, fighters }: Card, freed: CardFighter): void {
  for (const part of parts)
    part.events = part.events.filter((event) => event.type !== "released" || fighters[event.fighter] !== freed);
}

/** The indexes of the fighters whom these parts set free. */
export function releasedBy(parts: readonly Part[]): number[] {
  return parts.flatMap(({ events }) => events.flatMap((event) => (event.type === "released" ? event.fighter : [])));
}
