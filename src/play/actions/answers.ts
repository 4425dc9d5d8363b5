import type { Card, Part, Question, Rolled } from "../card.ts";
import { keyAt, mayPlacePoints } from "../cards.ts";
import type { Draft } from "../draft/draft.ts";
import { Recording } from "../draft/recording.ts";
import { nameFor, owned, requireGm, viewerOf, type Job } from "../job.ts";
import { sentRoll } from "../new-card.ts";
import { runMalfunctions } from "../parts/malfunctions.ts";
import { runCard } from "../parts/run-card.ts";
import { Refused } from "../problem.ts";
import type { IntentOf, Reply } from "../requests.ts";
import { mayAnswer } from "../secrecy.ts";
import { reaches } from "../../rulesets/painful/body/locations.ts";
import { placeRecovery } from "../../rulesets/painful/body/melee-end.ts";

export function cardFor({ draft }: Job, id: string): Card {
  const card = draft.card(id);
  if (!card) throw new Refused("cardGone");
  return card;
}

function isReplyTo(question: Question, reply: Reply): boolean {
  if (reply.kind !== "usual") return reply.kind === question.kind;
  return reply.asked === undefined || reply.asked === JSON.stringify(question);
}

/** Stores a reply on its part. False if it answers some other question, which has closed since it was sent. */
function store(job: Job, part: Part, question: Question, reply: Reply, rolls: readonly Rolled[]): boolean {
  if (question.kind === "defence" && reply.kind === "defence") {
    if (!question.choices.includes(reply.defence)) throw new Refused("notOnOffer");
    part.choices.defence = { kind: reply.defence, rollWithBlow: reply.rollWithBlow };
    const { blow } = part;
    if (blow && reply.modifier) blow.defenceModifier = (blow.defenceModifier ?? 0) + reply.modifier;
    if (reply.defence !== "none") part.rolls.push(...sentRoll(rolls[0], "defence", question.sides));
  } else if (question.kind === "aim" && reply.kind === "aim") {
    if (reply.aim && !reaches(question.face, question.margin, reply.aim)) throw new Refused("notOnOffer");
    part.choices.aim = reply.aim;
  } else if (question.kind === "roll" && reply.kind === "roll") {
    if (rolls.some(([purpose]) => purpose !== question.purpose)) return false;
    part.rolls.push(...question.dice.flatMap((sides, index) => sentRoll(rolls[index], question.purpose, sides)));
  } else if (question.kind === "confirm" && (reply.kind === "confirm" || reply.kind === "usual")) {
    part.choices.confirmed = reply.kind !== "confirm" || reply.apply;
  } else if (question.kind === "ready" && reply.kind === "ready") {
    requireGm(job);
    part.choices.ready = true;
  } else return reply.kind === "usual";
  return true;
}

/** The first valid answer wins. A later one finds the question closed, and does nothing. */
export async function answerQuestion(
  job: Job,
  { card: id, part: index, reply, rolls }: IntentOf<"answer">,
): Promise<void> {
  const card = cardFor(job, id);
  const part = card.parts[index];
  const question = card.status === "open" ? part?.question : null;
  if (!part || !question || !isReplyTo(question, reply)) return;
  if (!mayAnswer(viewerOf(job), card, question)) {
    if (!("fighter" in question)) throw new Refused("gmOnly");
    throw new Refused("notYours", { name: nameFor(job, keyAt(card, question.fighter)) });
  }
  const before = part.rolls.length;
  if (!store(job, part, question, reply, rolls)) return;
  // A blind roll comes with no faces, so the writer rolls it.
  const leftToWriter =
    reply.kind === "usual" || (question.kind === "roll" && part.rolls.length - before < question.dice.length);
  await runCard(job.draft, id, card, leftToWriter ? { part, question } : undefined);
}

/** Runs every open card again, so that a question which no longer applies closes itself. */
export async function reviewOpenCards(draft: Draft): Promise<void> {
  for (const id of draft.world.openCardIds()) {
    const card = draft.card(id);
    if (card?.status === "open") await runCard(draft, id, card);
  }
}

/** Gives a question its default, if it is still the one that is open. */
export async function timeOut(draft: Draft, id: string, index: number, asked: string): Promise<void> {
  const card = draft.card(id);
  const part = card?.parts[index];
  const question = part?.question;
  if (card?.status === "open" && question && JSON.stringify(question) === asked)
    await runCard(draft, id, card, { part, question });
}

/** An owner moves the points that a melee's end recovered, until the next melee ends. */
export function placePoints(job: Job, { card: id, part: index, points }: IntentOf<"place">): void {
  const card = cardFor(job, id);
  const part = card.parts[index];
  const key = keyAt(card, part?.fighter ?? -1);
  owned(job, key);
  const recovery = part?.events.findLast((event) => event.type === "recovery");
  if (!recovery || !mayPlacePoints(job.draft.world, card)) throw new Refused("tooLateToPlace");
  const recording = new Recording(job.draft, id);
  const fighter = recording.fighter(key);
  if (!fighter || !placeRecovery(fighter, recovery.points, points)) throw new Refused("pointsDoNotFit");
  recovery.points = Object.fromEntries(Object.entries(points).filter(([, count]) => count > 0));
  recording.closeOnto(card);
}

/** The GM takes up the malfunction that a robot's reset offers. Asking again rolls nothing more. */
export async function rollMalfunctions(job: Job, { card: id, part: index }: IntentOf<"malfunction">): Promise<void> {
  requireGm(job);
  const card = cardFor(job, id);
  const part = card.parts[index];
  if (!part?.done || card.status === "undone") throw new Refused("notOnOffer");
  part.choices.malfunction = true;
  const recording = new Recording(job.draft, id);
  await runMalfunctions(recording, card, part);
  recording.closeOnto(card);
}
