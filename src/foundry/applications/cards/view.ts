import { isNotice } from "../../../play/aftermath/going-back.ts";
import type { Card, Part } from "../../../play/card.ts";
import { RULESET_OF } from "../../../rulesets/index.ts";
import {
  isUnseen,
  mayAnswer,
  playersName,
  portraitOf,
  seesCard,
  seesPart,
  shownName,
  type Viewer,
} from "../../../play/secrecy.ts";
import { conversion } from "../../../words/arithmetic.ts";
import { eventSteps, type Note, type ArithmeticLine } from "../../../words/events.ts";
import { followUpOf } from "../aftermath/card-words.ts";
import { hitDiagram, type Diagram } from "../body/diagram.ts";
import { tell } from "../words.ts";
import { tickOf } from "./blast.ts";
import { chipsOf, type Chip } from "./chips.ts";
import { diceOf, type DiceGroup } from "./dice.ts";
import { headlineOf, type Headline } from "./headline.ts";
import { notesOf } from "./notes.ts";
import { offersOf, overruleText, rulingsOf, type Offer } from "./offers.ts";
import { promptOf, type Prompt } from "./prompt.ts";
import { titleOf, type Title } from "./title.ts";
import { hasSource, lastEvent, refAt, scopeFor, scopeOf, strikeOf, type Scope } from "./scope.ts";
import { tacticText } from "./tactic.ts";
import { isAtOneTarget, mostUrgentFirst, shotsOf, totalOf, type Total } from "./volley.ts";

/** One part, as this user sees it. Its costly fields are worked out each time that they are read, until it is `workedOut`. */
export interface Row {
  index: number;
  name: string;
  /** For a GM, what players call the fighter. */
  playersName?: string;
  prompt: Prompt | null;
  headline?: Headline | null;
  struck?: { diagram: Diagram; where: string; depth: string } | null;
  notes?: Note[];
  chips?: Chip[];
  dice?: DiceGroup[];
  conversion?: string;
  steps?: ArithmeticLine[];
  overrules?: string[];
  offers?: Offer[];
  rulings?: Offer[];
  /** The GM's box for whether a blast caught the fighter. */
  tick?: { caught: boolean } | null;
  /** In a volley it is one line that opens. Shots at one target go by `number`, and others by name. */
  line?: { number: number | null; marks: string[] };
}

/** The context of the card's template. */
export interface CardView {
  title?: Title;
  /** The picture of whoever acts, as far as this user may know it. */
  portrait?: string;
  /** The one target of a volley. */
  target?: Pick<Row, "name" | "playersName"> | null;
  total?: Total | null;
  ruleset?: string;
  /** A line in place of the rows, or after them. */
  message?: string;
  /** For a GM: why a fighter that played itself did this. */
  tactic?: string;
  compact?: boolean;
  undone?: boolean;
  rows?: Row[];
  folded?: Row[];
  /** All of the rows, if any has arithmetic and that is gathered at the foot. */
  workings?: Row[];
  /** By `data-keep`, the folds that are drawn empty, to be filled when they are opened. */
  late?: Record<string, boolean>;
  /** The GM's button on a card that has nothing to undo. */
  followUp?: Offer | null;
  controls?: { dice: boolean; rows: Row[]; named: boolean } | null;
}

/** Rows past this many are folded away. */
const MOST_ROWS = 6;
const MOST_LINES = 10;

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

/** A GM's action or a remedy that found nothing to do, such as on the dead, says so. */
function idleNotes({ card, part }: Scope, headline: Headline | null, chips: Chip[]): Note[] {
  const idle =
    card.action.kind === "tool"
      ? card.fighters[part.fighter]?.changes.length === 0
      : !headline && lastEvent(part, "damage") !== undefined;
  return idle && part.done && chips.length === 0 ? [{ tone: "plain", text: tell("FRACAS.Card.note.noEffect") }] : [];
}

function rowOf(viewer: Viewer, card: Card, part: Part, index: number, live: boolean): Row {
  const scope = scopeOf(viewer, card, part);
  const [headline, chips] = [hasSource(card) ? headlineOf(scope) : null, chipsOf(scope)];
  const strike = strikeOf(part);
  const acts = live && card.status !== "undone";
  const own = hasSource(card) && card.action.kind !== "attack" && index === 0;
  return {
    index,
    name: own ? "" : shownName(viewer, scope.target),
    playersName: own ? "" : playersName(viewer, scope.target),
    prompt: live && part.question && card.status === "open" ? promptOf(viewer, card, part.question) : null,
    headline,
    struck: struckOf(part),
    get notes() {
      const notes = notesOf(scope);
      return notes.length > 0 ? notes : idleNotes(scope, headline, chips);
    },
    chips,
    get dice() {
      return diceOf(scope);
    },
    conversion: strike ? conversion(strike, scope) : "",
    get steps() {
      return part.events.flatMap((event) => eventSteps(event, scopeFor(scope, event)));
    },
    overrules: [
      ...(lastEvent(part, "changed") ? [tell("FRACAS.Card.overruled.module")] : []),
      ...card.overrules.filter((each) => each.part === index).map((each) => overruleText(scope, each)),
    ],
    get offers() {
      return acts ? offersOf(scope) : [];
    },
    rulings: acts && viewer.user.isGM ? rulingsOf(scope) : [],
    tick: acts && viewer.user.isGM ? tickOf(scope) : null,
  };
}

/** A row with every field worked out. Throws if its part is malformed. */
export const workedOut = (row: Row): Row => ({ ...row });

function saysSomething(row: Row): boolean {
  return Boolean(row.prompt ?? row.headline ?? (row.chips?.length || row.notes?.length || row.steps?.length));
}

/** When rows must be folded, these stay in sight: questions, then a player's own fighters, then new conditions. */
function signsOf({ world, user }: Viewer, card: Card, { index, name, prompt, chips }: Row): unknown[] {
  const own = !user.isGM && world.actor(refAt(card, card.parts[index]?.fighter ?? 0).key)?.allows(user, "OWNER");
  return [!name, prompt?.asked, prompt, own, chips?.length];
}

/** Makes lines of a card's shots or targets, if the viewer sees several, and gives what goes before and after them. */
function foldVolley(viewer: Viewer, card: Card, rows: Row[]): Pick<CardView, "target" | "total"> | null {
  const shots = shotsOf(card).filter((part) => seesPart(viewer, card, part));
  if (shots.length < 2) return null;
  const numbered = isAtOneTarget(shots);
  const lines = rows.flatMap((row) => {
    const place = shots.findIndex((part) => part === card.parts[row.index]);
    if (place < 0) return [];
    row.line = { number: numbered ? place + 1 : null, marks: row.notes?.flatMap(({ mark }) => mark ?? []) ?? [] };
    return row;
  });
  const [first] = lines;
  const headlines = lines.flatMap(({ headline }) => headline ?? []);
  return {
    target: numbered && first ? { name: first.name, playersName: first.playersName } : null,
    total: totalOf(viewer, card, shots, headlines),
  };
}

/** Someone who may not see a part gets their own question, and nothing of what led to it. */
function questionRow(viewer: Viewer, card: Card, { question }: Part, index: number, live: boolean): Row | [] {
  if (!live || !question || question.kind === "ready" || card.status !== "open" || !mayAnswer(viewer, card, question))
    return [];
  return { index, name: "", prompt: promptOf(viewer, card, question) };
}

/** Whoever rolled blind is told what they did. A GM can undo even what a player rolled for their own eyes. */
function privateView(viewer: Viewer, card: Card, live: boolean): CardView {
  const undoes = live && viewer.user.isGM;
  const own = card.sender === viewer.user.id;
  return {
    title: own ? titleOf(viewer, card) : { icon: "eye-slash", text: tell("FRACAS.Card.private"), details: [] },
    message: own ? tell("FRACAS.Card.gmSeesResult") : "",
    rows: card.parts.flatMap((part, index) => questionRow(viewer, card, part, index, live)),
    undone: undoes && card.status === "undone",
    controls: undoes ? { dice: false, rows: [], named: false } : null,
  };
}

/** Why a card has no rows. Only a GM is told that time changed nothing, since a player may not see all that it did. */
function emptyText({ user }: Viewer, card: Card, withheld: boolean): string {
  if (card.action.kind === "time") return user.isGM ? tell("FRACAS.Card.nothingChanges") : "";
  return withheld ? tell("FRACAS.Card.gmSeesResult") : "";
}

/** A card for one viewer. With `live` false it has no prompts or buttons. Throws if the card is malformed. */
export function cardView(viewer: Viewer, card: Card, live: boolean): CardView {
  if (!seesCard(viewer, card)) return privateView(viewer, card, live);
  const { kind } = card.action;
  const seen = card.parts.flatMap((part, index) =>
    seesPart(viewer, card, part)
      ? rowOf(viewer, card, part, index, live)
      : questionRow(viewer, card, part, index, live),
  );
  const allUnseen = card.fighters.length > 0 && card.fighters.every((ref) => isUnseen(viewer, ref));
  if (kind !== "time" && seen.length === 0 && allUnseen) return privateView(viewer, card, live);

  const told = seen.filter((row) => kind === "tool" || saysSomething(row));
  const volley = foldVolley(viewer, card, told);
  const most = volley ? MOST_LINES : MOST_ROWS;
  const all = told.length > most ? mostUrgentFirst(told, (row) => signsOf(viewer, card, row)) : told;
  const compact = !hasSource(card) && !(all.length === 1 && all[0]?.struck);
  const ruled = all.filter((row) => row.rulings?.length && !row.line);
  const undone = card.status === "undone";
  const dice = !undone && card.parts.some((part) => part.rolls.length > 0);
  const colouring = hasSource(card) && refAt(card, kind === "attack" ? (card.parts[0]?.fighter ?? 0) : 0);
  return {
    title: titleOf(viewer, card),
    portrait: hasSource(card) ? portraitOf(viewer, refAt(card, 0)) : "",
    ...volley,
    ruleset: colouring ? RULESET_OF[colouring.type] : "",
    message: all.length === 0 ? emptyText(viewer, card, seen.length < card.parts.length) : "",
    tactic: card.tactic && viewer.user.isGM ? tacticText(card.tactic) : "",
    compact,
    undone,
    rows: all.slice(0, most).map(workedOut),
    folded: all.slice(most),
    workings: compact && all.some((row) => row.steps?.length) ? all : [],
    followUp: live && viewer.user.isGM ? followUpOf(card) : null,
    controls: live && viewer.user.isGM && !isNotice(card) ? { dice, rows: ruled, named: card.parts.length > 1 } : null,
  };
}
