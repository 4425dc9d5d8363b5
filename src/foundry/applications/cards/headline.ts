import { STAGES } from "../../../engine/attack/stages.ts";
import type { Part } from "../../../play/card.ts";
import type { Tone } from "../../../words/events.ts";
import { tell } from "../words.ts";
import { effectsGist, isForEffect } from "./attack-words.ts";
import { blastOutcome } from "./blast.ts";
import { contestOf, type Contest } from "./contest.ts";
import { changesByHooks, lastEvent, strikeOf, type Scope } from "./scope.ts";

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
  const strike = strikeOf(part);
  const damage = lastEvent(part, "damage");
  if (card.action.kind === "check")
    return strike?.type === "strikeUnder" ? (strike.success ? "success" : "failure") : "rolled";
  const stopped = stoppedBy(part);
  if (stopped) return stopped;
  if (part.question?.kind === "defence" || (part.question?.kind === "roll" && part.question.purpose === "defence"))
    return "incoming";
  // Undo drops a part's question, so its stage must tell of a defence that was never answered.
  if (part.blow && !part.done && STAGES[part.stage] === "defence") return "incoming";
  if (!strike && !damage) return null;
  if (part.blow?.manoeuvre) return struggle ? (struggle.won ? part.blow.manoeuvre : "resisted") : "incoming";
  if (scope.heals) return healingOf(part) > 0 ? "healed" : null;
  return strike?.type === "strike" && strike.critical ? "critical" : "hit";
}

function pointsOf(scope: Scope, outcome: keyof typeof OUTCOMES): number | null {
  if (scope.heals) return outcome === "healed" ? healingOf(scope.part) : null;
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
    amount: total === null ? gist : tell(scope.heals ? "FRACAS.Card.healing" : "FRACAS.Card.damage", { total }),
    points: total,
    landed:
      Boolean(scope.part.blow?.won) ||
      outcome === "hit" ||
      outcome === "critical" ||
      outcome === "caught" ||
      outcome === "healed",
  };
}
