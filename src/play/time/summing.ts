import type { CardEvent } from "../card.ts";
import { BODY_ATTRIBUTES } from "../../rulesets/painful/body/fields.ts";

/** One line for each wound, pool and kind of thing that happened over a long wait. */
export function summed(events: readonly CardEvent[]): CardEvent[] {
  const lines = new Map<string, CardEvent>();
  for (const [index, event] of events.entries()) {
    if (event.type === "bleed" || event.type === "bled") {
      const line = lines.get(event.wound);
      const [melees, total] = event.type === "bled" ? [event.melees, event.total] : [1, event.face];
      const before = line?.type === "bled" ? line : { melees: 0, total: 0 };
      lines.set(event.wound, {
        type: "bled",
        kind: event.kind,
        wound: event.wound,
        melees: before.melees + melees,
        total: before.total + total,
      });
    } else if (event.type === "harmed" || (event.type === "rolled" && event.purpose === "condition")) {
      const line = lines.get(`harmed ${event.source}`);
      const before = line?.type === "harmed" ? line : { ticks: 0, total: 0 };
      const ticks = before.ticks + (event.type === "harmed" ? event.ticks : 1);
      const total = before.total + Math.max(0, event.total);
      lines.set(`harmed ${event.source}`, { type: "harmed", source: event.source, ticks, total });
    } else if (event.type === "pool") {
      const line = lines.get(event.pool);
      const goesOn = line?.type === "pool" && line.to === event.from;
      if (line && !goesOn) {
        // Something else has moved the pool in between. The line so far is closed, or the sum would count that too.
        lines.delete(event.pool);
        lines.set(String(index), line);
      }
      lines.set(event.pool, { ...event, from: goesOn ? line.from : event.from });
    } else if (event.type === "recovery") {
      const line = lines.get(event.type);
      const before = line?.type === "recovery" ? line.points : {};
      const points = BODY_ATTRIBUTES.map((key) => [key, (before[key] ?? 0) + (event.points[key] ?? 0)] as const);
      lines.set(event.type, { ...event, points: Object.fromEntries(points.filter(([, count]) => count > 0)) });
    } else lines.set(event.type === "coma" ? event.type : String(index), event);
  }
  return [...lines.values()];
}

/** Makes one move of a pool's moves that follow each other from one cause, such as a point an hour. */
export function joined(events: readonly CardEvent[]): CardEvent[] {
  const lines: CardEvent[] = [];
  for (const event of events) {
    const last = lines.at(-1);
    const goesOn = event.type === "pool" && last?.type === "pool" && last.pool === event.pool;
    if (goesOn && last.cause === event.cause && last.to === event.from) lines.splice(-1, 1, { ...last, to: event.to });
    else lines.push(event);
  }
  return lines;
}
