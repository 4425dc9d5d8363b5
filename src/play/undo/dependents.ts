import type { Card, CardFighter, Part } from "../card.ts";
import { applyChanges, copyOf, reversed, type Change } from "../../engine/changes.ts";
import { keyAt } from "../cards.ts";
import { isMovement, movement } from "../draft/cut-offs.ts";
import type { Draft } from "../draft/draft.ts";
import { releasedBy } from "../parts/holds.ts";
import { givenIn } from "./given-since.ts";

const nameOf = ({ path }: Change): string => path.join(".");

/** Whether a later change only makes sense on top of an earlier one. `strained` are numbers that undoing would overrun. */
function follows(later: Change, earlier: Change, strained: ReadonlySet<string>): boolean {
  const [after, before] = [nameOf(later), nameOf(earlier)];
  if (after === before) return !isMovement(later) || (strained.has(after) && movement(later) * movement(earlier) < 0);
  // A wound was treated or edited.
  if (earlier.from === undefined && after.startsWith(`${before}.`) && !isMovement(later)) return true;
  // A wound was closed; a robot reset, or an ego went nutsoid; shock became a coma.
  if (later.to === undefined && before.startsWith(`${after}.`)) return true;
  if (later.path[1] === "max" && before === `${later.path[0]}.value`) return true;
  return after === "body.shockComa" && later.to === true && before.startsWith("body.pain.") && movement(earlier) > 0;
}

function bledFrom(card: Card, key: string, earlier: readonly Change[]): boolean {
  const made = (wound: string): boolean =>
    earlier.some((change) => change.from === undefined && nameOf(change) === `body.wounds.${wound}`);
  return card.parts.some(
    ({ fighter, events }) =>
      keyAt(card, fighter) === key &&
      events.some((event) => (event.type === "bleed" || event.type === "bled") && made(event.wound)),
  );
}

/** Whether a card had a fighter harmed by a condition that some earlier changes gave, or gave that condition again. */
function restsOnGiven(card: Card, key: string, earlier: readonly Change[]): boolean {
  return givenIn(earlier).some(({ name, label }) =>
    partsOn(card, key).some(({ events }) =>
      events.some((event) => {
        if (event.type === "given") return event.name === name;
        const isHarm = event.type === "harmed" || (event.type === "rolled" && event.purpose === "condition");
        return isHarm && event.source === (label || name);
      }),
    ),
  );
}

function strainedBy(draft: Draft, { key, changes }: CardFighter): Set<string> {
  const fighter = draft.fighter(key);
  return new Set(fighter ? applyChanges(copyOf(fighter), reversed(changes)).map((path) => path.join(".")) : []);
}

/** The parts in which a card does something to a fighter. An ability's attempt is one only if it has no targets. */
export function partsOn({ action, fighters, parts }: Card, key: string): Part[] {
  const acting = action.kind === "blast" || (action.kind === "ability" && parts.length > 1) ? parts.slice(1) : parts;
  return acting.filter(({ fighter }) => fighters[fighter]?.key === key);
}

/** The keys of the fighters whom a card has changed, apart from one who only paid for it. */
export function changedBy(card: Card): string[] {
  const isChanged = ({ key, changes }: CardFighter): boolean =>
    changes.length > 0 && (card.action.kind === "time" || partsOn(card, key).length > 0);
  return card.fighters.filter(isChanged).map(({ key }) => key);
}

/** The keys of those whom a card freed from a hold, and did nothing else to. */
export function onlyFreedBy(card: Card): string[] {
  return releasedBy(card.parts)
    .map((index) => keyAt(card, index))
    .filter((key) => partsOn(card, key).length === 0);
}

/**
 * The standing cards that depend on what a card did to some fighters, directly or through each other, latest first.
 * With the id of each are the keys of the fighters through whom it does.
 */
export function dependentsOf(draft: Draft, id: string, card: Card, shares: CardFighter[]): [string, Set<string>][] {
  const standing = draft.world.cardIds().flatMap((otherId) => {
    const other = otherId === id ? null : draft.peek(otherId);
    if (!other || other.status === "undone") return [];
    return [{ id: otherId, card: other, changed: [...changedBy(other), ...onlyFreedBy(other)] }];
  });
  const found = new Map<string, Set<string>>();
  const causes = shares
    .filter(({ changes }) => changes.length > 0)
    .map((share) => ({ share, order: share.order ?? card.order }));
  for (const { share, order } of causes) {
    const { key, changes } = share;
    const strained = strainedBy(draft, share);
    for (const other of standing) {
      const later = other.card.fighters.find((each) => each.key === key);
      if (!later || found.get(other.id)?.has(key)) continue;
      const laterOrder = later.order ?? other.card.order;
      const isChanged = other.changed.includes(key);
      const builds = isChanged && later.changes.some((change) => changes.some((own) => follows(change, own, strained)));
      const comesOf = laterOrder > order && (builds || restsOnGiven(other.card, key, changes));
      if (!comesOf && !(isChanged && bledFrom(other.card, key, changes))) continue;
      found.set(other.id, (found.get(other.id) ?? new Set<string>()).add(key));
      causes.push({ share: later, order: laterOrder });
    }
  }
  const orderOf = (other: string): number => draft.world.card(other)?.order ?? 0;
  return [...found].sort(([a], [b]) => orderOf(b) - orderOf(a));
}
