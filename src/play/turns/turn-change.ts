import type { Encounter, Turn } from "../encounter.ts";
import { sameTurn } from "./turn-state.ts";

/** The end or start of a turn or a round. `skipped` marks a round that was jumped over. */
export type TurnEvent = { round: number; skipped: boolean } & (
  { name: "turnEnd" | "turnStart"; combatant: string } | { name: "roundEnd" | "roundStart" }
);

export interface TurnChange {
  from: Turn;
  to: Turn;
  direction: 1 | -1;
  /** In the order in which they happen. Going back has none. */
  events: TurnEvent[];
}

const turnOf = ({ settled, pass, current }: Encounter): Turn => ({ round: settled, pass, id: current });
const placeOf = ({ lineup }: Encounter, { id }: Turn): number => lineup.findIndex((place) => place.id === id);

/** Within a pass the trail tells which way the turn went, unless a macro set the turn and left the trail alone. */
function goesBack(before: Encounter, after: Encounter): boolean {
  const [from, to] = [turnOf(before), turnOf(after)];
  const onward = to.round - from.round || to.pass - from.pass;
  if (onward !== 0) return onward < 0;
  if (after.trail !== before.trail) return after.trail.length < before.trail.length;
  const place = placeOf(before, to);
  return place >= 0 && place < placeOf(before, from);
}

/** A delayed turn is one turn: it starts before the delay, and ends when it has been taken or passed over. */
function eventsBetween(before: Encounter, after: Encounter): TurnEvent[] {
  const [from, to] = [turnOf(before), turnOf(after)];
  const hasDelayed = (turn: Turn): boolean => before.delayed.some((other) => sameTurn(other, turn));
  const samePass = from.round === to.round && from.pass === to.pass;
  const isDelay = samePass && after.delayed.length > before.delayed.length;
  const passedOver = before.lineup
    .slice(placeOf(before, from) + 1, samePass ? Math.max(0, placeOf(before, to)) : undefined)
    .filter(({ id }) => hasDelayed({ ...from, id }));

  const events = [...(isDelay ? [] : [from]), ...passedOver]
    .filter(({ id }) => after.lineup.some((place) => place.id === id))
    .map(({ id }): TurnEvent => ({ name: "turnEnd", round: from.round, combatant: id, skipped: false }));
  for (let round = from.round; round < to.round; round += 1) {
    if (round > 0) events.push({ name: "roundEnd", round, skipped: round > from.round });
    events.push({ name: "roundStart", round: round + 1, skipped: round + 1 < to.round });
  }
  if (to.id && !hasDelayed(to)) events.push({ name: "turnStart", round: to.round, combatant: to.id, skipped: false });
  return events;
}

/** How an update to an encounter, given by dotted paths, moves its turn. Null if the turn stays where it is. */
export function turnChange(before: Encounter, update: Record<string, unknown>): TurnChange | null {
  const after = { ...before };
  for (const key of ["settled", "pass", "current", "lineup", "delayed", "trail"] as const)
    Object.assign(after, { [key]: update[`system.${key}`] ?? before[key] });
  const [from, to] = [turnOf(before), turnOf(after)];
  if (sameTurn(from, to)) return null;
  if (goesBack(before, after)) return { from, to, direction: -1, events: [] };
  return { from, to, direction: 1, events: eventsBetween(before, after) };
}
