import type { TermLabel } from "../../../engine/breakdown.ts";
import type { Changeable, Part } from "../../../play/card.ts";
import { rulesetOf } from "../../../engine/registry.ts";
import { digitsOf } from "../../dice.ts";
import { signedNumeral } from "../words.ts";
import { effectsGist, isForEffect } from "./attack-words.ts";
import { blastOutcome } from "./blast.ts";
import { contestOf, type Contest } from "./contest.ts";
import type { Tone } from "./notes.ts";
import { figure, tell } from "./phrases.ts";
import { heals } from "./steps.ts";
import { lastEvent, type Scope } from "./scope.ts";

const OUTCOMES = {
  hit: ["harm", "burst"],
  critical: ["harm", "star"],
  armour: ["warn", "shield-halved"],
  miss: ["plain", "wind"],
  parry: ["plain", "shield"],
  dodge: ["plain", "person-running"],
  incoming: ["warn", "crosshairs"],
  stopped: ["plain", "ban"],
  discarded: ["plain", "ban"],
  grapple: ["harm", "link"],
  trip: ["harm", "person-falling"],
  disarm: ["harm", "hand"],
  resisted: ["plain", "shield"],
  escaped: ["heal", "link-slash"],
  stillHeld: ["plain", "link"],
  success: ["heal", "check"],
  failure: ["plain", "xmark"],
  healed: ["heal", "heart"],
  rolled: ["plain", "dice"],
  landed: ["harm", "bomb"],
  scattered: ["warn", "arrows-split-up-and-left"],
  caught: ["harm", "explosion"],
  spared: ["plain", "wind"],
} as const satisfies Record<string, [Tone, string]>;

/** The headline for an outcome that a hook has set. */
const BY_HOOK = { hit: null, miss: "miss", defended: "stopped", armour: "armour", refused: "stopped" } as const;

export interface Headline {
  tone: Tone;
  icon: string;
  text: string;
  contest: Contest | null;
  /** The damage or the healing, in words and as a number. */
  amount: string;
  points: number | null;
  /** It reached its target, so it counts towards a volley's total. */
  landed: boolean;
}

/** What modules' hooks have made of a part's blow. Its other events still tell the dice. */
export function changesByHooks({ events }: Part): Partial<Changeable> {
  return Object.assign({}, ...events.map((event) => (event.type === "changed" ? event.to : {}))) as Partial<Changeable>;
}

/** What kept a blow from its target, if anything. The last word is the one that counts. */
function stoppedBy({ events }: Part): keyof typeof OUTCOMES | null {
  return events.reduce<keyof typeof OUTCOMES | null>((stopped, event) => {
    if ((event.type === "strike" || event.type === "strikeUnder") && !event.success) return "miss";
    if (event.type === "defence" && event.success) return event.kind === "contest" ? "miss" : event.kind;
    if (event.type === "armour" && event.stops) return "armour";
    if (event.type === "changed" && event.to.outcome) return BY_HOOK[event.to.outcome];
    return event.type === "retargeted" ? null : stopped;
  }, null);
}

/** What a pool gained, which is less than was rolled if it filled up. */
function healingOf({ events }: Part): number {
  return events.reduce(
    (sum, event) => sum + (event.type === "pool" && event.cause === "heal" ? event.to - event.from : 0),
    0,
  );
}

function outcomeOf(scope: Scope): keyof typeof OUTCOMES | null {
  const { part, card } = scope;
  if (part.choices.spared === "gm") return "spared";
  if (part.choices.confirmed === false) return "discarded";
  if (lastEvent(part, "refused") ?? lastEvent(part, "stopped")) return "stopped";
  if (card.action.kind === "blast") return BY_HOOK[changesByHooks(part).outcome ?? "hit"] ?? blastOutcome(scope);
  const struggle = lastEvent(part, "contest");
  if (card.action.kind === "escape") return struggle ? (struggle.won ? "escaped" : "stillHeld") : null;
  const saved = card.action.kind === "check" ? (lastEvent(part, "save") ?? lastEvent(part, "saveUnrolled")) : undefined;
  const check = lastEvent(part, "check") ?? saved;
  if (check) return check.success ? "success" : "failure";
  const strike = lastEvent(part, "strike") ?? lastEvent(part, "strikeUnder");
  const damage = lastEvent(part, "damage");
  if (card.action.kind === "check")
    return strike?.type === "strikeUnder" ? (strike.success ? "success" : "failure") : "rolled";
  const stopped = stoppedBy(part);
  if (stopped) return stopped;
  if (part.question?.kind === "defence" || (part.question?.kind === "roll" && part.question.purpose === "defence"))
    return "incoming";
  if (!strike && !damage) return null;
  if (part.blow?.manoeuvre) return struggle ? (struggle.won ? part.blow.manoeuvre : "resisted") : "incoming";
  if (heals(scope)) return healingOf(part) > 0 ? "healed" : null;
  return strike?.type === "strike" && strike.critical ? "critical" : "hit";
}

function pointsOf(scope: Scope, outcome: keyof typeof OUTCOMES): number | null {
  if (heals(scope)) return outcome === "healed" ? healingOf(scope.part) : null;
  const rolled = lastEvent(scope.part, "damage");
  if (!rolled || outcome === "stopped" || outcome === "failure" || outcome === "miss") return null;
  return scope.part.blow?.damage ?? rolled.total;
}

export function headlineOf(scope: Scope): Headline | null {
  const outcome = outcomeOf(scope);
  if (!outcome) return null;
  const [tone, icon] = OUTCOMES[outcome];
  const forEffect = isForEffect(scope.card, scope.part) && (outcome === "hit" || outcome === "critical");
  const total = forEffect ? null : pointsOf(scope, outcome);
  const gist = forEffect ? effectsGist(scope) : "";
  return {
    tone,
    icon,
    text: tell(`FRACAS.Card.outcome.${outcome}`),
    contest: contestOf(scope),
    amount: total === null ? gist : tell(heals(scope) ? "FRACAS.Card.healing" : "FRACAS.Card.damage", { total }),
    points: total,
    landed:
      Boolean(scope.part.blow?.won) ||
      outcome === "hit" ||
      outcome === "critical" ||
      outcome === "caught" ||
      outcome === "healed",
  };
}

export interface DiceGroup {
  label: string;
  dice: { name: string; sides: number; faces: string[] }[];
  more: number;
}

/** A line has room for this many dice of one purpose. The arithmetic lists them all. */
const MOST_DICE = 6;

export function purposeName({ part }: Pick<Scope, "part">, purpose: string): string {
  const kind =
    purpose === "defence" ? (lastEvent(part, "defence")?.kind ?? lastEvent(part, "openRoll")?.name) : undefined;
  return tell(`FRACAS.Card.label.${kind === "parry" || kind === "dodge" ? kind : purpose}`);
}

/** A part's dice by purpose, with a d1000 as its three d10. */
export function diceOf(scope: Scope): DiceGroup[] {
  const { rolls } = scope.part;
  return [...new Set(rolls.map(([purpose]) => purpose))].map((purpose) => {
    const own = rolls.filter(([other]) => other === purpose);
    return {
      label: purposeName(scope, purpose === "damage" && heals(scope) ? "healing" : purpose),
      dice: own
        .slice(0, MOST_DICE)
        .map(([, sides, face]) => ({
          name: tell("FRACAS.Card.die", { sides, face }),
          sides: sides === 1000 ? 10 : sides,
          faces: sides === 1000 ? digitsOf(face).map((digit) => figure(digit % 10)) : [figure(face)],
        })),
      more: Math.max(0, own.length - MOST_DICE),
    };
  });
}

/** The terms that a conversion gives. Lines and modifiers come after it. */
const CONVERTED: readonly TermLabel[] = ["base", "edge", "scaled"];

/** How an attack crossed rulesets or dice, such as "To-hit 70 → edge +20% → +4 on d20". */
export function conversionOf({ part, source, offence }: Scope): string {
  const strike = lastEvent(part, "strike") ?? lastEvent(part, "strikeUnder");
  if (!strike?.conversion || !offence) return "";
  const { from, edge } = strike.conversion;
  const brought = strike.working.reduce(
    (total, [label, amount]) => total + (CONVERTED.includes(label) ? amount : 0),
    0,
  );
  return [
    tell(`FRACAS.Card.conversion.${source.type}`, {
      from: rulesetOf(source).strike.rollsUnder ? from : signedNumeral(from),
    }),
    ...(edge === null ? [] : [tell("FRACAS.Card.conversion.edge", { edge: signedNumeral(edge) })]),
    strike.type === "strike"
      ? tell("FRACAS.Card.conversion.bonus", { bonus: signedNumeral(brought), sides: strike.sides })
      : tell("FRACAS.Card.conversion.toHit", { toHit: brought }),
  ].join(" → ");
}
