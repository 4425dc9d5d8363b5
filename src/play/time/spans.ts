import type { Card } from "../card.ts";
import type { RecordEntry, Share } from "../../files/journal.ts";
import type { Draft } from "../draft/draft.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";
import { facesOf } from "../draft/journal-steps.ts";
import type { ClockRecord } from "../encounter.ts";
import { takeBack } from "../undo/shares.ts";
import { followers } from "./followers.ts";
import { runTime, type TimeAction } from "./run-time.ts";

/* A span is one record of a clock: a round's end, or time that passed. Here are the ways back over one, and on again. */

const clockOf = (encounter: EncounterDraft, round: number): ClockRecord[] => encounter.entry("clock", round) ?? [];

/** Takes a span off the present round's list, puts `added` last on it, and moves the clock to a second. */
function relist(encounter: EncounterDraft, id: string, second: number, ...added: ClockRecord[]): void {
  const round = encounter.get("settled");
  const others = clockOf(encounter, round).filter(({ record }) => record !== id);
  encounter.setEntry("clock", round, [...others, ...added]);
  encounter.set("seconds", second);
}

/** Adds time that the GM has passed to the present round, and moves the clock to its end. */
export function enterPassedTime(encounter: EncounterDraft, id: string, { from, to }: TimeAction): void {
  relist(encounter, id, to, { record: id, from, ends: false });
}

/** What a span has done to each fighter, by its card or else by the journal. Nothing if it is undone. */
function standingShares(card: Card | null, entries: readonly RecordEntry[]): Share[] | undefined {
  if (card) {
    return card.status === "undone"
      ? undefined
      : card.fighters.map(({ key, changes, began }) => ({ key, changes, began }));
  }
  const standing = entries.slice(entries.findLastIndex(({ undo }) => undo) + 1);
  if (standing.length === 0 && entries.length > 0) return undefined;
  const shares = new Map<string, Share>();
  for (const { key, changes } of standing.flatMap((entry) => entry.recorded ?? entry.changes))
    shares.set(key, { key, changes: [...(shares.get(key)?.changes ?? []), ...changes], began: entries[0]?.order });
  return [...shares.values()];
}

/** Takes back all that the clock has done since the end of the round before, and nothing that the fighters did. */
export function rewindRound(draft: Draft, encounter: EncounterDraft): void {
  const round = encounter.get("settled");
  const spans = [
    ...clockOf(encounter, round - 1).filter(({ ends }) => ends),
    ...clockOf(encounter, round).filter(({ ends }) => !ends),
  ];
  for (const { record, from } of spans.reverse()) {
    const card = draft.card(record);
    const shares = standingShares(card, encounter.entriesOf(record));
    const changed = new Set(shares?.map(({ key }) => key));
    for (const key of followers(draft, encounter)) if (!changed.has(key)) shares?.push({ key, changes: [] });
    const rewound = { seconds: encounter.get("seconds") - from, shares };
    takeBack(draft, record, shares ?? [], { undo: true, home: encounter.id, rewound });
    if (card) card.status = "undone";
    encounter.set("seconds", from);
  }
  encounter.set("settled", round - 1);
}

/** Goes over a span that was rewound, with its old dice. One that the GM had undone stays so. */
export async function resumeSpan(
  draft: Draft,
  encounter: EncounterDraft,
  id: string,
  action: TimeAction,
): Promise<void> {
  const entries = encounter.entriesOf(id);
  const rewound = entries.findLast(({ undo }) => undo)?.rewound;
  if (rewound && !rewound.shares) return;
  const step = entries.findLast(({ steps }) => steps)?.steps?.[0];
  const earlier = step && "wait" in step ? step : null;
  // What it did holds only for the same seconds.
  const isSame = earlier?.from === action.from && earlier.wait === action.to - action.from;
  const again = { faces: earlier?.rolls ?? {}, shares: isSame ? (rewound?.shares ?? []) : [] };
  await runTime(draft, { id, action, keys: followers(draft, encounter), encounter, again });
}

/** Brings the clock to the start of a round, and on over any time that had been passed in it before a rewind. */
export async function enterRound(draft: Draft, encounter: EncounterDraft, round: number): Promise<void> {
  encounter.set("settled", round);
  for (const { record } of clockOf(encounter, round).filter(({ ends }) => !ends)) {
    const from = encounter.get("seconds");
    const to = from + (encounter.entriesOf(record).findLast(({ undo }) => undo)?.rewound?.seconds ?? 0);
    const action: TimeAction = { kind: "time", from, to, pace: "combat", round: null, passed: true };
    await resumeSpan(draft, encounter, record, action);
    enterPassedTime(encounter, record, action);
  }
}

/** The second that a card's clock stands at: its encounter's, or else the world's. */
function secondNow(draft: Draft, card: Card): number | undefined {
  if (card.encounter) return draft.encounter(card.encounter)?.get("seconds");
  return draft.worldTime ?? draft.world.time;
}

/** Undoing Pass Time takes its clock back too, unless that clock has moved on since. */
export function turnClockBack(draft: Draft, id: string, card: Card): void {
  const { action } = card;
  if (action.kind !== "time" || !action.passed || secondNow(draft, card) !== action.to) return;
  action.turnedBack = true;
  const encounter = draft.encounter(card.encounter);
  if (encounter) relist(encounter, id, action.from);
  else draft.time = draft.worldTime = action.from;
}

/** Whether a card is of time that was passed, and that its clock no longer counts. */
function isOffClock(draft: Draft, id: string, { action, encounter: home, moment }: Card): boolean {
  if (action.kind !== "time" || !action.passed) return false;
  const encounter = draft.encounter(home);
  const isListed = !encounter || clockOf(encounter, moment?.round ?? 0).some(({ record }) => record === id);
  return Boolean(action.turnedBack) || !isListed;
}

/** Why an undone card cannot be redone now, if it cannot: a span must not run ahead of its clock. */
export function whyNotRedo(draft: Draft, id: string, card: Card): "rewound" | "clockMoved" | null {
  const { action, moment } = card;
  if (action.kind !== "time") return null;
  if (isOffClock(draft, id, card)) return (secondNow(draft, card) ?? action.from) === action.from ? null : "clockMoved";
  const reached = draft.encounter(card.encounter)?.get("settled") ?? Infinity;
  return reached < (action.round === null ? (moment?.round ?? 0) : action.round + 1) ? "rewound" : null;
}

/** Goes over a span whose card's shares have been taken back, with that card's faces. */
export async function runSpanAgain(draft: Draft, id: string, card: Card, action: TimeAction): Promise<void> {
  const encounter = draft.encounter(card.encounter);
  const keys = card.fighters.map(({ key }) => key);
  const faces = Object.fromEntries(card.parts.map((part) => [keys[part.fighter] ?? "", facesOf(part.rolls)]));
  const ticking = new Set(encounter ? followers(draft, encounter) : keys);
  const again = { faces, shares: card.fighters };
  await runTime(draft, { id, action, keys: keys.filter((key) => ticking.has(key)), encounter, again });
}

export async function redoSpan(draft: Draft, id: string, card: Card, action: TimeAction): Promise<void> {
  const encounter = draft.encounter(card.encounter);
  if (isOffClock(draft, id, card)) {
    action.turnedBack = false;
    if (!card.encounter) draft.time = draft.worldTime = action.to;
    if (encounter) {
      enterPassedTime(encounter, id, action);
      if (card.moment) card.moment.round = encounter.get("settled");
    }
  }
  await runSpanAgain(draft, id, card, action);
}
