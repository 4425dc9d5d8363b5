import { isDead, isDown } from "../../engine/conditions.ts";
import type { Fighter } from "../../engine/fighter.ts";
import type { Card, CardEvent, Part } from "../card.ts";
import type { Draft } from "../draft/draft.ts";
import type { Recording } from "../draft/recording.ts";
import { enrol } from "../job.ts";

/* A hold ends when its holder attacks someone else or is down. It ends on the card that caused it, and is undone with it. */

/** The keys of the living whom a fighter holds. */
export function keysHeldBy(draft: Draft, holder: string): string[] {
  return draft.world.heldBy(holder).filter((key) => {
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
  const holderKey = card.fighters[holder]?.key ?? "";
  for (const key of keysHeldBy(recording.draft, holderKey)) {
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
    const fighter = part.done ? draft.fighter(card.fighters[part.fighter]?.key ?? "") : null;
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
  const isOnlyTarget = (key: string): boolean => made.every(({ fighter }) => card.fighters[fighter]?.key === key);
  // An attack that is redone or overruled does not end a hold that was taken after it.
  const isLater = (key: string): boolean => card.status !== "open" && !card.fighters.some((each) => each.key === key);
  release(recording, card, first, 0, (key) => isOnlyTarget(key) || isLater(key));
}

/** The indexes of the fighters whom these parts set free. */
export function releasedBy(parts: readonly Part[]): number[] {
  return parts.flatMap(({ events }) => events.flatMap((event) => (event.type === "released" ? event.fighter : [])));
}
