import type { Card, Part } from "../../data/card-state.ts";
import type { Stage } from "../../rules/attack/stages.ts";
import { applyChanges } from "../../rules/changes.ts";
import type { Purpose } from "../../rules/host.ts";
import type { IntentOf, OverruleChange } from "../intents.ts";
import { Refused } from "../problem.ts";
import type { Draft } from "../writer/draft.ts";
import { Recording } from "../writer/recording.ts";
import { cardFor } from "./answers.ts";
import { restartBlow } from "./blow-part.ts";
import { followers } from "./clocks.ts";
import { enrol, existing, newPart, overruled, requireGm, spendAction, type Job } from "./declaring.ts";
import { dependentsOf, describeCard } from "./dependents.ts";
import { facesOf } from "./journal-steps.ts";
import { sharesRoll, spendDefence } from "./part-host.ts";
import { runCard } from "./run-card.ts";
import { takeBack } from "./take-back.ts";
import { runTime, type TimeAction } from "./time.ts";

/** The stage that a blow goes back to when one of its dice is overruled. Later dice go back to the wound. */
const STAGE_OF: Partial<Record<Purpose, Stage>> = {
  strike: "strike",
  defence: "strike",
  damage: "damage",
  rollWithBlow: "damage",
  location: "location",
};

/** Undoing or redoing Pass Time moves its clock too, unless that clock has moved on since. */
function moveClock(draft: Draft, { action, encounter: encounterId }: Card, backwards: boolean): void {
  if (action.kind !== "time" || !action.passed) return;
  const [from, to] = backwards ? [action.to, action.from] : [action.from, action.to];
  const encounter = draft.encounter(encounterId);
  if (encounter?.get("seconds") === from) encounter.set("seconds", to);
  else if (!encounterId && (draft.worldTime ?? Math.floor(game.time.worldTime)) === from)
    draft.time = draft.worldTime = to;
}

/** Undoes a card, and with the GM's word whatever depends on it. */
function undoWithDependents(job: Job, id: string, card: Card): void {
  const dependents = dependentsOf(job.draft, id, card).map((other) => [other, cardFor(job, other)] as const);
  if (dependents.length > 0 && !overruled(job)) {
    throw new Refused(
      "dependents",
      {
        events: dependents
          .map(([, other]) => describeCard(other))
          .reverse()
          .join("; "),
      },
      true,
    );
  }
  for (const [each, undone] of [...dependents, [id, card] as const]) {
    takeBack(job.draft, each, undone);
    moveClock(job.draft, undone, true);
  }
}

export function undoCard(job: Job, { card: id }: IntentOf<"undo">): void {
  requireGm(job);
  const card = cardFor(job, id);
  if (card.status !== "undone") undoWithDependents(job, id, card);
}

/** Whether the clock still stands past a span, so that running the span again does not tick ahead of it. */
function spanStands(draft: Draft, id: string, card: Card, { round, passed }: TimeAction): boolean {
  const encounter = draft.encounter(card.encounter);
  if (!encounter) return true;
  if (passed) return (encounter.entry("clock", card.moment?.round ?? 0) ?? []).some(({ record }) => record === id);
  return round !== null && round < encounter.get("settled");
}

async function runTimeAgain(draft: Draft, id: string, card: Card, action: TimeAction): Promise<void> {
  if (!spanStands(draft, id, card, action)) throw new Refused("rewound");
  const encounter = draft.encounter(card.encounter);
  const keys = card.fighters.map(({ key }) => key);
  const spare = Object.fromEntries(card.parts.map((part) => [keys[part.fighter] ?? "", facesOf(part.rolls)]));
  const ticking = new Set(encounter ? followers(encounter) : keys);
  await runTime(draft, { id, action, keys: keys.filter((key) => ticking.has(key)), encounter, spare });
  Object.assign(draft.card(id) ?? {}, { overrules: card.overrules, moment: card.moment });
  moveClock(draft, card, false);
}

/** Spends the ammunition again that an attack's strikes spent, since those are not run again. */
function payAgain(draft: Draft, id: string, card: Card): void {
  const recording = new Recording(draft, id);
  for (const fighter of card.fighters) {
    const ammunition = card.action.kind === "attack" ? fighter.changes.filter(({ path }) => path[0] === "weapons") : [];
    const payer = ammunition.length > 0 ? recording.fighter(fighter.key) : null;
    if (payer) applyChanges(payer, ammunition);
    fighter.changes = [];
  }
  recording.closeOnto(card);
}

/** Does an undone card again with its recorded faces. What was settled before a blow's wound stands as it was. */
async function runAgain(draft: Draft, id: string, card: Card): Promise<void> {
  if (card.action.kind === "time") return runTimeAgain(draft, id, card, card.action);
  payAgain(draft, id, card);
  if (card.action.kind !== "tool") spendAction(draft, id, card);
  card.parts = card.parts.map((part) => {
    if (!part.blow) return { ...newPart(part.fighter, part.rolls), choices: part.choices, factor: part.factor };
    restartBlow(part, "wound");
    part.spent?.forEach(() => spendDefence({ draft, id }, card, { ...part, fighter: firstTarget(card, part) }));
    return part;
  });
  await runCard(draft, id, card);
}

export async function redoCard(job: Job, { card: id }: IntentOf<"redo">): Promise<void> {
  requireGm(job);
  const card = cardFor(job, id);
  if (card.status === "undone") await runAgain(job.draft, id, card);
}

function firstTarget(card: Card, part: Part): number {
  const index = card.parts.indexOf(part);
  const retarget = card.overrules.find((each) => each.kind === "retarget" && each.part === index);
  return retarget?.kind === "retarget" ? retarget.from : part.fighter;
}

function goBack(card: Card, part: Part, stage: Stage): void {
  if (stage === "strike" || stage === "damage") part.fighter = firstTarget(card, part);
  if (stage === "strike" && part.blow) part.blow.paid = part.blow.outcome !== "refused" || part.stage > 1;
  if (stage !== "wound" && stage !== "damage") delete part.choices.aim;
  restartBlow(part, stage);
}

/** A damage roll that all of a card's targets share is overruled for them all. */
function overruleDie(card: Card, part: Part, roll: number, face: number): void {
  const rolled = part.rolls[roll];
  if (!rolled || face > rolled[1])
    throw new Refused("noSuchFace", { face: String(face), sides: String(rolled?.[1] ?? 0) });
  const [purpose, sides, from] = rolled;
  const like = (each: Part): Part["rolls"] => each.rolls.filter((other) => other[0] === purpose);
  const nth = like(part).indexOf(rolled);
  for (const each of sharesRoll(card, purpose) ? card.parts : [part]) {
    const same = like(each)[nth];
    if (!same) continue;
    same[2] = face;
    goBack(card, each, STAGE_OF[purpose] ?? "wound");
  }
  card.overrules.push({ kind: "die", part: card.parts.indexOf(part), purpose, sides, from, to: face });
}

function applyOverrule(job: Job, card: Card, part: Part, change: OverruleChange): void {
  const index = card.parts.indexOf(part);
  if (change.kind === "die") return overruleDie(card, part, change.roll, change.face);
  const hurts = card.action.kind === "attack" || (card.action.kind === "ability" && change.kind === "factor");
  if (!hurts || !part.events.some((event) => event.type === "damage")) throw new Refused("noDamageToOverrule");
  if (change.kind === "factor") {
    part.factor = change.factor;
    card.overrules = card.overrules.filter((each) => each.kind !== "factor" || each.part !== index);
    if (change.factor !== 1) card.overrules.push({ kind: "factor", part: index, factor: change.factor });
  } else {
    existing(job, change.target);
    card.overrules.push({ kind: "retarget", part: index, from: part.fighter, to: enrol(card, change.target) });
  }
  goBack(card, part, "damage");
}

/** The GM changes a die, the damage or its target. The card is undone and run again from there. */
export async function overruleCard(job: Job, { card: id, part: index, change }: IntentOf<"overrule">): Promise<void> {
  requireGm(job);
  const card = cardFor(job, id);
  const part = card.parts[index];
  if (!part || card.status === "undone") throw new Refused("redoFirst");
  undoWithDependents(job, id, card);
  applyOverrule(job, card, part, change);
  await runAgain(job.draft, id, card);
}
