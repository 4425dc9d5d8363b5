import { answerQuestion, placePoints, rollMalfunctions } from "./actions/answers.ts";
import { declareAttacks } from "./actions/attack.ts";
import { tryEscape } from "./actions/escape.ts";
import { endPartedHolds, endRestoredHolds } from "./actions/parting.ts";
import { passTime } from "./time/clocks.ts";
import type { Job } from "./job.ts";
import { moveItem, reloadWeapon, useItem } from "./actions/items.ts";
import { changeLineup } from "./turns/change-lineup.ts";
import { redoCard } from "./undo/redo.ts";
import { doGmAction } from "./actions/gm-actions.ts";
import { giveAwards } from "./aftermath/awards.ts";
import { giveItems } from "./aftermath/handing-over.ts";
import { askForRest, grantRest } from "./aftermath/rest-requests.ts";
import { declareBlast } from "./blast/declare.ts";
import { refuseUnloaded } from "./problem.ts";
import { moveTurn } from "./turns/turns.ts";
import { undoCard } from "./undo/undo.ts";

/** Drafts what a request asks for, or throws `Refused`. Each job checks for itself that the sender may ask it. */
export async function carryOutRequest(job: Job): Promise<void> {
  await carryOutIntent(job);
  if (["undo", "undoGroup", "overrule"].includes(job.request.intent.kind)) await endRestoredHolds(job.draft);
  for (const key of job.draft.tokens.movers) await endPartedHolds(job.draft, key);
}

async function carryOutIntent(job: Job): Promise<void> {
  const { intent } = job.request;
  switch (intent.kind) {
    case "attack":
      return declareAttacks(job, intent);
    case "escape":
      return tryEscape(job, intent);
    case "blast":
      return declareBlast(job, intent);
    case "use":
      return useItem(job, intent);
    case "move":
      return moveItem(job, intent);
    case "play":
      return import("./self-play/play-turn.ts").then(({ playChoice }) => playChoice(job, intent), refuseUnloaded);
    case "reload":
      return reloadWeapon(job, intent);
    case "tool":
      return doGmAction(job, intent);
    case "answer":
      return answerQuestion(job, intent);
    case "place":
      return placePoints(job, intent);
    case "malfunction":
      return rollMalfunctions(job, intent);
    case "award":
      return giveAwards(job, intent);
    case "give":
      return giveItems(job, intent);
    case "askRest":
      return askForRest(job, intent);
    case "grantRest":
      return grantRest(job, intent);
    case "undo":
      return undoCard(job, intent);
    case "redo":
      return redoCard(job, intent);
    case "undoGroup":
      return import("./undo/group.ts").then(({ undoGroup }) => undoGroup(job, intent), refuseUnloaded);
    case "redoGroup":
      return import("./undo/group.ts").then(({ redoGroup }) => redoGroup(job, intent), refuseUnloaded);
    case "overrule":
      return import("./undo/overrule.ts").then(({ overruleCard }) => overruleCard(job, intent), refuseUnloaded);
    case "turn":
      return moveTurn(job, intent);
    case "lineup":
      return changeLineup(job, intent);
    case "passTime":
      return passTime(job, intent);
  }
}
