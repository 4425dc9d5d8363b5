import { isThrow, scatterOn } from "../../../play/blast/card.ts";
import { seesPart } from "../../../play/secrecy.ts";
import { eventNotes, type Note } from "../../../words/events.ts";
import { numeral, tell } from "../words.ts";
import type { Contest } from "./contest.ts";
import { lastEvent, strikeOf, type Scope } from "./scope.ts";

/* The words that only a blast's card has. */

/** Null until the part has a result, and for someone whom the blast does not reach. */
export function blastOutcome({ card, part }: Scope): "landed" | "scattered" | "caught" | null {
  if (!isThrow(card, part)) return lastEvent(part, "damage") ? "caught" : null;
  const strike = strikeOf(part);
  return strike ? (strike.success ? "landed" : "scattered") : null;
}

/** What stood between a fighter and the blast, in place of the two numbers of an attack. */
export function shelterOf({ part }: Scope): Contest | null {
  const damage = lastEvent(part, "damage");
  const dived = part.events
    .slice(0, damage ? part.events.indexOf(damage) : 0)
    .some((event) => (event.type === "save" || event.type === "saveUnrolled") && event.success);
  const cover = part.blow?.cover ?? 0;
  const said = [
    damage && cover > 0 && tell("FRACAS.Blast.cover", { cover: numeral(cover) }),
    dived && tell("FRACAS.Blast.dived"),
  ];
  const relation = said.filter(Boolean).join(", ");
  return relation ? { roll: "", relation, against: "" } : null;
}

/** A viewer who may see none of those caught is told what they would be if there were none. */
export function throwNotes(scope: Scope): Note[] {
  const { viewer, card, part } = scope;
  const { action, parts } = card;
  if (action.kind !== "blast" || !isThrow(card, part)) return [];
  const scatter = scatterOn(card);
  const seen = parts.slice(1).filter((each) => each.choices.spared !== "landing" && seesPart(viewer, card, each));
  const notes = scatter ? eventNotes({ ...scatter, type: "scatter" }, scope) : [];
  if (!lastEvent(part, "damage")) return notes;
  if (seen.length === 0) notes.push({ tone: "plain", text: tell("FRACAS.Blast.catchesNobody") });
  else if (scatter?.metres && !action.ground)
    notes.push({ tone: "plain", text: tell(viewer.user.isGM ? "FRACAS.Blast.untick" : "FRACAS.Blast.gmUnticks") });
  return notes;
}

/** The GM's box for whether a fighter was caught. It is out in the open where the GM must decide, or has. */
export function tickOf({ card, part }: Scope): { caught: boolean } | null {
  if (card.action.kind !== "blast" || !part.blow || part.choices.spared === "landing") return null;
  const mustDecide = !card.action.ground && Boolean(scatterOn(card)?.metres);
  return mustDecide || part.choices.spared ? { caught: !part.choices.spared } : null;
}
