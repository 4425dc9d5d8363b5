import { combatFigure } from "../../../engine/changed-figures.ts";
import { rulesetOf } from "../../../engine/registry.ts";
import { isOfAftermath } from "../../../play/aftermath/cards.ts";
import type { Card, CardEvent, Changeable, Part, Ref } from "../../../play/card.ts";
import { knows, shownName, type Viewer } from "../../../play/secrecy.ts";
import type { EventOf, Reading } from "../../../words/reading.ts";
import { words } from "../words.ts";

/** One part of a card, and what this user may know about those in it. */
export interface Scope extends Reading {
  viewer: Viewer;
  card: Card;
  part: Part;
  target: Ref;
  source: Ref;
}

export function refAt(card: Card, index: number): Ref {
  const ref = card.fighters[index];
  if (typeof ref?.name !== "string") throw new RangeError("A card names a fighter that it does not hold.");
  return ref;
}

/** Tools, time and the aftermath happen to fighters. In the other cards the first fighter acts. */
export function hasSource({ action }: Card): boolean {
  return action.kind !== "tool" && action.kind !== "time" && !isOfAftermath(action);
}

/** The label that a condition had when a card was made. */
export function labelOn({ action }: Card, condition: string): string | undefined {
  return action.rows?.find(({ name }) => name === condition)?.label;
}

/** A modifier works on a figure of combat, on one of its fighter's own attributes, or on an ability of that name. */
function modifies({ world }: Viewer, target: Ref, key: string): boolean {
  const items = world.actor(target.key)?.items();
  if (combatFigure(key) || rulesetOf(target).attributes.some((attribute) => attribute === key)) return true;
  return items?.some(({ name }) => name.toLowerCase() === key) ?? words.modifierName(key) === key;
}

export function scopeOf(viewer: Viewer, card: Card, part: Part, fighter = part.fighter): Scope {
  const { action } = card;
  const target = refAt(card, fighter);
  const source = hasSource(card) ? refAt(card, 0) : target;
  return {
    viewer,
    card,
    part,
    words,
    kind: action.kind,
    events: part.events,
    target,
    source,
    offence: knows(viewer, source, "armour"),
    defence: knows(viewer, target, "armour"),
    pools: knows(viewer, target, "pools"),
    showsAmmo: () => knows(viewer, source, "pools"),
    heals: action.kind === "ability" && action.ability.effect === "heal",
    // Where a part is the challenger's own, the opponent is the card's second fighter.
    contestants: () =>
      [source, action.kind === "attack" || action.kind === "ability" ? target : refAt(card, 1)].map((ref) => ({
        name: shownName(viewer, ref),
        open: knows(viewer, ref, "armour"),
      })),
    conditionLabel: (name) => labelOn(card, name),
    neuroses: () => viewer.world.setting("neurosisTable"),
    nameAt: (index) => shownName(viewer, refAt(card, index)),
    modifies: (key) => modifies(viewer, target, key),
  };
}

/** What modules' hooks have made of a part's blow. Its other events still tell the dice. */
export function changesByHooks({ events }: Part): Partial<Changeable> {
  return Object.assign({}, ...events.map((event) => (event.type === "changed" ? event.to : {}))) as Partial<Changeable>;
}

export function lastEvent<Type extends CardEvent["type"]>(part: Part, type: Type): EventOf<Type> | undefined {
  return part.events.findLast((event): event is EventOf<Type> => event.type === type);
}

/** The attacker's roll, whichever way its die is read. */
export function strikeOf(part: Part): EventOf<"strike"> | EventOf<"strikeUnder"> | undefined {
  return lastEvent(part, "strike") ?? lastEvent(part, "strikeUnder");
}

/** The contest for a retargeted hit, and the margin that it left, hold the first target's secrets. */
export function scopeFor(scope: Scope, event: CardEvent): Scope {
  const { viewer, card, part } = scope;
  const moved = part.events.find((other) => other.type === "retargeted");
  const contested = moved && (event.type === "location" || part.events.indexOf(event) < part.events.indexOf(moved));
  return contested ? scopeOf(viewer, card, part, moved.from) : scope;
}
