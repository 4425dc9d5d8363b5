import { settingOf, type Job } from "./job.ts";
import { refOf } from "./secrecy.ts";
import type { Action, Card, Part, Rolled } from "./card.ts";
import type { Draft } from "./draft/draft.ts";
import type { EncounterDraft } from "./draft/encounter-draft.ts";

/* Making a card, and putting fighters and parts on it. */

export function newPart(fighter: number, rolls: Rolled[] = []): Part {
  return { fighter, stage: 0, done: false, question: null, rolls, choices: {}, events: [], factor: 1 };
}

/** The index of a fighter on a card, which gains it if need be. */
export function enrol({ world }: Draft, card: Card, key: string): number {
  const actor = world.actor(key);
  const index = card.fighters.findIndex((fighter) => fighter.key === key);
  if (index >= 0 || !actor) return index;
  return card.fighters.push({ ...refOf(world, actor, world.encounter(card.encounter)), changes: [] }) - 1;
}

export function newCard({ world }: Draft, action: Action, encounter: EncounterDraft | null, job?: Job): Card {
  return {
    action,
    fighters: [],
    parts: [],
    overrules: [],
    status: "open",
    sender: (job ?? world).user.id,
    mode: job?.request.mode ?? "public",
    ownDice: job?.request.ownDice ?? false,
    encounter: encounter?.id ?? "",
    moment: encounter && encounter.round > 0 ? encounter.moment : null,
    order: 0,
  };
}

/** A card with one part, for the first of these fighters, who acts on the others. */
export function newActionCard(
  job: Job,
  action: Action,
  keys: readonly string[],
  encounter = settingOf(job.draft, keys).encounter,
): Card {
  const card = newCard(job.draft, action, encounter, job);
  for (const key of keys) enrol(job.draft, card, key);
  return { ...card, parts: [newPart(0)] };
}

/** The sender's own die, if it is the one that the rules call for. Otherwise the writer rolls. */
export function sentRoll(rolled: Rolled | undefined, purpose: Rolled[0], sides: number): Rolled[] {
  return rolled?.[0] === purpose && rolled[1] === sides ? [rolled] : [];
}
