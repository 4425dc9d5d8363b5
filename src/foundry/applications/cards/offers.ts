import type { Card, Overrule, Part } from "../../../play/card.ts";
import { conditionsOf, isDead } from "../../../engine/conditions.ts";
import { malfunctionsDue, mayPlacePoints } from "../../../play/cards.ts";
import { encountersOf, optionsIn } from "../../../play/encounters.ts";
import { shownName } from "../../../play/secrecy.ts";
import { tell } from "../words.ts";
import { purposeName } from "./dice.ts";
import { lastEvent, refAt, type Scope } from "./scope.ts";

/** A button that is no answer to a question. Its action is a key of `CARD_ACTIONS`. */
export interface Offer {
  action: string;
  label: string;
  factor?: number;
}

function showsBleeding({ events }: Part): boolean {
  return events.some((event) => {
    if (event.type === "conditions") return event.gained.includes("bleeding");
    return event.type === "bleed" || event.type === "bled" || (event.type === "pool" && event.cause === "dying");
  });
}

function keysWhere({ fighters, parts }: Card, wanted: (part: Part) => boolean): (string | undefined)[] {
  return parts.filter(wanted).map((part) => fighters[part.fighter]?.key);
}

/** Picks the cards whose offer of treatment comes or goes with this one, or is null if it stops no bleeding. */
export function offersChangedBy(card: Card): ((other: Card) => boolean) | null {
  const stopped = keysWhere(card, ({ events }) =>
    events.some(
      (event) => event.type === "conditions" && (event.lost.includes("bleeding") || event.gained.includes("dead")),
    ),
  );
  return stopped.length > 0 ? (other) => keysWhere(other, showsBleeding).some((key) => stopped.includes(key)) : null;
}

/** What follows from a part, for a fighter who is still there. */
export function offersOf({ viewer: { world, user }, card, part, target }: Scope): Offer[] {
  const actor = world.actor(target.key);
  if (!actor?.allows(user, "OWNER") || !part.done) return [];
  const recoveries = part.events.filter(({ type }) => type === "recovery").length;
  const bleeds = (): boolean =>
    conditionsOf(actor.fighter(), optionsIn(world, encountersOf(world, actor.key)[0])).includes("bleeding");
  const actions: string[] = [];
  if (mayPlacePoints(world, card) && recoveries === 1) actions.push("place");
  if (user.isGM && malfunctionsDue(part) > 0 && !isDead(actor.fighter())) actions.push("malfunction");
  if (user.isGM && showsBleeding(part) && bleeds()) actions.push("treat");
  return actions.map((action) => ({ action, label: tell(`FRACAS.Card.offer.${action}`) }));
}

const FACTORS = { halve: 0.5, double: 2, restore: 1 } as const;

/** What a GM can do to one part's damage. */
export function rulingsOf({ card: { action }, part }: Scope): Offer[] {
  const isCaught = action.kind === "blast" && part.blow !== undefined;
  if ((action.kind !== "attack" && action.kind !== "ability" && !isCaught) || !lastEvent(part, "damage")) return [];
  const offers = Object.entries(FACTORS).flatMap(([name, factor]): Offer | [] =>
    factor === part.factor ? [] : { action: "factor", label: tell(`FRACAS.Card.offer.${name}`), factor },
  );
  if (isCaught) return [...offers, { action: "caught", label: tell("FRACAS.Blast.spare") }];
  return action.kind === "attack"
    ? [...offers, { action: "retarget", label: tell("FRACAS.Card.offer.retarget") }]
    : offers;
}

export function overruleText({ viewer, card, part }: Scope, overrule: Overrule): string {
  switch (overrule.kind) {
    case "die": {
      const { sides, from, to } = overrule;
      return tell("FRACAS.Card.overruled.die", {
        purpose: purposeName({ part }, overrule.purpose).toLowerCase(),
        sides,
        from,
        to,
      });
    }
    case "factor": {
      const [name] = Object.entries(FACTORS).find(([, factor]) => factor === overrule.factor) ?? [];
      return tell(`FRACAS.Card.overruled.${name}`);
    }
    case "retarget":
      return tell("FRACAS.Card.overruled.retarget", {
        from: shownName(viewer, refAt(card, overrule.from)),
        to: shownName(viewer, refAt(card, overrule.to)),
      });
  }
}
