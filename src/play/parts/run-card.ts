import { escape } from "../../engine/attack/manoeuvres.ts";
import { DAY } from "../../engine/rest.ts";
import { contest } from "../../engine/saves.ts";
import { spendAction } from "../actions/spends.ts";
import { runBlastPart } from "../blast/run.ts";
import type { Card, Part, Question } from "../card.ts";
import type { Draft } from "../draft/draft.ts";
import { Recording } from "../draft/recording.ts";
import { runAbilityPart } from "./ability-part.ts";
import { runBlow, stop } from "./blow-part.ts";
import { stepsOf } from "../draft/journal-steps.ts";
import { runFighter } from "../time/run-time.ts";
import { endBrokenHolds } from "./holds.ts";
import { keepRows } from "./kept-rows.ts";
import { runMalfunctions } from "./malfunctions.ts";
import { PartHost } from "./part-host.ts";
import { handleItem } from "./item-part.ts";
import { applyGmAction } from "./tool-part.ts";

function runPart(recording: Recording, card: Card, part: Part, host: PartHost): Promise<boolean> | boolean {
  const { action } = card;
  if (action.kind === "blast") return runBlastPart(recording, card, action, part, host);
  if (part.blow) return runBlow(recording, card, part, host);
  if (action.kind === "ability") return runAbilityPart(recording, card, part, host);
  const fighter = host.fighter(part.fighter);
  if (!fighter) return stop(part, "gone");
  if (action.kind === "escape") {
    const holder = host.fighter(1);
    return holder ? host.run([fighter], () => escape(fighter, holder, host)) : stop(part, "gone");
  }
  if (action.kind === "tool" && action.tool.name === "contest") {
    const [{ kind, resisted }, opponent] = [action.tool, host.fighter(1)];
    return opponent ? host.run([], () => contest(fighter, kind, opponent, resisted, host)) : stop(part, "gone");
  }
  if (action.kind === "tool" && action.tool.name === "rest" && action.tool.days)
    return runFighter(host, fighter, part, { from: 0, to: action.tool.days * DAY, pace: "resting" });
  if (action.kind === "tool") return host.run([fighter], () => applyGmAction(action.tool, fighter, recording.id, host));
  return action.kind === "move" || action.kind === "reload"
    ? host.run([fighter], () => handleItem(action, fighter, host))
    : true;
}

/** An area attack's one shot strikes at everyone before anyone is hurt by it. */
async function strikeArea(recording: Recording, card: Card): Promise<void> {
  for (const part of card.parts) {
    if (!part.blow || part.stage > 0 || part.done) continue;
    part.blow.paid ||= card.parts.some(({ stage, blow }) => stage > 0 && blow?.outcome !== "refused");
    part.done = await runBlow(recording, card, part, new PartHost(recording, card, part), 1);
  }
}

/**
 * Takes each unfinished part of a card as far as its answers reach, on the fighters as they are now. A question that
 * no longer applies is simply not asked again. `defaulted` is an open question that takes its default.
 */
export async function runCard(
  draft: Draft,
  id: string,
  card: Card,
  defaulted?: { part: Part; question: Question },
): Promise<void> {
  const recording = new Recording(draft, id);
  keepRows(draft.world, card);
  if (card.action.kind === "attack" && card.action.area) await strikeArea(recording, card);
  for (const part of card.parts) {
    if (!part.done) {
      const host = new PartHost(
        recording,
        card,
        part,
        part === defaulted?.part ? { defaulted: defaulted.question } : {},
      );
      part.done = await runPart(recording, card, part, host);
    }
    if (!part.done) continue;
    await runMalfunctions(recording, card, part);
    part.question = null;
    delete part.begun;
    delete part.basis;
  }
  endBrokenHolds(recording, card);
  card.status = card.parts.every((part) => part.done) ? "done" : "open";
  if (card.status === "done") for (const { key } of card.fighters) recording.fighter(key);
  recording.closeOnto(card, card.status === "done" ? stepsOf(card) : undefined);
}

/** Posts and runs a new card, which takes the action of its first fighter. */
export function takeAction(draft: Draft, id: string, card: Card): Promise<void> {
  spendAction(draft, id, card);
  draft.post(id, card);
  return runCard(draft, id, card);
}
