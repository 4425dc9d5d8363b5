import type { Card } from "../card.ts";
import { couldDie, type Pace } from "../../engine/clock.ts";
import type { Options } from "../../engine/options.ts";
import { roundEnd } from "../../engine/order.ts";
import type { IntentOf } from "../requests.ts";
import { Refused } from "../problem.ts";
import type { Draft } from "../draft/draft.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";
import { nameFor, overruled, requireGm, type Job } from "../job.ts";
import { facesOf } from "../draft/journal-steps.ts";
import { takeBack, takeBackChanges } from "../undo/take-back.ts";
import { runTime, type TimeAction } from "./run-time.ts";
import { furthestSecond, worldSecondsTo } from "./world-time.ts";

/** The keys of the fighters that follow an encounter's clock, or with null the world's. Each follows one. */
export function followers({ world }: Draft, encounter: EncounterDraft | null): string[] {
  const elsewhere = new Set<string | null>([null]);
  for (const other of world.encounters()) {
    if (other.id === encounter?.id) break;
    if (other.round > 0) for (const { key } of other.combatants()) elsewhere.add(key);
  }
  const keys = encounter ? [...encounter.keys.values()] : world.fighterKeys();
  return [...new Set(keys)].filter((key): key is string => !elsewhere.has(key));
}

/** Runs the clock to the end of the round that it has reached. A round that was rewound uses its old dice. */
export async function endRound(draft: Draft, encounter: EncounterDraft): Promise<void> {
  const [round, from] = [encounter.get("settled"), encounter.get("seconds")];
  const records = encounter.entry("clock", round) ?? [];
  const earlier = records.find(({ ends }) => ends)?.record;
  const id = earlier ?? draft.world.newId();
  const step = earlier ? encounter.entriesOf(id).findLast((entry) => entry.steps)?.steps?.[0] : undefined;
  const spare = step && "wait" in step ? step.rolls : undefined;
  const to = roundEnd(from, encounter.order);

  const action: TimeAction = { kind: "time", from, to, pace: "combat", round, passed: false };
  await runTime(draft, { id, action, keys: followers(draft, encounter), encounter, spare });
  encounter.setEntry("clock", round, [...records.filter(({ ends }) => !ends), { record: id, from, ends: true }]);
  encounter.set("seconds", to);
  encounter.set("settled", round + 1);
}

/** Takes back a span of the clock from its card or, if it has none, from the journal. */
function takeBackSpan(draft: Draft, encounter: EncounterDraft, id: string): void {
  const card = draft.card(id);
  if (card) return card.status === "undone" ? undefined : takeBack(draft, id, card);
  const entries = encounter.entriesOf(id);
  const standing = entries.slice(entries.findLastIndex((entry) => entry.undo) + 1);
  if (standing.length > 0)
    takeBackChanges(
      draft,
      id,
      standing.flatMap((entry) => entry.changes),
      encounter.id,
    );
}

/** Takes back all that the clock has done since the end of the round before, and nothing that the fighters did. */
export function rewindRound(draft: Draft, encounter: EncounterDraft): void {
  const round = encounter.get("settled");
  const own = encounter.entry("clock", round) ?? [];
  const spans = [
    ...(encounter.entry("clock", round - 1) ?? []).filter(({ ends }) => ends),
    ...own.filter(({ ends }) => !ends),
  ];
  for (const { record, from } of spans.reverse()) {
    takeBackSpan(draft, encounter, record);
    encounter.set("seconds", from);
  }
  if (own.some(({ ends }) => !ends))
    encounter.setEntry(
      "clock",
      round,
      own.filter(({ ends }) => ends),
    );
  encounter.set("settled", round - 1);
}

/** The second that a card's clock stands at: its encounter's, or else the world's. */
function secondNow(draft: Draft, card: Card): number | undefined {
  if (card.encounter) return draft.encounter(card.encounter)?.get("seconds");
  return draft.worldTime ?? draft.world.time;
}

/** Undoing or redoing Pass Time moves its clock too, unless that clock has moved on since. */
export function moveClock(draft: Draft, card: Card, way: "back" | "on"): void {
  const { action } = card;
  if (action.kind !== "time" || !action.passed) return;
  const [from, to] = way === "back" ? [action.to, action.from] : [action.from, action.to];
  if (secondNow(draft, card) !== from) return;
  action.turnedBack = way === "back";
  if (card.encounter) draft.encounter(card.encounter)?.set("seconds", to);
  else draft.time = draft.worldTime = to;
}

/** Whether the clock still stands past a span, so that running the span again does not tick ahead of it. */
function spanStands(encounter: EncounterDraft, id: string, card: Card, { round, passed }: TimeAction): boolean {
  if (passed) return (encounter.entry("clock", card.moment?.round ?? 0) ?? []).some(({ record }) => record === id);
  return round !== null && round < encounter.get("settled");
}

/** Runs an undone span again with its card's faces. */
export async function runSpanAgain(draft: Draft, id: string, card: Card, action: TimeAction): Promise<void> {
  const encounter = draft.encounter(card.encounter);
  if (encounter && !spanStands(encounter, id, card, action)) throw new Refused("rewound");
  if (action.turnedBack && (secondNow(draft, card) ?? action.from) !== action.from) throw new Refused("clockMoved");
  const keys = card.fighters.map(({ key }) => key);
  const spare = Object.fromEntries(card.parts.map((part) => [keys[part.fighter] ?? "", facesOf(part.rolls)]));
  const ticking = new Set(encounter ? followers(draft, encounter) : keys);
  await runTime(draft, { id, action, keys: keys.filter((key) => ticking.has(key)), encounter, spare });
  moveClock(draft, card, "on");
}

/** Brings the fighters outside combat up to world time. Time going backwards undoes nothing. */
export async function followWorldTime(draft: Draft, to = draft.world.time): Promise<void> {
  const from = draft.time;
  draft.time = to;
  if (from === null || to <= from) return;
  const action: TimeAction = { kind: "time", from, to, pace: "active", round: null, passed: false };
  await runTime(draft, { id: draft.world.newId(), action, keys: followers(draft, null), encounter: null });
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
    const round = encounter.get("settled");
    encounter.setEntry("clock", round, [...(encounter.entry("clock", round) ?? []), { record: id, from, ends: false }]);
    encounter.set("seconds", action.to);
    await carryWorldTime(draft, encounter);
  } else draft.time = draft.worldTime = action.to;
}
