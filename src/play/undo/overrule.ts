import type { Card, Part } from "../card.ts";
import type { Stage } from "../../engine/attack/stages.ts";
import { isDead } from "../../engine/conditions.ts";
import type { Purpose } from "../../engine/host.ts";
import { enrol } from "../new-card.ts";
import type { IntentOf, OverruleChange } from "../requests.ts";
import { Refused } from "../problem.ts";
import { restartAbilityPart } from "../parts/ability-part.ts";
import { cardFor } from "../actions/answers.ts";
import { isThrow } from "../blast/card.ts";
import { markCaught, restartBlastPart } from "../blast/overrule.ts";
import { firstTarget, lastTarget, restartBlow } from "../parts/blow-part.ts";
import { runSpanAgain } from "../time/spans.ts";
import { existing, nameFor, refuseFor, requireGm, type Job } from "../job.ts";
import { releasedBy } from "../parts/holds.ts";
import { rollsFor, sharesRoll } from "../parts/part-dice.ts";
import { restartEffect, runAgain } from "./redo.ts";
import { takeBack } from "./shares.ts";
import { undoDependents } from "./undo.ts";

/** The parts that an overrule alters, and the purpose of the roll from which they run again. */
interface Altered {
  parts: Part[];
  from: Purpose;
}

/** The stage that a blow goes back to for a die. Later dice need no more than a redo. */
const STAGE_OF: Partial<Record<Purpose, Stage>> = {
  strike: "strike",
  defence: "strike",
  rounds: "damage",
  damage: "damage",
  rollWithBlow: "damage",
  location: "location",
};

/** A damage roll that all of a card's targets share is overruled for them all, and so is an attempt or a throw. */
function changeDie(card: Card, part: Part, roll: number, face: number): Altered {
  const rolled = part.rolls[roll];
  if (!rolled || face > rolled[1])
    throw new Refused("noSuchFace", { face: String(face), sides: String(rolled?.[1] ?? 0) });
  const [purpose, sides, from] = rolled;
  const nth = rollsFor(part, purpose).indexOf(rolled);
  const parts = (sharesRoll(card, purpose) ? card.parts : [part]).filter((each) => {
    const same = rollsFor(each, purpose)[nth];
    if (same) same[2] = face;
    return same;
  });
  card.overrules.push({ kind: "die", part: card.parts.indexOf(part), purpose, sides, from, to: face });
  const altersAll = isThrow(card, part) || (card.action.kind === "ability" && purpose === "check");
  return { parts: altersAll ? card.parts : parts, from: purpose };
}

/** Writes an overrule on its card. */
function enter(job: Job, card: Card, part: Part, change: OverruleChange): Altered {
  if (change.kind === "die") return changeDie(card, part, change.roll, change.face);
  if (change.kind === "caught") {
    markCaught(card, part, change.caught);
    return { parts: [part], from: "damage" };
  }
  const index = card.parts.indexOf(part);
  const scales = card.action.kind === "ability" || (card.action.kind === "blast" && !isThrow(card, part));
  const hurts = card.action.kind === "attack" || (scales && change.kind === "factor");
  if (!hurts || !part.events.some((event) => event.type === "damage")) throw new Refused("noDamageToOverrule");
  if (change.kind === "factor") {
    part.factor = change.factor;
    card.overrules = card.overrules.filter((each) => each.kind !== "factor" || each.part !== index);
    if (change.factor !== 1) card.overrules.push({ kind: "factor", part: index, factor: change.factor });
  } else {
    if (isDead(existing(job, change.target))) refuseFor(job, "targetDead", change.target, "");
    card.overrules.push({
      kind: "retarget",
      part: index,
      from: part.fighter,
      to: enrol(job.draft, card, change.target),
    });
  }
  return { parts: [part], from: "damage" };
}

function goBack(card: Card, part: Part, from: Purpose): void {
  const stage = STAGE_OF[from];
  if (card.action.kind === "blast") restartBlastPart(part, from);
  else if (card.action.kind === "ability") {
    if (from === "check" || from === "defence") restartAbilityPart(card, part, "dodge");
    else if (from === "damage") restartAbilityPart(card, part, "amount");
  } else if (part.blow && stage) {
    if (stage !== "location") part.fighter = firstTarget(card, part);
    if (stage === "strike") part.blow.paid = part.blow.outcome !== "refused" || part.stage > 1;
    if (stage !== "damage") delete part.choices.aim;
    restartBlow(part, stage);
  }
}

/** Nothing changes the dead, so running a part again on one who has died since would wipe out what it did. */
function requireLiving(job: Job, card: Card): void {
  for (const part of card.parts) {
    const target = card.fighters[lastTarget(card, part)];
    const fighter = !part.done && target?.changes.length ? job.draft.fighter(target.key) : null;
    if (target && fighter && isDead(fighter)) throw new Refused("diedSince", { name: nameFor(job, target.key) });
  }
}

/**
 * The GM changes a die, the damage or its target. What the card did to that target is undone and run again from there.
 * Its other targets are left alone, and its action stays spent.
 */
export async function overruleCard(job: Job, { card: id, part: index, change }: IntentOf<"overrule">): Promise<void> {
  requireGm(job);
  const { draft } = job;
  const card = cardFor(job, id);
  const part = card.parts[index];
  if (!part || card.status === "undone") throw new Refused("redoFirst");
  const { parts, from } = enter(job, card, part, change);
  // An attacker pays for its shots again, so that the journal tells the attack whole.
  const touched = new Set([...parts.map(({ fighter }) => fighter), ...(card.action.kind === "attack" ? [0] : [])]);
  // Whoever those parts set free is held again, until they say otherwise.
  for (const freed of releasedBy(card.parts.filter(({ fighter }) => touched.has(fighter)))) touched.add(freed);
  const fighters = card.fighters.filter((_, at) => touched.has(at));
  undoDependents(job, id, card, fighters);
  if (card.action.kind === "time") {
    takeBack(draft, id, card.fighters, { undo: true, home: card.encounter });
    for (const share of fighters) delete share.undone;
    return runSpanAgain(draft, id, card, card.action);
  }

  // A blast is one step of a fight file, so the journal must take all of it back.
  const takenBack = card.action.kind === "blast" ? [...card.fighters] : fighters;
  takeBack(draft, id, takenBack, { undo: true, home: card.encounter });
  for (const each of card.parts) {
    if (!touched.has(each.fighter)) continue;
    // A result that the GM discarded stays so, unless it is the one overruled.
    if (each.choices.confirmed === false && !parts.includes(each)) continue;
    restartEffect(card, each);
  }
  for (const each of parts) goBack(card, each, from);
  requireLiving(job, card);
  await runAgain(draft, id, card, takenBack, fighters);
}
