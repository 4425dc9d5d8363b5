import type { Card, Part } from "../../../play/card.ts";
import type { Viewer } from "../../../play/secrecy.ts";
import { eventNotes, type Note } from "../../../words/events.ts";
import { tell } from "../words.ts";
import type { Headline } from "./headline.ts";
import { poolNotes } from "./notes.ts";
import { hasSource, lastEvent, scopeOf } from "./scope.ts";

/* A volley is a card of several shots or targets. Each gets one line, which opens to its detail, and a total follows. */

export interface Total {
  text: string;
  amount: string;
  notes: Note[];
}

/** Those of a card's parts that are one shot or one target. An ability's first part is its attempt, and a blast's its throw. */
export function shotsOf(card: Card): Part[] {
  if (!hasSource(card)) return [];
  return card.action.kind === "attack"
    ? card.parts
    : card.parts.slice(1).filter(({ choices }) => choices.spared !== "landing");
}

export function isAtOneTarget(shots: Part[]): boolean {
  return shots.every(({ fighter }) => fighter === shots[0]?.fighter);
}

/** How many of some shots reached their targets and for how many points, in figures and in words. */
export function sumOf(headlines: Headline[], shots: number): Omit<Total, "notes"> & { hits: number; points: number } {
  const landed = headlines.filter((headline) => headline.landed);
  const [hits, total] = [landed.length, landed.reduce((sum, { points }) => sum + (points ?? 0), 0)];
  const healing = landed.some(({ tone }) => tone === "heal");
  return {
    hits,
    points: total,
    text: tell("FRACAS.Card.volley.hits", { hits, shots }),
    amount: total > 0 ? tell(healing ? "FRACAS.Card.healing" : "FRACAS.Card.damage", { total }) : "",
  };
}

/** Sorts lines so that those to keep in sight come first. Each of a line's signs outweighs all that follow it. */
export function mostUrgentFirst<Line>(lines: Line[], signsOf: (line: Line) => unknown[]): Line[] {
  const urgencyOf = (line: Line) => signsOf(line).reduce<number>((sum, sign) => 2 * sum + Number(Boolean(sign)), 0);
  const ranked = lines.map((line) => ({ line, urgency: urgencyOf(line) }));
  return ranked.sort((a, b) => b.urgency - a.urgency).map(({ line }) => line);
}

/** What the shots that a viewer sees come to. Those that are withheld must not be passed in, or the sum would tell. */
export function totalOf(viewer: Viewer, card: Card, shots: Part[], headlines: Headline[]): Total | null {
  const [first] = shots;
  if (!first || headlines.length === 0) return null;
  const { hits, text, amount } = sumOf(headlines, shots.length);
  const together = scopeOf(viewer, card, { ...first, events: shots.flatMap(({ events }) => events) });
  const ammo = lastEvent(together.part, "ammo");
  return {
    text:
      card.action.kind === "attack"
        ? text
        : card.action.kind === "blast"
          ? tell("FRACAS.Blast.count", { count: hits })
          : tell("FRACAS.Card.volley.targets", { count: shots.length }),
    amount,
    notes: [...(isAtOneTarget(shots) ? poolNotes(together) : []), ...(ammo ? eventNotes(ammo, together) : [])],
  };
}
