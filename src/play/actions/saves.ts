import type { GmAction } from "../card.ts";
import { existing, owned, requireFormula, type Job } from "../job.ts";
import { newActionCard } from "../new-card.ts";
import { runCard } from "../parts/run-card.ts";
import { Refused } from "../problem.ts";
import { requireGivable } from "./conditions.ts";
import { runGmAction } from "./gm-actions.ts";

/* Saves and contests that are asked for by hand. Neither takes an action. */

type ToolNamed<Name> = Extract<GmAction, { name: Name }>;

/** One card for all who must save. An owner may ask it of their own fighters. */
export async function askForSave(job: Job, tool: ToolNamed<"save">, keys: readonly string[]): Promise<void> {
  for (const key of keys) owned(job, key);
  if (tool.harm !== null) requireFormula(tool.harm, job.draft.world.localize("FRACAS.Save.aFailedSave"));
  if (tool.condition) requireGivable(job, tool.condition);
  await runGmAction(job.draft, tool, keys, job);
}

/** The first fighter challenges the second, and the card's one part is the challenger's. */
export async function holdContest(job: Job, tool: ToolNamed<"contest">, keys: readonly string[]): Promise<void> {
  const { draft } = job;
  const [challenger, opponent] = keys;
  if (!challenger || !opponent || keys.length > 2) throw new Refused("contestTakesTwo");
  owned(job, challenger);
  existing(job, opponent);
  const id = draft.world.newId();
  const card = newActionCard(job, { kind: "tool", tool }, keys);
  await runCard(draft, id, card);
  draft.post(id, card);
}
