import type { CardEvent } from "../../../play/card.ts";
import { BODY_ATTRIBUTES } from "../../../rulesets/painful/body/fields.ts";
import { eventNotes, painNotes, poolNote, type Note } from "../../../words/events.ts";
import type { EventOf } from "../../../words/reading.ts";
import { tell, words } from "../words.ts";
import { isForEffect } from "./attack-words.ts";
import { throwNotes } from "./blast.ts";
import { changesByHooks, type Scope } from "./scope.ts";

/* Which of a part's events a card tells of, in what order, and which of them share a line. */

/** One line for each pool and cause, however many times it moved. A pool's range is shown once, on its last line. */
export function poolNotes(scope: Scope): Note[] {
  const { card, part } = scope;
  // Nobody expects damage of a grapple or a stun gun.
  const harmless = Boolean(part.blow?.manoeuvre) || isForEffect(card, part);
  // Nor need a card tell of each pool that was already full when its fighter rested.
  const isTold = ({ from, to, cause }: EventOf<"pool">): boolean => from !== to || !(harmless || cause === "rest");
  const events = part.events.filter((event) => event.type === "pool").filter(isTold);
  // A long wait sums a pool's causes into one move, and names each wound's share by itself.
  const summed = part.events.some((event) => event.type === "bled");
  const lines = new Map<string, EventOf<"pool"> & { change: number }>();
  for (const event of events) {
    const cause = summed ? "harm" : event.cause;
    const key = `${event.pool} ${cause}`;
    lines.set(key, { ...event, cause, change: (lines.get(key)?.change ?? 0) + event.to - event.from });
  }
  return [...lines.values()].map((line, index, all) => {
    const moves = events.filter(({ pool }) => pool === line.pool);
    // "40 → 29" is true of several moves only if each starts where the last one ended.
    const isUnbroken = moves.every(({ from }, at) => (moves[at - 1]?.to ?? from) === from);
    const pools = scope.pools && isUnbroken && !all.slice(index + 1).some(({ pool }) => pool === line.pool);
    const range = { from: moves[0]?.from ?? NaN, to: moves.at(-1)?.to ?? NaN };
    return poolNote({ ...line, ...range }, { ...scope, pools }, line.change);
  });
}

/** A line for each condition that harmed, however many ticks it took. */
function tickHarmNotes({ part }: Scope): Note[] {
  const totals = new Map<string, number>();
  for (const event of part.events) {
    if (event.type === "harmed" || (event.type === "rolled" && event.purpose === "condition"))
      totals.set(event.source, (totals.get(event.source) ?? 0) + Math.max(0, event.total));
  }
  return [...totals].map(([source, total]) => ({
    tone: total > 0 ? "harm" : "plain",
    lead: `${words.sourceName(source)}.`,
    text: tell("FRACAS.Card.note.tickHarm", { total }),
  }));
}

/** Every point that the part recovered, over however many melees. */
function recovered({ part }: Scope): CardEvent {
  const recoveries = part.events.filter((event) => event.type === "recovery");
  const sums = BODY_ATTRIBUTES.map(
    (key) => [key, recoveries.reduce((sum, { points }) => sum + (points[key] ?? 0), 0)] as const,
  );
  return { type: "recovery", points: Object.fromEntries(sums) };
}

/** A wait of several melees can repeat these, and the last tells how things were left. */
function isRepeated(event: CardEvent, later: CardEvent[]): boolean {
  if (event.type === "recovery" || event.type === "coma") return later.some(({ type }) => type === event.type);
  if (event.type !== "mended" || event.left === 0) return false;
  return later.some(
    (other) => other.type === "mended" && other.wound === event.wound && other.location === event.location,
  );
}

/** What a part did, pools first and ammunition last. */
export function notesOf(scope: Scope): Note[] {
  const last = (event: CardEvent): number => Number(event.type === "ammo");
  const told = (event: CardEvent): Note[] => eventNotes(event.type === "recovery" ? recovered(scope) : event, scope);
  // A wound and its pain are worked out before they are applied, and a part that stops never applies them.
  const { wound, painLoss, outcome = "hit" } = changesByHooks(scope.part);
  const stopped = scope.part.events.some(({ type }) => type === "stopped" || type === "refused") || outcome !== "hit";
  const events = scope.part.events.filter((event, index, all) => {
    if (event.type === "wound") return !stopped && wound === undefined;
    if (event.type === "pain") return !stopped && painLoss === undefined;
    return event.type !== "pool" && event.type !== "scatter" && !isRepeated(event, all.slice(index + 1));
  });
  const hookWound: CardEvent = {
    type: "wound",
    face: null,
    wound: wound ?? null,
    damage: scope.part.blow?.hpDamage ?? 0,
  };
  events.sort((a, b) => last(a) - last(b));
  // A save that was asked for comes before the harm that failing it brought.
  const saves = scope.kind === "tool" ? events.filter(({ type }) => type.startsWith("save")) : [];
  return [
    ...saves.flatMap(told),
    ...throwNotes(scope),
    ...poolNotes(scope),
    ...tickHarmNotes(scope),
    ...(stopped ? [] : [...told(hookWound), ...painNotes(painLoss ?? 0, scope)]),
    ...events.filter((event) => !saves.includes(event)).flatMap(told),
  ];
}
