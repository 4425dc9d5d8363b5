import { usualWithoutParry } from "../../engine/attack/habits.ts";
import type { DefenceOffer } from "../../engine/host.ts";
import type { Card, Part } from "../card.ts";

/** One defender can parry only one of two paired weapons, so against the other it has only its other choices. */
export function offerOn({ parts }: Card, part: Part, offer: DefenceOffer): DefenceOffer {
  const hasParried = (other: Part): boolean =>
    other !== part && other.fighter === part.fighter && other.choices.defence?.kind === "parry";
  if (!parts.some(({ weapon }) => weapon) || !parts.some(hasParried)) return offer;
  const choices = offer.choices.filter((kind) => kind !== "parry");
  return { ...offer, choices, usual: usualWithoutParry(choices.includes("dodge"), offer) };
}
