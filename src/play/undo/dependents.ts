import { type World } from "../world.ts";
import type { Card, CardFighter } from "../card.ts";
import { applyChanges, copyOf, reversed, type Change } from "../../engine/changes.ts";
import type { Draft } from "../draft/draft.ts";

const nameOf = ({ path }: Change): string => path.join(".");
const movement = ({ from, to }: Change): number =>
  typeof from === "number" && typeof to === "number" ? to - from : NaN;

/** Whether a later change only makes sense on top of an earlier one. `strained` are numbers that undoing would overrun. */
function follows(later: Change, earlier: Change, strained: ReadonlySet<string>): boolean {
  const [after, before] = [nameOf(later), nameOf(earlier)];
  if (after === before)
    return Number.isNaN(movement(later)) || (strained.has(after) && movement(later) * movement(earlier) < 0);
  // A wound was treated or edited.
  if (earlier.from === undefined && after.startsWith(`${before}.`) && Number.isNaN(movement(later))) return true;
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
      card.fighters[fighter]?.key === key &&
      events.some((event) => (event.type === "bleed" || event.type === "bled") && made(event.wound)),
  );
}

function strainedBy(draft: Draft, { key, changes }: CardFighter): Set<string> {
  const fighter = draft.fighter(key);
  return new Set(fighter ? applyChanges(copyOf(fighter), reversed(changes)).map((path) => path.join(".")) : []);
}

/** The ids of the standing cards that depend on a card, directly or through each other, latest first. */
export function dependentsOf(draft: Draft, id: string, card: Card): string[] {
  const standing = draft.world.cardIds().flatMap((otherId) => {
    const other = otherId === id ? null : draft.world.card(otherId);
    return other && other.status !== "undone" ? [{ id: otherId, card: other }] : [];
  });
  const found = new Map<string, Card>();
  const causes = [card];
  for (const cause of causes) {
    for (const fighter of cause.fighters.filter(({ changes }) => changes.length > 0)) {
      const strained = strainedBy(draft, fighter);
      for (const other of standing) {
        const later = found.has(other.id) ? undefined : other.card.fighters.find(({ key }) => key === fighter.key);
        if (!later) continue;
        const builds =
          (later.order ?? other.card.order) > (fighter.order ?? cause.order) &&
          later.changes.some((change) => fighter.changes.some((earlier) => follows(change, earlier, strained)));
        if (!builds && !bledFrom(other.card, fighter.key, fighter.changes)) continue;
        found.set(other.id, other.card);
        causes.push(other.card);
      }
    }
  }
  return [...found].sort(([, a], [, b]) => b.order - a.order).map(([dependent]) => dependent);
}

/** A few words that let a GM find a card in the log. */
export function describeCard(world: World, { action, fighters, parts }: Card): string {
  const [name = "", target = ""] = [fighters[0]?.name, fighters[parts[0]?.fighter ?? 0]?.name];
  if (action.kind === "time") {
    return world.localize(`FRACAS.Record.${action.round === null ? "time" : "round"}`, { round: String(action.round) });
  }
  if (action.kind === "tool") return world.localize("FRACAS.Record.tool", { name });
  if (action.kind === "attack") return world.localize("FRACAS.Record.attack", { name, target });
  const item = action.kind === "ability" ? action.ability.name : action.kind === "check" ? action.label : action.name;
  return world.localize("FRACAS.Record.item", { name, item });
}
