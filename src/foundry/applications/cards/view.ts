import type { Card, Part } from "../../../play/card.ts";
import { RULESET_OF } from "../../../files/stored/shapes.ts";
import { actorByKey } from "../../fighters.ts";
import { mayAnswer, seesCard } from "../../secrecy.ts";
import { hitDiagram, type Diagram } from "../body/diagram.ts";
import { chipsOf, notesOf, type Chip, type Note } from "./notes.ts";
import { offersOf, overruleText, rulingsOf, type Offer } from "./offers.ts";
import { conversionOf, diceOf, headlineOf, lastEvent, type DiceGroup, type Headline } from "./outcome.ts";
import { tell } from "./phrases.ts";
import { promptOf, type Prompt } from "./prompt.ts";
import { stepsOf, type Step } from "./steps.ts";
import { titleOf, type Title } from "./title.ts";
import { hasSource, isUnseen, nameFor, refAt, scopeOf } from "./viewer.ts";

/** One part, as this user sees it. */
interface Row {
  index: number;
  name: string;
  prompt: Prompt | null;
  headline?: Headline | null;
  struck?: { diagram: Diagram; where: string; depth: string } | null;
  notes?: Note[];
  chips?: Chip[];
  dice?: DiceGroup[];
  conversion?: string;
  steps?: Step[];
  overrules?: string[];
  offers?: Offer[];
  rulings?: Offer[];
}

/** The context of the card's template. */
export interface CardView {
  title?: Title;
  ruleset?: string;
  /** A line in place of the rows, or after them. */
  message?: string;
  compact?: boolean;
  undone?: boolean;
  rows?: Row[];
  folded?: Row[];
  /** The rows that have arithmetic, where it is gathered at the foot. */
  workings?: Row[];
  controls?: { dice: boolean; rows: Row[]; named: boolean } | null;
}

/** Rows past this many are folded away. */
const MOST_ROWS = 6;

function struckOf(part: Part): NonNullable<Row["struck"]> | null {
  const [located, depth] = [lastEvent(part, "location"), lastEvent(part, "depth")];
  const location = part.blow?.location ?? located?.location;
  if (!located || !location) return null;
  return {
    where: tell(`FRACAS.Location.${location}`),
    depth: depth ? tell(depth.deep ? "FRACAS.Card.deep" : "FRACAS.Card.shallow") : "",
    diagram: hitDiagram(located.face, located.margin, location),
  };
}

function rowOf(card: Card, part: Part, index: number, live: boolean): Row {
  const scope = scopeOf(card, part);
  const acts = live && card.status !== "undone";
  const own = hasSource(card) && card.action.kind !== "attack" && index === 0;
  return {
    index,
    name: own ? "" : nameFor(scope.target),
    prompt: live && part.question && card.status === "open" ? promptOf(card, part.question) : null,
    headline: hasSource(card) ? headlineOf(scope) : null,
    struck: struckOf(part),
    notes: notesOf(scope),
    chips: chipsOf(scope),
    dice: diceOf(scope),
    conversion: conversionOf(scope),
    steps: stepsOf(scope),
    overrules: [
      ...(lastEvent(part, "changed") ? [tell("FRACAS.Card.overruled.module")] : []),
      ...card.overrules.filter((each) => each.part === index).map((each) => overruleText(card, part, each)),
    ],
    offers: acts ? offersOf(scope) : [],
    rulings: acts && game.user.isGM ? rulingsOf(scope) : [],
  };
}

function saysSomething({ prompt, headline, notes, chips, steps }: Row): boolean {
  return Boolean(prompt ?? headline ?? (notes?.length || chips?.length || steps?.length));
}

/** When rows must be folded, these stay in sight: questions, then a player's own fighters, then new conditions. */
function urgency(card: Card, { index, name, prompt, chips }: Row): number {
  const own = !game.user.isGM && actorByKey(refAt(card, card.parts[index]?.fighter ?? 0).key)?.isOwner;
  return (
    16 * Number(!name) +
    8 * Number(Boolean(prompt?.asked)) +
    4 * Number(Boolean(prompt)) +
    2 * Number(Boolean(own)) +
    Number(Boolean(chips?.length))
  );
}

/** Someone who may not see a part gets their own question, and nothing of what led to it. */
function questionRow(card: Card, { question }: Part, index: number, live: boolean): Row | [] {
  if (!live || !question || question.kind === "ready" || card.status !== "open" || !mayAnswer(card, question))
    return [];
  return { index, name: "", prompt: promptOf(card, question) };
}

/** A GM can undo even what a player rolled for their own eyes. */
function privateView(card: Card, live: boolean): CardView {
  const undoes = live && game.user.isGM;
  return {
    title: { icon: "eye-slash", text: tell("FRACAS.Card.private"), details: [] },
    rows: card.parts.flatMap((part, index) => questionRow(card, part, index, live)),
    undone: undoes && card.status === "undone",
    controls: undoes ? { dice: false, rows: [], named: false } : null,
  };
}

/** A card for this user. With `live` false it has no prompts or buttons. Throws if the card is malformed. */
export function cardView(card: Card, live: boolean): CardView {
  if (!seesCard(card)) return privateView(card, live);
  const { kind } = card.action;
  const seen = card.parts.flatMap((part, index) =>
    isUnseen(refAt(card, part.fighter)) ? questionRow(card, part, index, live) : rowOf(card, part, index, live),
  );
  if (kind !== "time" && seen.length === 0 && card.fighters.length > 0 && card.fighters.every(isUnseen))
    return privateView(card, live);

  const all = seen.filter((row) => kind === "tool" || saysSomething(row));
  if (all.length > MOST_ROWS) {
    const urgencies = new Map(all.map((row) => [row, urgency(card, row)]));
    all.sort((a, b) => (urgencies.get(b) ?? 0) - (urgencies.get(a) ?? 0));
  }
  const compact = !hasSource(card) && !(all.length === 1 && all[0]?.struck);
  const ruled = all.filter((row) => row.rulings?.length);
  const undone = card.status === "undone";
  const dice = !undone && card.parts.some((part) => part.rolls.length > 0);
  const { type } = hasSource(card)
    ? refAt(card, kind === "attack" ? (card.parts[0]?.fighter ?? 0) : 0)
    : { type: null };
  return {
    title: titleOf(card),
    ruleset: type ? RULESET_OF[type] : "",
    message: kind === "time" && all.length === 0 ? tell("FRACAS.Card.nothingChanges") : "",
    compact,
    undone,
    rows: all.slice(0, MOST_ROWS),
    folded: all.slice(MOST_ROWS),
    workings: compact ? all.filter((row) => row.steps?.length) : [],
    controls: live && game.user.isGM ? { dice, rows: ruled, named: card.parts.length > 1 } : null,
  };
}
