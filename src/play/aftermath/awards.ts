import { rulesetOf } from "../../engine/registry.ts";
import { cardFor } from "../actions/answers.ts";
import type { Draft } from "../draft/draft.ts";
import { existing, nameFor, requireGm, type Job } from "../job.ts";
import { enrol, newCard, newPart } from "../new-card.ts";
import { Refused } from "../problem.ts";
import type { IntentOf } from "../requests.ts";
import type { ActionOf, Grant } from "./cards.ts";

/** Adds grants to their fighters, or with a sign of −1 takes them away. One who has been deleted is passed over. */
function addGrants({ world, holdings }: Draft, grants: readonly Grant[], sign: 1 | -1): void {
  for (const { fighter: key, field, amount } of grants) {
    const actor = world.actor(key);
    const bounds = actor && rulesetOf(actor).fields[field];
    if (bounds?.kind !== "whole") continue;
    const total = holdings.earn(key, field, sign * amount);
    const slots = { name: actor?.token().name ?? "", award: world.localize(`FRACAS.Award.${field}`) };
    if (total < bounds.min) throw new Refused("awardSpent", slots);
    if (total > bounds.max) throw new Refused("awardTooLarge", { ...slots, most: String(bounds.max) });
  }
}

/** The fight's own card remembers that its awards stand, so deleting theirs does not let them be given again. */
export function makeAwards(draft: Draft, id: string, { aftermath, grants, ratios, sharers }: ActionOf<"award">): void {
  const fight = draft.card(aftermath)?.action;
  if (fight?.kind === "aftermath") {
    if (fight.awarded?.card) throw new Refused("alreadyAwarded");
    fight.awarded = { card: id, grants, ratios, sharers };
  }
  addGrants(draft, grants, 1);
}

export function takeAwardsBack(draft: Draft, { aftermath, grants }: ActionOf<"award">): void {
  const fight = draft.card(aftermath)?.action;
  if (fight?.kind === "aftermath" && fight.awarded) fight.awarded.card = null;
  addGrants(draft, grants, -1);
}

export function giveAwards(job: Job, { card: aftermath, grants, ratios, sharers }: IntentOf<"award">): void {
  requireGm(job);
  const { draft } = job;
  if (cardFor(job, aftermath).action.kind !== "aftermath") throw new Refused("cardGone");
  const given = grants.filter(({ amount }) => amount > 0);
  if (given.length === 0) throw new Refused("nothingToAward");
  const action = { kind: "award", aftermath, grants: given, ratios, sharers } as const;
  const [id, card] = [draft.world.newId(), newCard(draft, action, null, job)];
  for (const { fighter: key, field, amount } of given) {
    if (!rulesetOf(existing(job, key)).awards?.some((award) => award.field === field))
      throw new Refused("noSuchAward", { name: nameFor(job, key), award: field });
    card.parts.push({ ...newPart(enrol(draft, card, key)), done: true, events: [{ type: "awarded", field, amount }] });
  }
  makeAwards(draft, id, action);
  draft.post(id, { ...card, status: "done" });
}
