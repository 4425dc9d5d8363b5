import { PRONE } from "../../engine/attack/manoeuvres.ts";
import { isReservedName } from "../../engine/condition-rows.ts";
import { isDown } from "../../engine/conditions.ts";
import type { Fighter } from "../../engine/fighter.ts";
import { canAct, cannot, givenNamed } from "../../engine/given.ts";
import type { Options } from "../../engine/options.ts";
import type { GmAction } from "../card.ts";
import { existing, nameFor, overruled, owned, refuseFor, requireFormula, settingOf, type Job } from "../job.ts";
import { Refused } from "../problem.ts";
import { runGmAction } from "./gm-actions.ts";
import { spendMove } from "./running.ts";
import { requireAction, spendAction } from "./spends.ts";

/* Giving and clearing conditions by hand, and standing up. Owners may do these to their own fighters. */

export type ConditionTool = Extract<GmAction, { name: "give" | "clear" | "stand" }>;

export function isConditionTool(tool: GmAction): tool is ConditionTool {
  return tool.name === "give" || tool.name === "clear" || tool.name === "stand";
}

export function mayStand(fighter: Fighter, options: Options): boolean {
  return givenNamed(fighter, PRONE) !== undefined && canAct(fighter, options) && !cannot(fighter, "move");
}

/** It takes the turn's move where moves are counted, and otherwise the action. */
async function standUp(job: Job, key: string): Promise<void> {
  const { draft } = job;
  const [fighter, { encounter, options }] = [owned(job, key), settingOf(draft, [key])];
  const name = nameFor(job, key);
  if (!givenNamed(fighter, PRONE)) throw new Refused("notProne", { name });
  if (isDown(fighter, options)) refuseFor(job, "attackerDown", key, "");
  if (!mayStand(fighter, options) && !overruled(job)) throw new Refused("cannotStand", { name }, true);
  const tool: ConditionTool = { name: "stand" };
  const id = await runGmAction(draft, tool, [key], job);
  const card = draft.card(id);
  if (!card || spendMove(job, encounter, key, id)) return;
  requireAction(job, encounter, key);
  card.action = { kind: "tool", tool: { ...tool, tookAction: true } };
  spendAction(draft, id, card);
}

export function requireGivable({ draft: { world } }: Job, condition: string): void {
  if (isReservedName(condition)) throw new Refused("reservedCondition", { condition });
  const row = world.conditionRow(condition);
  if (!row) throw new Refused("noSuchCondition", { condition });
  if (row.harm !== null) requireFormula(row.harm, row.label || condition);
}

/** Whoever owns the holder may let go. */
function requireClearable(job: Job, key: string, condition: string): void {
  const given = givenNamed(existing(job, key), condition);
  if (!given?.holder || !job.draft.world.actor(given.holder)?.allows(job.user, "OWNER")) owned(job, key);
  if (given) return;
  if (isReservedName(condition)) throw new Refused("reservedCondition", { condition });
}

export async function useConditionTool(job: Job, tool: ConditionTool, keys: readonly string[]): Promise<void> {
  if (tool.name === "stand") {
    for (const key of keys) await standUp(job, key);
    return;
  }
  const { condition } = tool;
  if (tool.name === "give") {
    for (const key of keys) owned(job, key);
    requireGivable(job, condition);
  } else {
    for (const key of keys) requireClearable(job, key, condition);
    const isKnown =
      job.draft.world.conditionRow(condition) ?? keys.some((key) => givenNamed(existing(job, key), condition));
    if (!isKnown) throw new Refused("noSuchCondition", { condition });
  }
  await runGmAction(job.draft, tool, keys, job);
}
