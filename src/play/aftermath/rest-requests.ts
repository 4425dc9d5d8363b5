import { cardFor } from "../actions/answers.ts";
import { doGmAction } from "../actions/gm-actions.ts";
import { owned, requireGm, type Job } from "../job.ts";
import { enrol, newCard } from "../new-card.ts";
import { Refused } from "../problem.ts";
import type { IntentOf } from "../requests.ts";
import { requireRestful } from "./rest.ts";

/** Posts a player's wish to rest. One who bleeds may ask, since the GM can treat them first. */
export function askForRest(job: Job, { fighter: key, days }: IntentOf<"askRest">): void {
  const { draft } = job;
  owned(job, key);
  requireRestful(job, [key], { treated: false });
  const card = newCard(draft, { kind: "askRest", days, granted: false }, null, job);
  enrol(draft, card, key);
  // Whatever the roll mode, both the GM and the player have to see it.
  draft.post(draft.world.newId(), { ...card, status: "done", mode: card.mode === "public" ? "public" : "gm" });
}

export async function grantRest(job: Job, { card: id }: IntentOf<"grantRest">): Promise<void> {
  requireGm(job);
  const { action, fighters } = cardFor(job, id);
  if (action.kind !== "askRest") throw new Refused("cardGone");
  if (action.granted) throw new Refused("alreadyGranted");
  const targets = fighters.map(({ key }) => key);
  await doGmAction(job, { kind: "tool", targets, tool: { name: "rest", days: action.days }, offeredBy: id });
  action.granted = true;
}
