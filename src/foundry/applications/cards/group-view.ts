import type { Card } from "../../../play/card.ts";
import { groupOf, inOrderOfEffect } from "../../../play/cards.ts";
import {
  isUnseen,
  playersName,
  portraitOf,
  seesCard,
  seesPart,
  shownName,
  type Viewer,
} from "../../../play/secrecy.ts";
import { RULESET_OF } from "../../../rulesets/index.ts";
import type { Note } from "../../../words/events.ts";
import { tell, weaponName } from "../words.ts";
import { chipsOf, type Chip } from "./chips.ts";
import { headlineOf, type Headline } from "./headline.ts";
import { notesOf, poolNotes } from "./notes.ts";
import { overruleText } from "./offers.ts";
import { promptOf, type Prompt } from "./prompt.ts";
import { refAt, scopeOf, type Scope } from "./scope.ts";
import { mostUrgentFirst, sumOf, type Total } from "./volley.ts";

/* Attacks that were made together, as one card: a line for each attacker, and a total. */

/** One attack of a group. While its dice roll, `card` is as it stood before them. */
export interface GroupMember {
  id: string;
  card: Card;
  rolling?: boolean;
}

export interface GroupLine {
  /** The id of its message. */
  id: string;
  name: string;
  playersName: string;
  portrait: string;
  /** The weapon and the target, as far as the heading does not give them. */
  details: string[];
  headline: Pick<Headline, "tone" | "text" | "contest" | "amount" | "points"> | null;
  /** In place of a headline. */
  gist: string;
  undone: boolean;
  /** Whose the marks and chips are. Under the attacker's name, "Dead" alone would seem to be said of it. */
  victims: string;
  marks: string[];
  chips: Chip[];
  overrules: string[];
  /** This user's own questions, each with the index of its part. */
  questions: { index: number; prompt: Prompt }[];
  /** Who else is awaited. */
  waits: string[];
}

/** The context of a group's template. */
export interface GroupView {
  /** The weapon and the target, where all share one. */
  details: string[];
  ruleset: string;
  lines: GroupLine[];
  folded: GroupLine[];
  total: Total | null;
  undone: boolean;
  /** Which of the GM's buttons have anything to do. */
  controls: { undo: boolean; redo: boolean } | null;
}

/** A member, with the parts of it that the viewer sees. */
interface Seen extends GroupMember, Pick<GroupLine, "marks" | "chips" | "overrules"> {
  scopes: Scope[];
  headlines: Headline[];
  unreadable?: true;
}

/** Attackers past this many are folded away, unless there is only one more. Their lines are taller than a volley's. */
const MOST_ATTACKERS = 8;
/** The total tells what each target lost, if there are no more than this. */
const MOST_TARGETS = 6;

const distinct = <Value>(values: Value[]): Value[] => [...new Set(values)];

/** One card that cannot be read must not take the rest of its group with it. */
function seenOf(viewer: Viewer, member: GroupMember): Seen {
  const { card } = member;
  try {
    const scopes = card.parts.filter((part) => seesPart(viewer, card, part)).map((part) => scopeOf(viewer, card, part));
    return {
      ...member,
      scopes,
      headlines: scopes.flatMap((scope) => headlineOf(scope) ?? []),
      marks: scopes.flatMap(notesOf).flatMap(({ mark }) => mark ?? []),
      chips: scopes.flatMap(chipsOf),
      overrules: scopes.flatMap((scope) =>
        card.overrules.filter(({ part }) => card.parts[part] === scope.part).map((each) => overruleText(scope, each)),
      ),
    };
  } catch {
    return { ...member, scopes: [], headlines: [], marks: [], chips: [], overrules: [], unreadable: true };
  }
}

function weaponOf({ card: { action } }: Seen): string {
  return action.kind === "attack" ? weaponName(action.weapon) : "";
}

function targetNames({ scopes }: Seen): string {
  return distinct(scopes.map(({ viewer, target }) => shownName(viewer, target))).join(", ");
}

function targetsOf(seen: Seen): string {
  const names = targetNames(seen);
  return names && tell("FRACAS.Card.group.at", { names });
}

/** A burst, or paired weapons, is one line that sums its shots. */
function headlineFor({ scopes, headlines }: Seen): GroupLine["headline"] {
  if (scopes.length < 2 || headlines.length === 0) return headlines[0] ?? null;
  const { hits, points, text, amount } = sumOf(headlines, scopes.length);
  return { tone: hits > 0 ? "harm" : "plain", text, contest: null, amount, points: points || null };
}

function gistOf({ card, scopes, headlines, rolling, unreadable }: Seen): string {
  if (unreadable) return tell("FRACAS.Card.unreadable");
  if (rolling) return tell("FRACAS.Card.rolling");
  return headlines.length === 0 && scopes.length < card.parts.length ? tell("FRACAS.Card.gmSeesResult") : "";
}

function lineOf(viewer: Viewer, seen: Seen, details: string[]): GroupLine {
  const { id, card, rolling, marks, chips, overrules } = seen;
  const attacker = refAt(card, 0);
  const prompts = (rolling || card.status !== "open" ? [] : card.parts).flatMap((part, index) =>
    part.question ? { part, index, prompt: promptOf(viewer, card, part.question) } : [],
  );
  const awaited = prompts.filter(({ part, prompt }) => !prompt.asked && seesPart(viewer, card, part));
  return {
    id,
    name: shownName(viewer, attacker),
    playersName: playersName(viewer, attacker),
    portrait: portraitOf(viewer, attacker),
    details,
    headline: rolling ? null : headlineFor(seen),
    gist: gistOf(seen),
    undone: card.status === "undone",
    victims: targetNames(seen),
    marks,
    chips,
    overrules,
    questions: prompts.filter(({ prompt }) => prompt.asked).map(({ index, prompt }) => ({ index, prompt })),
    waits: distinct(awaited.map(({ prompt }) => prompt.text)),
  };
}

/** What the attacks on one target cost it. */
function lossesOf(scopes: Scope[]): Note[] {
  const first = scopes.find(({ part }) => part.events.some(({ type }) => type === "pool"));
  if (!first) return [];
  const events = scopes.flatMap(({ part }) => part.events);
  const name = shownName(first.viewer, first.target);
  return poolNotes({ ...first, events, part: { ...first.part, events } }).map((note) => ({
    ...note,
    text: [note.text, tell("FRACAS.Card.group.loser", { name })].filter(Boolean).join(" "),
  }));
}

/** What the attacks that stand come to. Only the parts that the viewer sees are counted, or the sum would tell. */
function groupTotal(members: Seen[]): Total | null {
  const standing = members.filter(({ card }) => card.status !== "undone");
  const scopes = standing.flatMap((each) => each.scopes);
  if (scopes.length === 0 || standing.some(({ rolling }) => rolling)) return null;
  const headlines = standing.flatMap((each) => each.headlines);
  const { text, amount } = sumOf(headlines, scopes.length);
  const targets = distinct(scopes.map(({ target }) => target.key));
  const losses = (targets.length > MOST_TARGETS ? [] : targets).flatMap((key) =>
    lossesOf(scopes.filter(({ target }) => target.key === key).sort((a, b) => inOrderOfEffect(a.card, b.card))),
  );
  const count = scopes.filter(({ part }) => !part.done).length;
  const open: Note[] = count > 0 ? [{ tone: "plain", text: tell("FRACAS.Card.group.open", { count }) }] : [];
  return { text, amount, notes: [...losses, ...open] };
}

/** When lines must be folded, these stay in sight: this user's questions, others', new conditions and wounds, then hits. */
function signsOf({ questions, waits, chips, marks, headline }: GroupLine): unknown[] {
  return [questions.length, waits.length, chips.length + marks.length, headline?.points];
}

/**
 * A group for one viewer. An attack that is private, or in which everyone is hidden, has no line, and with no lines the
 * view is null.
 */
export function groupView(viewer: Viewer, members: GroupMember[]): GroupView | null {
  const seen = members
    .filter(({ card }) => seesCard(viewer, card))
    .map((member) => seenOf(viewer, member))
    .filter(({ card, scopes }) => scopes.length > 0 || card.fighters.some((ref) => !isUnseen(viewer, ref)))
    .sort((a, b) => (groupOf(a.card)?.place ?? 0) - (groupOf(b.card)?.place ?? 0));
  if (seen.length === 0) return null;

  const columns = [weaponOf, targetsOf].map((textOf) => seen.map(textOf));
  const shared = columns.filter((texts) => distinct(texts).length === 1);
  const own = columns.filter((texts) => !shared.includes(texts));
  const detailsAt = (from: string[][], at: number): string[] => from.flatMap((texts) => texts[at] || []);
  const all = seen.map((each, at) => lineOf(viewer, each, detailsAt(own, at)));
  const most = all.length > MOST_ATTACKERS + 1 ? MOST_ATTACKERS : all.length;
  const inSight = new Set(mostUrgentFirst(all, signsOf).slice(0, most));
  const [target] = seen.flatMap(({ scopes }) => scopes.map((scope) => scope.target));
  const undone = all.every((line) => line.undone);
  return {
    details: detailsAt(shared, 0),
    ruleset: target ? RULESET_OF[target.type] : "",
    lines: all.filter((line) => inSight.has(line)),
    folded: all.filter((line) => !inSight.has(line)),
    total: groupTotal(seen),
    undone,
    controls: viewer.user.isGM ? { undo: !undone, redo: all.some((line) => line.undone) } : null,
  };
}
