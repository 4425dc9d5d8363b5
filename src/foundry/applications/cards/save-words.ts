import type { ContestRoll } from "../../../engine/events.ts";
import type { Card, GmAction, Ref } from "../../../play/card.ts";
import { isUnseen, knows, shownName, type Viewer } from "../../../play/secrecy.ts";
import { intensityText, kindName, saveName, stakesText } from "../saves/words.ts";
import type { Note } from "./notes.ts";
import { figure, sum, tell } from "./phrases.ts";
import { refAt, type EventOf, type Scope } from "./scope.ts";
import type { Title } from "./title.ts";

/* What a card says of saves and contests. */

/** The intensity of a weapon or an ability is its owner's secret. One that was asked for by hand is open to all. */
export function showsIntensity({ card: { action }, offence }: Scope): boolean {
  return offence || action.kind === "tool" || action.kind === "check";
}

/** The intensity is given only in the terms of fighters whom the viewer knows to be there. */
export function saveTitle(viewer: Viewer, card: Card, tool: Extract<GmAction, { name: "save" | "contest" }>): Title {
  if (tool.name === "contest") {
    const [first = "", second = ""] = [tool.kind, tool.resisted].map((kind, index) =>
      tell("FRACAS.Save.card.with", {
        name: shownName(viewer, refAt(card, index)),
        kind: kindName(kind).toLowerCase(),
      }),
    );
    const details = [tell("FRACAS.Save.card.against", { first, second })];
    return { icon: "people-arrows", text: tell("FRACAS.Card.tool.contest"), details };
  }
  const types = card.fighters.filter((ref) => !isUnseen(viewer, ref)).map(({ type }) => type);
  const label = card.action.rows?.find(({ name }) => name === tool.condition)?.label;
  const details = [intensityText(tool.intensity, types), stakesText(tool, label)].filter(Boolean);
  return { icon: "dice-d20", text: saveName(tool.kind), details };
}

export function saveNote({ type, kind, success }: EventOf<"save" | "saveUnrolled">): Note {
  const lead = tell(success ? "FRACAS.Save.card.made" : "FRACAS.Save.card.failed", {
    kind: tell(`FRACAS.Save.kind.${kind}`),
  });
  const text = type === "save" ? "" : tell("FRACAS.Save.card.noRoll");
  return { tone: success ? "plain" : "warn", lead: `${lead}.`, text, mark: lead };
}

/** The challenger and the opponent. Where a part is the challenger's own, the opponent is the card's second fighter. */
function sidesOf({ card, source, target }: Scope): [Ref, Ref] {
  const { kind } = card.action;
  return [source, kind === "attack" || kind === "ability" ? target : refAt(card, 1)];
}

export function contestNote({ rolls, won }: EventOf<"contest">, scope: Scope): Note {
  const [challenger = "", opponent = ""] = sidesOf(scope).map((ref) => shownName(scope.viewer, ref));
  const lead = tell("FRACAS.Save.card.wins", { name: won ? challenger : opponent });
  return { tone: "plain", lead, text: rolls ? "" : tell("FRACAS.Save.card.helpless", { name: opponent }) };
}

function sideText({ kind, face, working, total }: ContestRoll, ref: Ref, { viewer }: Scope): string {
  const hidden = working.length > 0 ? tell("FRACAS.Card.step.hiddenTerms", { face }) : figure(face);
  return tell("FRACAS.Save.card.side", {
    name: shownName(viewer, ref),
    kind: tell(`FRACAS.Save.kind.${kind}`).toLowerCase(),
    roll: knows(viewer, ref, "armour") ? sum(face, working, total) : hidden,
  });
}

export function contestText([first, second]: [ContestRoll, ContestRoll], scope: Scope): string {
  const [challenger, opponent] = sidesOf(scope);
  return tell("FRACAS.Save.card.sides", {
    first: sideText(first, challenger, scope),
    second: sideText(second, opponent, scope),
  });
}
