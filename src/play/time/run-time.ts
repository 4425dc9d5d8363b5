import { changesBetween, copyOf } from "../../engine/changes.ts";
import { isNews } from "../cards.ts";
import { newCard, newPart } from "../new-card.ts";
import { refOf, witnessesOf } from "../secrecy.ts";
import type { Action, Card, Part } from "../card.ts";
import type { Faces, Share } from "../../files/journal.ts";
import { LONGEST_ORDEAL, passSpan, type Pace } from "../../engine/clock.ts";
import { isDown } from "../../engine/conditions.ts";
import type { Fighter } from "../../engine/fighter.ts";
import { isHarmedEachTick } from "../../engine/given.ts";
import type { Draft } from "../draft/draft.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";
import { fingerprint } from "../draft/fingerprint.ts";
import { Recording } from "../draft/recording.ts";
import { facesOf } from "../draft/journal-steps.ts";
import { keysHeldBy, loosen } from "../parts/holds.ts";
import { changesAfter, changesWithout } from "../undo/later-changes.ts";
import { isAsLeft, putBack } from "../undo/shares.ts";
import { PartHost } from "../parts/part-host.ts";
import { joined, summed } from "./summing.ts";
import { joinedAt } from "./world-time.ts";

export type TimeAction = Extract<Action, { kind: "time" }>;

/** A part with more events than this is summed up, and keeps no more dice than that. */
export const EVENTS_SHOWN = 16;
export const ROLLS_KEPT = 100;

/** Runs the clock with no condition doing harm. One that would still keeps its fighter from resting. */
function passUnharmed(fighter: Fighter, from: number, to: number, pace: Pace, host: PartHost): number {
  const harms = new Map(fighter.given.map((given) => [given, given.harm]));
  const ends = fighter.given.flatMap(({ harm, seconds }) => (harm !== null && seconds ? from + seconds : []));
  for (const given of fighter.given) given.harm = null;
  try {
    return passSpan(fighter, from, Math.min(to, ...ends), pace === "resting" ? "active" : pace, host);
  } finally {
    for (const [given, harm] of harms) given.harm = harm;
  }
}

/**
 * Takes one fighter through a span of time, and tells of it on a part. Harm takes a step for each tick, so whoever has
 * lived through an hour of it takes no more in this span.
 */
export async function runFighter(
  host: PartHost,
  fighter: Fighter,
  part: Part,
  { from, to, pace }: Pick<TimeAction, "from" | "to" | "pace">,
): Promise<true> {
  for (let now = from, reached = from; now < to; now = reached) {
    const pass = now - from >= LONGEST_ORDEAL && isHarmedEachTick(fighter) ? passUnharmed : passSpan;
    await host.run([fighter], () => (reached = pass(fighter, now, to, pace, host)));
    if (part.events.length > EVENTS_SHOWN) part.events = summed(part.events);
    await host.world.breathe();
  }
  // Once some of a wound's bleeding has been summed, its last few melees belong in the sum.
  part.events = part.events.some(({ type }) => type === "bled") ? summed(part.events) : joined(part.events);
  part.rolls = part.rolls.slice(0, ROLLS_KEPT);
  return (part.done = true);
}

export interface TimeRun {
  id: string;
  action: TimeAction;
  keys: readonly string[];
  encounter: EncounterDraft | null;
  /** If the span has run before: the faces that it had, by key, and its shares as they were taken back. */
  again?: { faces: Record<string, Faces>; shares: readonly Share[] };
}

/**
 * Runs a span of the clock for some fighters as one record, with one card for all of them if there is news. When it
 * runs again, a fighter who is as it was left gets its share back, and only the others go through the rules.
 */
export async function runTime(draft: Draft, { id, action, keys, encounter, again }: TimeRun): Promise<void> {
  const { world } = draft;
  const recording = new Recording(draft, id);
  const card: Card = { ...newCard(draft, action, encounter), status: "done", order: draft.order };
  const earlier = draft.card(id);
  if (earlier) Object.assign(card, { overrules: earlier.overrules, moment: earlier.moment });
  const options = encounter?.options ?? world.options();

  /** Takes a fighter through the rules, and gives the part that tells of it. */
  async function run(key: string, part = newPart(0)): Promise<Part> {
    const actor = world.actor(key);
    if (!actor) return part;
    const alone = {
      ...card,
      fighters: [{ key, name: "", type: actor.type, npc: false, alias: null, hidden: false, changes: [] }],
    } satisfies Card;
    const host = new PartHost(recording, alone, part, { options, spare: again?.faces[key] });
    const fighter = host.fighter(0);
    const own = encounter ? { ...action, from: Math.max(action.from, joinedAt(encounter, key)) } : action;
    if (fighter) await runFighter(host, fighter, part, own);
    return part;
  }

  const shares = new Map(again?.shares.map((share) => [share.key, share]));
  const ticking = new Set(keys);
  const kept = new Map([...shares].filter(([key, share]) => !ticking.has(key) || isAsLeft(draft, share)));
  const later = encounter && again ? changesAfter(encounter, id) : null;
  const firstRun = again ? (encounter?.entriesOf(id)[0]?.order ?? 0) : draft.order;
  const beganFor = (key: string): number => shares.get(key)?.began ?? firstRun;
  const placeOn = (key: string): number => earlier?.fighters.findIndex((each) => each.key === key) ?? -1;

  async function runAgain(key: string): Promise<Part> {
    const [share, part, began] = [kept.get(key), newPart(0), beganFor(key)];
    // A span whose card has been deleted also needs the rules, but only to tell of a share again.
    const needsRules = !share || (!earlier && share.changes.length > 0);
    recording.fighter(key);
    const work = async (): Promise<void> => void (await run(key, part));
    const changes = needsRules ? await changesWithout(draft, { key, began }, later?.get(key) ?? [], work) : [];
    if (!share) {
      recording.apply(key, changes, began);
      return part;
    }
    putBack(recording, share);
    if (earlier) return earlier.parts.find(({ fighter }) => fighter === placeOn(key)) ?? part;
    return fingerprint(changes) === fingerprint(share.changes) ? part : newPart(0);
  }

  const parts = new Map<string, Part>();
  for (const key of new Set([...keys, ...kept.keys()])) parts.set(key, await (again ? runAgain(key) : run(key)));

  const rolls = Object.fromEntries(
    [...parts].map(([key, part]) => [key, (kept.has(key) && again?.faces[key]) || facesOf(part.rolls)]),
  );
  // Whoever is held by one who has gone down is free.
  const isFallen = (key: string): boolean => {
    const fighter = draft.fighter(key);
    return fighter !== null && isDown(fighter, options);
  };
  const fallen = [...parts.keys()].filter(isFallen);
  const stored = world.heldBy(fallen);
  for (const holder of fallen) {
    for (const key of isFallen(holder) ? keysHeldBy(draft, holder, [...parts.keys()], stored) : []) {
      const [held, part] = [recording.fighter(key), parts.get(key) ?? { ...newPart(0), done: true }];
      if (!held) continue;
      const freed = again ? copyOf(held) : held;
      parts.set(key, { ...part, events: [...part.events, ...loosen(freed, holder)] });
      if (again) recording.apply(key, changesBetween(held, freed), beganFor(key));
    }
    await world.breathe();
  }
  const steps = encounter ? [{ wait: action.to - action.from, from: action.from, rolls }] : undefined;
  recording.close({ steps, home: card.encounter, ...(action.round !== null && { round: action.round }) });
  const news = [...parts.values()].some((part) => part.events.some(isNews));
  if (!news && !earlier && (again || !action.passed)) return;

  for (const [key, part] of parts) {
    const actor = world.actor(key);
    const changes = recording.changesTo(key);
    if (!actor || (part.events.length === 0 && changes.length === 0)) continue;
    const order = kept.has(key) ? (earlier?.fighters[placeOn(key)]?.order ?? earlier?.order) : undefined;
    const ref = {
      ...refOf(world, actor, encounter?.stored),
      ...(!encounter && { witnesses: witnessesOf(world, actor) }),
    };
    const fighter = card.fighters.push({ ...ref, changes, began: beganFor(key), order }) - 1;
    if (part.events.length > 0) card.parts.push({ ...part, fighter });
    await world.breathe();
  }
  draft.post(id, card);
}
