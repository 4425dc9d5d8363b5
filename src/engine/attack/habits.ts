import type { Defence, DefenceKind, DefenceOffer } from "../host.ts";

/** Standing answers to an attack. `usual` parries melee and dodges the rest; `parry` never dodges. */
export const DEFENCE_HABITS = ["usual", "parry", "dodge", "none"] as const;

export type DefenceHabit = (typeof DEFENCE_HABITS)[number];

/** What a fighter who cannot parry does unless told otherwise: it dodges if it may, but not with its last attack. */
export function usualWithoutParry(
  dodges: boolean,
  { freeDodge, attacksLeft }: Pick<DefenceOffer, "freeDodge" | "attacksLeft">,
): DefenceKind {
  return dodges && (freeDodge || attacksLeft > 1) ? "dodge" : "none";
}

/** A fighter that defends by itself keeps its last attack back, from dodges and from rolling with the blow. */
export function habitualDefence(offer: DefenceOffer, habit: DefenceHabit, rollWithBlow: boolean): Defence {
  let kind: DefenceKind = offer.usual;
  if (habit === "none" || (habit === "parry" && !offer.choices.includes("parry"))) kind = "none";
  else if (habit === "dodge" && offer.choices.includes("dodge") && (offer.freeDodge || offer.attacksLeft > 1))
    kind = "dodge";
  return { kind, rollWithBlow: rollWithBlow && offer.attacksLeft > (kind === "dodge" && !offer.freeDodge ? 2 : 1) };
}
