import { DIRECTIONS } from "../engine/attack/blast.ts";
import { shownAmount } from "../engine/changed-figures.ts";
import { MOST_GIVEN } from "../engine/condition-rows.ts";
import { rulesetOf } from "../engine/registry.ts";
import type { CardEvent } from "../play/card.ts";
import { isLimb } from "../rulesets/painful/body/locations.ts";
import * as rolls from "./arithmetic.ts";
import type { EventOf, Reading } from "./reading.ts";
import { figure, signedNumeral, type Slots, type Words } from "./words.ts";

export type Tone = "harm" | "heal" | "warn" | "plain";

/** Something that happened to a fighter: a bold `lead`, then its `text`, with the pool's values as an `aside`. */
export interface Note {
  tone: Tone;
  lead?: string;
  text?: string;
  aside?: string;
  /** Its few words on a volley's line, if it matters too much to be folded away. */
  mark?: string;
}

/** One line of arithmetic. */
export interface ArithmeticLine {
  label: string;
  text: string;
}

/** `sides` is the die that the text begins with, which a card draws and an account names. */
type Line = [label: string, text: string, sides?: number | false];

/** How an event is told: the roll that decided it, what came of it, or both. Each may have nothing to say. */
interface Wording<Event> {
  step?(event: Event, reading: Reading): Line | false | null | undefined;
  note?(event: Event, reading: Reading): Note | Note[] | false | null | undefined;
}

function note({ words }: Reading, tone: Tone, key: string, slots?: Slots): Note {
  return { tone, text: words.tell(key, slots) };
}

function attributeList({ tell }: Words, changes: [key: string, change: number][]): string {
  return changes.map(([key, change]) => `${signedNumeral(change)} ${tell(`FRACAS.Attribute.${key}`)}`).join(", ");
}

function saveNote({ type, kind, success }: EventOf<"save" | "saveUnrolled">, { words: { tell } }: Reading): Note {
  const key = success ? "FRACAS.Save.card.made" : "FRACAS.Save.card.failed";
  const lead = tell(key, { kind: tell(`FRACAS.Save.kind.${kind}`) });
  const text = type === "save" ? "" : tell("FRACAS.Save.card.noRoll");
  return { tone: success ? "plain" : "warn", lead: `${lead}.`, text, mark: lead };
}

/** Where a card sums some of a pool's moves on one line, `change` is that sum. */
export function poolNote(event: EventOf<"pool">, reading: Reading, change = event.to - event.from): Note {
  const [{ pool, from, to, cause }, { words, pools, defence }] = [event, reading];
  const name = words.tell(`FRACAS.Pool.${pool}`);
  return {
    tone: change === 0 ? "plain" : change < 0 ? "harm" : "heal",
    lead: change === 0 ? words.tell("FRACAS.Card.note.unchanged", { name }) : `${signedNumeral(change)} ${name}`,
    text: cause === "hit" || cause === "harm" || cause === "heal" ? "" : words.causeText(cause),
    aside: pools && (pool !== "armour" || defence) ? `${figure(from)} → ${figure(to)}` : "",
  };
}

/** A condition that has been gained or lost. A card shows this as a chip. */
export function conditionChange(
  words: Words,
  name: string,
  gained: boolean,
  label?: string,
  seconds?: number | null,
): string {
  if (gained) return words.conditionName(name, label, seconds);
  return words.tell("FRACAS.Card.noLonger", { condition: words.conditionName(name, label).toLowerCase() });
}

/** By the d12's face: every third is a plain direction, and those between lean two ways. */
const BEARINGS = ["on", "onRight", "right", "backRight", "back", "backLeft", "left", "onLeft"] as const;

/** The words of every event, for cards and for the account of a replay. */
const WORDINGS: { [Type in CardEvent["type"]]: Wording<EventOf<Type>> } = {
  // An attack.
  refused: {
    note: ({ reason }, reading) => ({
      ...note(reading, "plain", `FRACAS.Card.refused.${reason}`),
      ...(reading.alone &&
        reason === "tooManyConditions" && { aside: reading.words.tell("FRACAS.Card.note.most", { most: MOST_GIVEN }) }),
    }),
  },
  ammo: {
    note: ({ left }, reading) =>
      reading.showsAmmo() &&
      note(reading, left > 0 ? "plain" : "warn", left > 0 ? "FRACAS.Card.note.ammo" : "FRACAS.Card.note.empty", {
        left,
      }),
  },
  strikeUnder: { step: (event, { words, offence }) => ["strike", rolls.under(words, event, offence), 100] },
  strike: { step: (event, reading) => ["strike", rolls.strike(event, reading), event.sides] },
  defence: {
    step: (event, reading) => [
      event.kind === "contest" ? "defence" : event.kind,
      rolls.defend(event, event.sides, reading),
      event.face > 0 && event.sides,
    ],
  },
  undefended: { step: (_, { words }) => ["defence", words.tell("FRACAS.Card.step.undefended")] },
  armour: { step: (event, reading) => ["armour", rolls.armour(event, reading)] },
  rollWithBlow: {
    step: (event, reading) => ["rollWithBlow", rolls.defend(event, 20, reading), 20],
    note: ({ success }, reading) => success && note(reading, "plain", "FRACAS.Card.note.rolledWithBlow"),
  },
  damage: { step: (event, reading) => [reading.heals ? "healing" : "damage", rolls.damage(event, reading)] },
  pool: { note: poolNote },
  noSuchPool: {
    note: ({ pool }, reading) =>
      note(reading, "warn", "FRACAS.Card.note.noSuchPool", { pool: reading.words.tell(`FRACAS.Pool.${pool}`) }),
  },
  dropped: {
    note({ weapon }, { words }) {
      const text = words.tell("FRACAS.Card.note.dropped", { item: weapon });
      return { tone: "harm", text, mark: text };
    },
  },
  scatter: {
    step: ({ direction }, { alone }) => alone && ["direction", figure(direction), DIRECTIONS],
    note({ metres, direction, from }, reading) {
      if (metres === 0 && !reading.alone) return note(reading, "warn", "FRACAS.Blast.scatter.none");
      const quarters = (4 * (direction - 1)) / DIRECTIONS;
      const bearing = reading.words.tell(
        `FRACAS.Blast.bearing.${BEARINGS[Math.floor(quarters) + Math.ceil(quarters)]}`,
      );
      return note(reading, "warn", `FRACAS.Blast.scatter.${from}`, {
        metres,
        bearing,
        hour: direction - 1 || DIRECTIONS,
      });
    },
  },

  // Saves, effects and conditions.
  check: { step: (event, { words, defence }) => ["check", rolls.under(words, event, defence), event.sides] },
  rolled: { step: (event, reading) => [event.purpose, rolls.formula(event, reading)] },
  save: {
    step: (event, reading) => ["save", rolls.save(event, reading), event.sides],
    // A sheet's roll has a headline that says as much.
    note: (event, reading) => reading.kind !== "check" && saveNote(event, reading),
  },
  saveUnrolled: { note: saveNote },
  contest: {
    step: (event, reading) => event.rolls && ["contest", rolls.contest(event.rolls, reading), 20],
    note(event, { words: { tell }, contestants }) {
      const [challenger = "", opponent = ""] = contestants().map(({ name }) => name);
      const lead = tell("FRACAS.Save.card.wins", { name: event.won ? challenger : opponent });
      return { tone: "plain", lead, text: event.rolls ? "" : tell("FRACAS.Save.card.helpless", { name: opponent }) };
    },
  },
  effect: {
    note({ held, condition }, reading) {
      // On a card, an effect that gives a condition is told by that condition's chip.
      if (held) return (!condition || reading.alone) && note(reading, "harm", "FRACAS.Card.note.takesHold");
      if (!condition) return note(reading, "plain", "FRACAS.Card.note.avoidsEffect");
      const name = reading.words.conditionName(condition, reading.conditionLabel(condition));
      return note(reading, "plain", "FRACAS.Card.note.avoids", { condition: name });
    },
  },
  given: {
    note: ({ name, label, seconds }, { words, alone }) =>
      alone && { tone: "warn", text: conditionChange(words, name, true, label, seconds) },
  },
  cleared: {
    note: ({ name, label }, { words, alone }) =>
      alone && { tone: "plain", text: conditionChange(words, name, false, label) },
  },
  modified: {
    note: (event, { words, target, modifies }) => ({
      tone: "plain",
      lead: `${signedNumeral(shownAmount(event, rulesetOf(target)))} ${words.modifierName(event.key)}`,
      text:
        modifies?.(event.key) === false
          ? words.tell("FRACAS.Card.note.modifiesNothing")
          : words.tell("FRACAS.Card.note.lasts", { time: words.duration(event.seconds) }),
    }),
  },
  expired: {
    note: ({ source }, reading) =>
      note(reading, "plain", "FRACAS.Card.note.expired", {
        source: source.trim() || reading.words.tell("FRACAS.Card.note.aModifier"),
      }),
  },
  treated: {
    note: ({ stillBleeds }, reading) =>
      stillBleeds
        ? note(reading, "warn", "FRACAS.Card.note.stillBleeds")
        : note(reading, "heal", "FRACAS.Card.note.treated"),
  },

  // The body.
  location: { step: (event, reading) => ["location", rolls.location(event, reading), 100] },
  depth: { step: (event, reading) => ["deep", rolls.depth(event, reading), event.face !== null && 100] },
  wound: {
    step({ face, wound, damage }, { words: { tell, woundName } }) {
      const text = wound
        ? tell("FRACAS.Card.step.wound", { name: woundName(wound), damage })
        : tell("FRACAS.Card.step.noWound");
      return face === null ? ["wound", text] : ["wound", `${figure(face)}: ${text}`, 100];
    },
    note({ wound, damage }, { words, target }) {
      if (!wound) return null;
      const name = words.woundName(wound);
      return { tone: "harm", text: words.woundEffect(wound, damage, target), lead: `${name}.`, mark: name };
    },
  },
  pain: {
    step: (event, { words, defence }) => ["pain", rolls.against(words, event, defence, true), 20],
    note: ({ loss }, reading) => painNotes(loss, reading),
  },
  bleed: {
    step: ({ kind, sides, face }, { words }) => [
      "bleed",
      `${words.woundName(kind)}, ${words.tell("FRACAS.Card.die", { sides, face })}`,
    ],
  },
  coma: {
    step: (event, { words, defence }) => ["coma", rolls.under(words, event, defence), 100],
    note: ({ success }, reading) => success && note(reading, "plain", "FRACAS.Card.note.holdsOn"),
  },
  recovery: {
    note(event, reading) {
      const points = attributeList(
        reading.words,
        Object.entries(event.points).filter(([, count]) => count > 0),
      );
      const key = reading.defence ? "FRACAS.Card.note.recovery" : "FRACAS.Card.note.secretRecovery";
      return points !== "" && note(reading, "heal", key, { points });
    },
  },
  disabled: {
    note: ({ location }, { words: { tell }, alone }) =>
      (isLimb(location) || alone) && {
        tone: "harm",
        lead: tell("FRACAS.Card.note.disabled", { where: tell(`FRACAS.Location.${location}`) }),
      },
  },
  iqLost: {
    note: ({ points }, reading) =>
      note(reading, "harm", reading.pools ? "FRACAS.Card.note.iqLost" : "FRACAS.Card.note.secretIqLost", { points }),
  },
  eyeLost: {
    note: ({ eyesLost }, reading) =>
      note(reading, "harm", eyesLost > 1 ? "FRACAS.Card.note.bothEyesLost" : "FRACAS.Card.note.eyeLost"),
  },
  mended: {
    note({ wound, location, left }, reading) {
      const { tell, woundName } = reading.words;
      const slots = { wound: woundName(wound), where: tell(`FRACAS.Location.${location}`).toLowerCase(), left };
      const mends = reading.pools ? "FRACAS.Card.note.mends" : "FRACAS.Card.note.secretMends";
      return note(reading, "heal", left === 0 ? "FRACAS.Card.note.closes" : mends, slots);
    },
  },
  woundsClosed: { note: (_, reading) => note(reading, "heal", "FRACAS.Card.note.woundsClosed") },

  // Pulp and EXP.
  nutsoid: {
    step: ({ neurosis }, { words, neuroses }) =>
      neurosis > 0 && [
        "neurosis",
        `${figure(neurosis)}: ${words.neurosisText(neurosis, neuroses?.() ?? [])?.name ?? ""}`,
        10,
      ],
    note(event, reading) {
      const { words, neuroses } = reading;
      const neurosis = words.neurosisText(event.neurosis, neuroses?.() ?? []);
      const snapped = {
        ...note(reading, "harm", "FRACAS.Card.note.nutsoid"),
        lead: words.tell("FRACAS.Card.note.nutsoidLead"),
      };
      return neurosis ? [snapped, { tone: "warn", lead: `${neurosis.name}.`, text: neurosis.description }] : snapped;
    },
  },
  intervention: { note: (_, reading) => note(reading, "heal", "FRACAS.Card.note.intervention") },
  mortified: { note: (_, reading) => note(reading, "harm", "FRACAS.Card.note.mortified") },
  robotReset: {
    note: ({ value, max }, reading) =>
      note(reading, "warn", reading.pools ? "FRACAS.Card.note.reset" : "FRACAS.Card.note.secretReset", { value, max }),
  },
  malfunction: {
    step({ face, part, losses }, { words: { tell } }) {
      const dice = losses.map(([key, severity]) => `${tell(`FRACAS.Attribute.${key}`)} ${figure(severity)}`).join(", ");
      return ["malfunction", `${figure(face)}: ${tell(`FRACAS.Card.malfunction.${part}`)}${dice && ` (${dice})`}`];
    },
    note({ part, losses }, { words }) {
      const text = attributeList(
        words,
        losses.filter(([, , loss]) => loss > 0).map(([key, , loss]) => [key, -loss]),
      );
      return { tone: "harm", lead: `${words.tell(`FRACAS.Card.malfunction.${part}`)}.`, text };
    },
  },

  // Only at the table.
  stopped: { note: ({ reason }, reading) => note(reading, "plain", `FRACAS.Card.stopped.${reason}`) },
  openRoll: { step: (event, { words, defence }) => [event.name, rolls.sum(words, event, defence)] },
  conditions: {
    note: ({ shocked }, { words: { tell } }) =>
      shocked.length > 0 && {
        tone: "harm",
        lead: tell("FRACAS.Card.note.shockLead"),
        text: shocked.map((key) => tell(`FRACAS.Card.shock.${key}`)).join(" "),
      },
  },
  harmed: {
    step: ({ source, ticks, total }, { words }) => [
      "condition",
      words.tell("FRACAS.Card.step.harmed", { name: words.sourceName(source), ticks, total }),
    ],
  },
  bled: {
    step: ({ kind, melees, total }, { words }) => [
      "bleed",
      words.tell("FRACAS.Card.step.bled", { name: words.woundName(kind), melees, total }),
    ],
    note: ({ kind, total }, reading) =>
      note(reading, "plain", "FRACAS.Card.note.bled", { total, cause: reading.words.causeText(kind) }),
  },
  released: {
    note(event, reading) {
      const [name = "", held = ""] = [event.holder, event.fighter].map((index) => reading.nameAt?.(index));
      return note(reading, "plain", "FRACAS.Card.note.released", { name, held });
    },
  },
  awarded: {
    note: ({ field, amount }, { words }) => ({
      tone: "heal",
      lead: `${signedNumeral(amount)} ${words.tell(`FRACAS.Award.${field}`)}`,
    }),
  },
  handed: {
    note: ({ name, count }) => ({ tone: count > 0 ? "heal" : "plain", lead: signedNumeral(count), text: name }),
  },
  // A card lists these two among its overrules.
  retargeted: {},
  changed: {},
};

/** A stored card may hold an event that this release does not know, which is passed over. */
function wordingOf({ type }: CardEvent): Wording<CardEvent> {
  return (WORDINGS[type] as Wording<CardEvent> | undefined) ?? {};
}

/** The loss from a failed pain save, which a module's hook may set with no event. */
export function painNotes(loss: number, reading: Reading): Note[] {
  if (loss === 0) return [];
  const key = reading.defence ? "FRACAS.Card.note.pain" : "FRACAS.Card.note.secretPain";
  return [{ ...note(reading, "harm", key, { loss }), lead: reading.words.tell("FRACAS.Card.note.painLead") }];
}

/** What came of an event. */
export function eventNotes(event: CardEvent, reading: Reading): Note[] {
  return [wordingOf(event).note?.(event, reading) || []].flat();
}

/** An event's arithmetic. A strike that was converted begins with its bonus under its own rules. */
export function eventSteps(event: CardEvent, reading: Reading): ArithmeticLine[] {
  const { tell, breakdownText } = reading.words;
  const lines = [wordingOf(event).step?.(event, reading)];
  if ("conversion" in event && event.conversion && reading.offence) {
    const { working, from } = event.conversion;
    if (reading.alone) lines.unshift(["conversion", rolls.conversion(event, reading)]);
    if (working.length > 0) lines.unshift(["home", `${breakdownText(working)} = ${figure(from)}`]);
  }
  return lines.flatMap((line) => {
    if (!line) return [];
    const [label, text, sides] = line;
    return { label: tell(`FRACAS.Card.label.${label}`) + (reading.alone && sides ? ` (d${sides})` : ""), text };
  });
}
