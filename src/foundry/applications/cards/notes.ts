import { combatFigure, shownAmount } from "../../../engine/changed-figures.ts";
import { causeText, woundEffect, woundName } from "../row-words.ts";
import type { CardEvent } from "../../../play/card.ts";
import { rulesetOf } from "../../../engine/registry.ts";
import { BODY_ATTRIBUTES } from "../../../rulesets/painful/body/fields.ts";
import type { WoundKind } from "../../../rulesets/painful/body/wounds.ts";
import { knows } from "../../../play/secrecy.ts";
import { aftermathNote } from "../aftermath/card-words.ts";
import { isLimb } from "../body/diagram.ts";
import { modifierName, neurosisText, signedNumeral } from "../words.ts";
import { droppedNote, effectNotes, isForEffect } from "./attack-words.ts";
import { throwNotes } from "./blast.ts";
import { mendedNotes, releasedNote, tickHarmNotes } from "./condition-words.ts";
import { changesByHooks } from "./outcome.ts";
import { duration, figure, tell, type Slots } from "./phrases.ts";
import { contestNote, saveNote } from "./save-words.ts";
import type { Scope } from "./scope.ts";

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

type PoolEvent = Extract<CardEvent, { type: "pool" }>;

function note(tone: Tone, key: string, slots?: Slots): Note {
  return { tone, text: tell(key, slots) };
}

/** One line for each pool and cause, however many times it moved. A pool's range is shown once, on its last line. */
export function poolNotes({ card, part, pools, defence }: Scope): Note[] {
  // Nobody expects damage of a grapple or a stun gun.
  const harmless = Boolean(part.blow?.manoeuvre) || isForEffect(card, part);
  const events = part.events
    .filter((event) => event.type === "pool")
    .filter(({ from, to }) => !harmless || from !== to);
  // A long wait sums a pool's causes into one move, and names each wound's share by itself.
  const summed = part.events.some((event) => event.type === "bled");
  const lines = new Map<string, PoolEvent & { change: number }>();
  for (const event of events) {
    const key = summed ? event.pool : `${event.pool} ${event.cause}`;
    lines.set(key, { ...event, change: (lines.get(key)?.change ?? 0) + event.to - event.from });
  }
  return [...lines.values()].map(({ pool, cause, change }, index, all): Note => {
    const moves = events.filter((event) => event.pool === pool);
    const ranged = pools && (pool !== "armour" || defence) && !all.slice(index + 1).some((line) => line.pool === pool);
    const name = tell(`FRACAS.Pool.${pool}`);
    const plain = summed || cause === "hit" || cause === "harm" || cause === "heal";
    return {
      tone: change === 0 ? "plain" : change < 0 ? "harm" : "heal",
      lead: change === 0 ? tell("FRACAS.Card.note.unchanged", { name }) : `${signedNumeral(change)} ${name}`,
      text: plain ? "" : causeText(cause),
      aside: ranged ? `${figure(moves[0]?.from ?? NaN)} → ${figure(moves.at(-1)?.to ?? NaN)}` : "",
    };
  });
}

function attributeList(changes: [key: string, change: number][]): string {
  return changes.map(([key, change]) => `${signedNumeral(change)} ${tell(`FRACAS.Attribute.${key}`)}`).join(", ");
}

export function ammoNotes(left: number, { viewer, source }: Scope): Note[] {
  if (!knows(viewer, source, "pools")) return [];
  return [left > 0 ? note("plain", "FRACAS.Card.note.ammo", { left }) : note("warn", "FRACAS.Card.note.empty")];
}

function woundNote(wound: WoundKind | null, damage: number, { target }: Scope): Note | [] {
  if (!wound) return [];
  return {
    tone: "harm",
    text: woundEffect(wound, damage, target),
    lead: `${woundName(wound)}.`,
    mark: woundName(wound),
  };
}

function painNote(loss: number, open: boolean): Note | [] {
  if (loss === 0) return [];
  return {
    ...note("harm", open ? "FRACAS.Card.note.pain" : "FRACAS.Card.note.secretPain", { loss }),
    lead: tell("FRACAS.Card.note.painLead"),
  };
}

/** Every point that the part recovered, over however many melees. */
function recoveryNote({ part, defence }: Scope): Note | [] {
  const recoveries = part.events.filter((event) => event.type === "recovery");
  const placed = BODY_ATTRIBUTES.map((key): [string, number] => [
    key,
    recoveries.reduce((sum, { points }) => sum + (points[key] ?? 0), 0),
  ]).filter(([, points]) => points > 0);
  if (placed.length === 0) return [];
  return note("heal", defence ? "FRACAS.Card.note.recovery" : "FRACAS.Card.note.secretRecovery", {
    points: attributeList(placed),
  });
}

/** A modifier works on a figure of combat, on one of its fighter's own attributes, or on an ability of that name. */
function modifies({ viewer, target }: Scope, key: string): boolean {
  const items = viewer.world.actor(target.key)?.items();
  if (combatFigure(key) || rulesetOf(target).attributes.some((attribute) => attribute === key)) return true;
  return items?.some(({ name }) => name.toLowerCase() === key) ?? modifierName(key) === key;
}

function eventNotes(event: CardEvent, scope: Scope): Note | Note[] {
  const { viewer, pools, defence } = scope;
  switch (event.type) {
    case "refused":
      return note("plain", `FRACAS.Card.refused.${event.reason}`);
    case "stopped":
      return note("plain", `FRACAS.Card.stopped.${event.reason}`);
    case "ammo":
      return ammoNotes(event.left, scope);
    case "rollWithBlow":
      return event.success ? note("plain", "FRACAS.Card.note.rolledWithBlow") : [];
    case "wound":
      return woundNote(event.wound, event.damage, scope);
    case "pain":
      return painNote(event.loss, defence);
    case "bled":
      return note("plain", "FRACAS.Card.note.bled", { total: event.total, cause: causeText(event.kind) });
    case "coma":
      return event.success ? note("plain", "FRACAS.Card.note.holdsOn") : [];
    case "recovery":
      return recoveryNote(scope);
    case "disabled":
      if (!isLimb(event.location)) return [];
      return {
        tone: "harm",
        lead: tell("FRACAS.Card.note.disabled", { where: tell(`FRACAS.Location.${event.location}`) }),
      };
    case "iqLost":
      return note("harm", pools ? "FRACAS.Card.note.iqLost" : "FRACAS.Card.note.secretIqLost", {
        points: event.points,
      });
    case "eyeLost":
      return note("harm", event.eyesLost > 1 ? "FRACAS.Card.note.bothEyesLost" : "FRACAS.Card.note.eyeLost");
    case "woundsClosed":
    case "intervention":
      return note("heal", `FRACAS.Card.note.${event.type}`);
    case "treated":
      return event.stillBleeds
        ? note("warn", "FRACAS.Card.note.stillBleeds")
        : note("heal", "FRACAS.Card.note.treated");
    case "save":
      // A sheet's roll has a headline that says as much.
      return scope.card.action.kind === "check" ? [] : saveNote(event);
    case "saveUnrolled":
      return saveNote(event);
    case "contest":
      return contestNote(event, scope);
    case "effect":
      return effectNotes(event, scope);
    case "dropped":
      return droppedNote(event);
    case "mended":
      return mendedNotes(event, scope);
    case "released":
      return releasedNote(event, scope);
    case "mortified":
      return note("harm", "FRACAS.Card.note.mortified");
    case "nutsoid": {
      const neurosis = neurosisText(event.neurosis, viewer.world.setting("neurosisTable"));
      const snapped = { ...note("harm", "FRACAS.Card.note.nutsoid"), lead: tell("FRACAS.Card.note.nutsoidLead") };
      return neurosis ? [snapped, { tone: "warn", lead: `${neurosis.name}.`, text: neurosis.description }] : snapped;
    }
    case "robotReset":
      return note("warn", pools ? "FRACAS.Card.note.reset" : "FRACAS.Card.note.secretReset", {
        value: event.value,
        max: event.max,
      });
    case "malfunction": {
      const text = attributeList(event.losses.filter(([, , loss]) => loss > 0).map(([key, , loss]) => [key, -loss]));
      return { tone: "harm", lead: `${tell(`FRACAS.Card.malfunction.${event.part}`)}.`, text };
    }
    case "modified":
      return {
        tone: "plain",
        lead: `${signedNumeral(shownAmount(event, rulesetOf(scope.target)))} ${modifierName(event.key)}`,
        text: modifies(scope, event.key)
          ? tell("FRACAS.Card.note.lasts", { time: duration(event.seconds) })
          : tell("FRACAS.Card.note.modifiesNothing"),
      };
    case "awarded":
    case "handed":
      return aftermathNote(event);
    case "expired":
      return note("plain", "FRACAS.Card.note.expired", {
        source: event.source.trim() || tell("FRACAS.Card.note.aModifier"),
      });
    case "noSuchPool":
      return note("warn", "FRACAS.Card.note.noSuchPool", { pool: tell(`FRACAS.Pool.${event.pool}`) });
    case "conditions":
      if (event.shocked.length === 0) return [];
      return {
        tone: "harm",
        lead: tell("FRACAS.Card.note.shockLead"),
        text: event.shocked.map((key) => tell(`FRACAS.Card.shock.${key}`)).join(" "),
      };
    default:
      return [];
  }
}

/** A wait of several melees can repeat these, and one line tells all that they come to. */
const SAID_ONCE: readonly CardEvent["type"][] = ["recovery", "coma"];

/** What a part did, pools first and ammunition last. */
export function notesOf(scope: Scope): Note[] {
  const last = (event: CardEvent): number => Number(event.type === "ammo");
  // A wound and its pain are worked out before they are applied, and a part that stops never applies them.
  const { wound, painLoss, outcome = "hit" } = changesByHooks(scope.part);
  const stopped = scope.part.events.some(({ type }) => type === "stopped" || type === "refused") || outcome !== "hit";
  const events = scope.part.events.filter(({ type }, index, all) => {
    if (SAID_ONCE.includes(type)) return index === all.findLastIndex((other) => other.type === type);
    if (type === "wound") return !stopped && wound === undefined;
    return type !== "pain" || (!stopped && painLoss === undefined);
  });
  const byHooks = stopped
    ? []
    : [woundNote(wound ?? null, scope.part.blow?.hpDamage ?? 0, scope), painNote(painLoss ?? 0, scope.defence)].flat();
  events.sort((a, b) => last(a) - last(b));
  // A save that was asked for comes before the harm that failing it brought.
  const saves = scope.card.action.kind === "tool" ? events.filter(({ type }) => type.startsWith("save")) : [];
  return [
    ...saves.flatMap((event) => eventNotes(event, scope)),
    ...throwNotes(scope),
    ...poolNotes(scope),
    ...tickHarmNotes(scope),
    ...byHooks,
    ...events.flatMap((event) => (saves.includes(event) ? [] : eventNotes(event, scope))),
  ];
}
