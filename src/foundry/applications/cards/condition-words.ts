import { shownName } from "../../../play/secrecy.ts";
import { conditionIcon } from "../../documents/icons.ts";
import { conditionName, sourceName, woundName } from "../row-words.ts";
import type { Note } from "./notes.ts";
import { duration, figure, tell } from "./phrases.ts";
import { refAt, type EventOf, type Scope } from "./scope.ts";

/* What a card says of conditions, of plain formulas and of wounds that mend. */

export interface Chip {
  condition: string;
  name: string;
  img: string;
  gained: boolean;
}

/** One chip for each condition that a part gave or ended, as it was left. */
export function chipsOf({ card, part }: Scope): Chip[] {
  const latest = new Map<string, { gained: boolean; label?: string; seconds?: number | null }>();
  for (const event of part.events) {
    if (event.type === "given") latest.set(event.name, { ...event, gained: true });
    if (event.type === "cleared") latest.set(event.name, { ...event, gained: false });
    if (event.type !== "conditions") continue;
    for (const condition of event.lost) latest.set(condition, { gained: false });
    for (const condition of event.gained) latest.set(condition, { gained: true });
  }
  return [...latest].map(([condition, { gained, label, seconds }]) => {
    const name = conditionName(condition, label);
    const timed = seconds ? tell("FRACAS.Card.givenFor", { condition: name, time: duration(seconds) }) : name;
    return {
      condition,
      gained,
      img: card.action.rows?.find((row) => row.name === condition)?.img || conditionIcon(condition),
      name: gained ? timed : tell("FRACAS.Card.noLonger", { condition: name.toLowerCase() }),
    };
  });
}

/** A line for each condition that harmed, however many ticks it took. */
export function tickHarmNotes({ part }: Scope): Note[] {
  const totals = new Map<string, number>();
  for (const event of part.events) {
    if (event.type === "harmed" || (event.type === "rolled" && event.purpose === "condition"))
      totals.set(event.source, (totals.get(event.source) ?? 0) + Math.max(0, event.total));
  }
  return [...totals].map(([source, total]) => ({
    tone: total > 0 ? "harm" : "plain",
    lead: `${sourceName(source)}.`,
    text: tell("FRACAS.Card.note.tickHarm", { total }),
  }));
}

export function releasedNote({ holder, fighter }: EventOf<"released">, { viewer, card }: Scope): Note {
  const [name, held] = [holder, fighter].map((index) => shownName(viewer, refAt(card, index)));
  return { tone: "plain", text: tell("FRACAS.Card.note.released", { name: name ?? "", held: held ?? "" }) };
}

/** A wound that mends more than once in a part is told of once, as it was left. */
export function mendedNotes(event: EventOf<"mended">, { part, pools }: Scope): Note[] {
  const next = part.events
    .slice(part.events.indexOf(event) + 1)
    .some((other) => other.type === "mended" && other.wound === event.wound && other.location === event.location);
  if (next && event.left > 0) return [];
  const slots = { wound: woundName(event.wound), where: tell(`FRACAS.Location.${event.location}`).toLowerCase() };
  const open = pools ? "FRACAS.Card.note.mends" : "FRACAS.Card.note.secretMends";
  return [
    { tone: "heal", text: tell(event.left === 0 ? "FRACAS.Card.note.closes" : open, { ...slots, left: event.left }) },
  ];
}

/** A formula is its owner's secret, and so is the intensity that it comes to. A condition's is open to all. */
export function rolledText({ purpose, source, formula, faces, total }: EventOf<"rolled">, { offence }: Scope): string {
  const slots = { formula, total, faces: faces.map(figure).join(", ") };
  if (purpose === "condition") return `${sourceName(source)}, ${tell("FRACAS.Card.step.formula", slots)}`;
  if (offence) return tell("FRACAS.Card.step.formula", slots);
  return purpose === "intensity" ? slots.faces : tell("FRACAS.Card.step.secretFormula", slots);
}

export function harmedText({ source, ticks, total }: EventOf<"harmed">): string {
  return tell("FRACAS.Card.step.harmed", { name: sourceName(source), ticks, total });
}
