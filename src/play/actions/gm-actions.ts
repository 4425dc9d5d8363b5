import type { Card, GmAction } from "../card.ts";
import { newHazard } from "../../engine/attack/blow.ts";
import { givenNamed } from "../../engine/given.ts";
import { poolOf } from "../../engine/pools.ts";
import { woundRow, woundsAt } from "../../rulesets/painful/body/wounds.ts";
import { requireRestful } from "../aftermath/rest.ts";
import { enrol, newCard, newPart } from "../new-card.ts";
import type { IntentOf } from "../requests.ts";
import { Refused } from "../problem.ts";
import type { Draft } from "../draft/draft.ts";
import { newHazardPart } from "../parts/blow-part.ts";
import { nameFor, owned, requireFormula, requireGm, settingOf, type Job } from "../job.ts";
import { runCard } from "../parts/run-card.ts";
import { refOf } from "../secrecy.ts";
import type { WorldActor } from "../world.ts";
import { isConditionTool, useConditionTool } from "./conditions.ts";
import { askForSave, holdContest } from "./saves.ts";

/** The holder, if all that a tool does is to clear one fighter of a hold. */
function holderCleared(draft: Draft, tool: GmAction, [key = "", other]: readonly string[]): WorldActor | null {
  const held = other ? null : draft.fighter(key);
  const holder = held && tool.name === "clear" && givenNamed(held, tool.condition)?.holder;
  return holder ? draft.world.actor(holder) : null;
}

/** Gives the id of its card. */
export async function runGmAction(
  draft: Draft,
  tool: GmAction,
  keys: readonly string[],
  job?: Job,
  source?: Card | null,
): Promise<string> {
  const id = draft.world.newId();
  const [{ encounter }, holder] = [settingOf(draft, keys), holderCleared(draft, tool, keys)];
  const hold = holder && { holder: refOf(draft.world, holder, encounter?.stored) };
  const card = newCard(draft, { kind: "tool", tool, ...hold }, encounter, job);
  if (source && source.mode !== "public") Object.assign(card, { mode: source.mode, sender: source.sender });
  for (const key of keys) {
    const fighter = enrol(draft, card, key);
    const blow = tool.name === "hazard" && newHazard(id, tool.amount, tool.deepChance);
    card.parts.push(blow ? newHazardPart(fighter, blow, "location") : newPart(fighter));
  }
  await runCard(draft, id, card);
  if (tool.name !== "settle" || card.parts.some((part) => part.events.length > 0)) draft.post(id, card);
  return id;
}

export async function doGmAction(job: Job, { targets: named, tool, offeredBy }: IntentOf<"tool">): Promise<void> {
  const targets = [...new Set(named)];
  if (isConditionTool(tool)) return useConditionTool(job, tool, targets);
  if (tool.name === "save") return askForSave(job, tool, targets);
  if (tool.name === "contest") return holdContest(job, tool, targets);
  if (tool.name !== "harm" && tool.name !== "heal") requireGm(job);
  else if (typeof tool.amount === "string")
    requireFormula(tool.amount, job.draft.world.localize(`FRACAS.Tools.${tool.name}`));
  const fighters = targets.map((key) => owned(job, key));
  const pool = "pool" in tool && tool.pool !== "life" ? tool.pool : null;
  if (pool && !fighters.some((fighter) => poolOf(fighter, pool))) {
    const name = nameFor(job, targets[0] ?? "");
    throw new Refused("noSuchPool", { name, pool: job.draft.world.localize(`FRACAS.Pool.${pool}`) });
  }
  if (tool.name === "wound" && !woundsAt(tool.location).includes(tool.kind)) {
    const { world } = job.draft;
    const wound = world.localize(woundRow(tool.kind)?.label ?? `FRACAS.Wound.${tool.kind}.name`);
    throw new Refused("woundElsewhere", { wound, location: world.localize(`FRACAS.Location.${tool.location}`) });
  }
  if (tool.name === "rest" && tool.days) requireRestful(job, targets);
  const source = offeredBy && job.user.isGM ? job.draft.card(offeredBy) : null;
  await runGmAction(job.draft, tool, targets, job, source);
}

/** Applies the thresholds to a fighter whose pools were typed in. It gets a card only if something follows. */
export async function settleFighter(draft: Draft, key: string): Promise<void> {
  if (draft.fighter(key)) await runGmAction(draft, { name: "settle" }, [key]);
}
