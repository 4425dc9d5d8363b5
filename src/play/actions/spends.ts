import { TICK } from "../../engine/clock.ts";
import type { Card } from "../card.ts";
import type { Fighter } from "../../engine/fighter.ts";
import { isByMelee } from "../../engine/order.ts";
import { keyAt } from "../cards.ts";
import { Refused } from "../problem.ts";
import { hasActed, momentOf } from "../turns/turn-state.ts";
import type { Draft } from "../draft/draft.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";
import type { Moment } from "../encounter.ts";
import { existing, nameFor, overruled, type Sender } from "../job.ts";

/* The actions and attacks that a card costs its fighters. */

/** In a fight that has begun, a fighter has one action a turn and only so many a melee, unless the GM says otherwise. */
export function requireAction(job: Sender, encounter: EncounterDraft | null, key: string, cost = 1): void {
  const combatant = encounter?.combatantFor(key);
  if (!encounter || encounter.round === 0 || cost === 0 || !combatant || overruled(job)) return;
  const name = nameFor(job, key);
  const whom = job.user.isGM ? "" : "Player";
  if (hasActed(encounter.spends(combatant), encounter.moment)) throw new Refused(`alreadyActed${whom}`, { name }, true);
  const left = encounter.attacksLeft(combatant, existing(job, key));
  if (left < 1) throw new Refused(`noAttacksLeft${whom}`, { name }, true);
  if (left < cost && isByMelee(encounter.order))
    throw new Refused("tooFewAttacks", { name, cost: String(cost), left: String(left) }, true);
}

/** What a costly action takes besides this turn: more of this melee's attacks, or in 2-second rounds the next turns. */
export function furtherTurns(encounter: EncounterDraft, count: number): Moment[] {
  const { moment, order } = encounter;
  return Array.from({ length: count }, (_, index) =>
    isByMelee(order)
      ? moment
      : momentOf(moment.round + index + 1, { pass: 1, seconds: encounter.get("seconds") + (index + 1) * TICK }),
  );
}

/** Marks the action of a card's first fighter as spent, in the turn in which it was declared and each that it took since. */
export function spendAction(draft: Draft, id: string, card: Card): void {
  const encounter = draft.encounter(card.encounter);
  const combatant = encounter?.combatantFor(keyAt(card, 0));
  if (!encounter || !combatant || !card.moment || "free" in card.action) return;
  for (const moment of [card.moment, ...(card.parts[0]?.turns ?? [])])
    encounter.spend(combatant, { record: id, kind: "action", ...moment });
}

/** Charges one of the melee's attacks to one of a card's fighters. */
export function spendDefence(draft: Draft, id: string, card: Card, fighter: number): void {
  const encounter = draft.encounter(card.encounter);
  const combatant = encounter?.combatantFor(keyAt(card, fighter));
  if (combatant && card.moment) encounter?.spend(combatant, { record: id, kind: "defence", ...card.moment });
}

/** A fighter's attacks left in the melee of a card: Infinity where nobody counts. */
export function attacksLeftOn(draft: Draft, card: Card, key: string, fighter: Fighter): number {
  const encounter = draft.encounter(card.encounter);
  const combatant = encounter?.combatantFor(key);
  return encounter && combatant && card.moment ? encounter.attacksLeft(combatant, fighter, card.moment) : Infinity;
}
