import { couldDie, type Pace } from "../../engine/clock.ts";
import type { Options } from "../../engine/options.ts";
import { roundEnd } from "../../engine/order.ts";
import type { IntentOf } from "../requests.ts";
import { Refused } from "../problem.ts";
import type { Draft } from "../draft/draft.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";
import { nameFor, overruled, requireGm, type Job } from "../job.ts";
import { followers } from "./followers.ts";
import { runTime, type TimeAction } from "./run-time.ts";
import { addToRunningCard } from "./running-card.ts";
import { enterPassedTime, enterRound, resumeSpan } from "./spans.ts";
import { furthestSecond, worldSecondsTo } from "./world-time.ts";

/** Runs the clock to the end of the round that it has reached, and into the next. */
export async function endRound(draft: Draft, encounter: EncounterDraft): Promise<void> {
  const [round, from] = [encounter.get("settled"), encounter.get("seconds")];
  const records = encounter.entry("clock", round) ?? [];
  const earlier = records.find(({ ends }) => ends)?.record;
  const id = earlier ?? draft.world.newId();
  const to = roundEnd(from, encounter.order);

  const action: TimeAction = { kind: "time", from, to, pace: "combat", round, passed: false };
  if (earlier) await resumeSpan(draft, encounter, id, action);
  else await runTime(draft, { id, action, keys: followers(draft, encounter), encounter });
  encounter.setEntry("clock", round, [...records.filter(({ ends }) => !ends), { record: id, from, ends: true }]);
  encounter.set("seconds", to);
  await enterRound(draft, encounter, round + 1);
}

/** Brings the fighters outside combat up to world time. Time going backwards undoes nothing. */
export async function followWorldTime(draft: Draft, to = draft.world.time): Promise<void> {
  const from = draft.time;
  draft.time = to;
  if (from === null || to <= from) return;
  const action: TimeAction = { kind: "time", from, to, pace: "active", round: null, passed: false };
  const [id, keys] = [draft.world.newId(), followers(draft, null, await draft.world.changingFighterKeys())];
  await runTime(draft, { id, action, keys, encounter: null });
  addToRunningCard(draft, id);
}

/** Notes how far an encounter's clock has come. If the fight takes world time, that and the bystanders come along. */
export async function carryWorldTime(draft: Draft, encounter: EncounterDraft): Promise<void> {
  const gained = worldSecondsTo(draft, encounter, encounter.get("seconds"));
  encounter.set("furthest", Math.max(furthestSecond(encounter), encounter.get("seconds")));
  if (gained === 0) return;
  // World time may have been set back, or never followed, since the last job.
  if (encounter.worldSeconds === 0) draft.time = Math.min(draft.time ?? Infinity, draft.world.time);
  encounter.worldSeconds += gained;
  await followWorldTime(draft, draft.world.time + encounter.worldSeconds);
}

/** Those of some fighters who could die in a span of time. */
function inDanger(draft: Draft, keys: string[], from: number, to: number, pace: Pace, options: Options): string[] {
  return keys.filter((key) => {
    const fighter = draft.fighter(key);
    return fighter && couldDie(fighter, from, to, pace, options);
  });
}

export async function passTime(
  job: Job,
  { seconds, resting, encounter: encounterId }: IntentOf<"passTime">,
): Promise<void> {
  requireGm(job);
  const { draft } = job;
  const encounter = draft.encounter(encounterId);
  if (encounterId && !encounter?.round) throw new Refused("notBegun");
  if (encounter && resting) throw new Refused("restInFight");
  if (!encounter) await followWorldTime(draft);
  const from = encounter?.get("seconds") ?? draft.time ?? 0;
  const pace = encounter ? "combat" : resting ? "resting" : "active";
  const action: TimeAction = { kind: "time", from, to: from + seconds, pace, round: null, passed: true };

  const keys = followers(draft, encounter);
  const { world } = draft;
  const atRisk = inDanger(draft, keys, from, action.to, pace, encounter?.options ?? world.options());
  const gained = encounter ? worldSecondsTo(draft, encounter, action.to) : 0;
  if (gained > 0)
    atRisk.push(...inDanger(draft, followers(draft, null), world.time, world.time + gained, "active", world.options()));
  if (atRisk.length > 0 && !overruled(job)) {
    const names = atRisk.slice(0, 8).map((key) => nameFor(job, key));
    if (atRisk.length > names.length)
      names.push(draft.world.localize("FRACAS.Notice.others", { count: String(atRisk.length - names.length) }));
    throw new Refused("couldDie", { names: names.join(", ") }, true);
  }

  const id = draft.world.newId();
  await runTime(draft, { id, action, keys, encounter });
  if (encounter) {
    enterPassedTime(encounter, id, action);
    await carryWorldTime(draft, encounter);
  } else draft.time = draft.worldTime = action.to;
}
