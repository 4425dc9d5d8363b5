import { MOST_GIVEN } from "../../engine/condition-rows.ts";
import type { Cause, Conversion, Refusal, RollAgainst, RuleEvent } from "../../engine/events.ts";
import { neurosisOf } from "../../rulesets/pulp/nutsoid.ts";
import { counted, explained, terms, word } from "./words.ts";

export const REFUSALS: Record<Refusal, string> = {
  attackerDown: "the attacker is down",
  targetDead: "the target is dead",
  empty: "the weapon is empty",
  handNotAble: "the hand is not able",
  usedUp: "it is used up",
  cannotAct: "a condition stops the attacker from acting",
  cannotUse: "a condition stops the attacker from using this kind of weapon",
  notMelee: "a manoeuvre needs a melee weapon",
  outOfRange: "the target is out of range",
  fullCover: "the target is wholly behind cover",
  tooManyConditions: `a fighter can be given no more than ${MOST_GIVEN} conditions`,
};
const CAUSES: Partial<Record<Cause, string>> = { hit: "", harm: "", heal: "", time: " with time", rest: " with rest" };

function rolled(sides: number, { face, working, total }: Pick<RollAgainst, "face" | "working" | "total">): string {
  return `d${sides} shows ${face}${working.length > 0 ? `${terms(working)} = ${total}` : ""}`;
}

function converted(conversion: Conversion | null): string[] {
  if (!conversion) return [];
  const from = explained(conversion.from, conversion.working);
  return [conversion.edge === null ? `Bonus: ${from} in d1000 points` : `Edge: ${conversion.edge}%, from ${from}`];
}

function strike(event: Extract<RuleEvent, { type: "strike" }>): string {
  const { sides, face, working, total, cap, needs, success } = event;
  if (sides === 6) return `Strike: ${rolled(sides, event)}`;
  const sum = working.reduce((running, [, amount]) => running + amount, face);
  const capped = cap !== null && sum > total ? `, capped at ${cap}` : "";
  let verdict = success ? "strikes" : "misses";
  if (event.critical) verdict = "a natural 20";
  else if (!success && total >= needs) verdict = "a natural 1 misses";
  return `Strike: ${rolled(sides, { ...event, total: sum })}${capped}, needs ${needs} or more: ${verdict}`;
}

/** The verdict on a defence, which only a natural 20 can make differ from its sums. */
function answer({ total, needs, success }: RollAgainst, works: string): string {
  if (success === total >= needs) return `needs ${needs} or more: ${success ? works : "fails"}`;
  return `needs a natural 20: ${success ? works : "fails"}`;
}

function defence(event: Extract<RuleEvent, { type: "defence" }>): string {
  const { kind, sides, needs, success } = event;
  if (kind === "contest") {
    const roll = event.face === 0 ? "a target who cannot defend counts as 0" : rolled(sides, event);
    return `Contest: ${roll}, against ${needs}: the ${success ? "defender" : "attacker"} wins`;
  }
  if (sides === 100) return `Dodge: ${rolled(sides, event)}, needs ${needs} or less: ${success ? "dodges" : "fails"}`;
  return kind === "parry"
    ? `Parry: ${rolled(sides, event)}, ${answer(event, "parries")}`
    : `Dodge: ${rolled(sides, event)}, ${answer(event, "dodges")}`;
}

function save(event: Extract<RuleEvent, { type: "save" }>): string {
  const { sides, under, face, needs, working } = event;
  const roll = under
    ? `d${sides} shows ${face}, needs ${explained(needs, working)} or less`
    : `${rolled(sides, event)}, needs ${needs} or more`;
  return `${event.kind} save at ${event.intensity}: ${roll}: ${event.success ? "saves" : "fails"}`;
}

function contest({ rolls, won }: Extract<RuleEvent, { type: "contest" }>): string {
  const sides = rolls?.map((roll) => `${roll.kind}, ${rolled(20, roll)}`).join(", against ") ?? "no roll";
  return `Contest: ${sides}: the challenger ${won ? "wins" : "loses"}`;
}

/** An event's lines for a person, with every die and sum. `who` is the fighter that it befell. */
export function describeEvent(event: RuleEvent, who: string): string | string[] {
  switch (event.type) {
    case "refused":
      return `Refused: ${REFUSALS[event.reason]}`;
    case "ammo":
      return `Ammunition: ${event.left} left`;
    case "strikeUnder": {
      const needs = `needs ${explained(event.needs, event.working)} or less`;
      return [
        ...converted(event.conversion),
        `Strike: d100 shows ${event.face}, ${needs}: ${event.success ? "strikes" : "misses"}`,
      ];
    }
    case "strike":
      return [...converted(event.conversion), strike(event)];
    case "defence":
      return defence(event);
    case "undefended":
      return "No defence";
    case "armour":
      return `Armour: ${event.total} against AR ${event.ar}: ${event.stops ? "the armour takes it" : "passes"}`;
    case "rollWithBlow":
      return `Roll with the blow: ${rolled(20, event)}, ${answer(event, "halves it")}`;
    case "damage": {
      const dice = event.dice.map(([sides, face]) => `d${sides} shows ${face}`);
      return `Damage: ${dice.length > 0 ? `${dice.join(", ")}: ` : ""}${explained(event.total, event.working)}`;
    }
    case "location": {
      const shifted = event.location === event.rolled ? "" : `, shifted to ${word(event.location)}`;
      return `Location: d100 shows ${event.face}, margin ${event.margin}: ${word(event.rolled)}${shifted}`;
    }
    case "depth": {
      const roll =
        event.face === null ? "no chance of going deep" : `d100 shows ${event.face}, deep at ${event.chance} or less`;
      return `Depth: ${roll}: ${event.deep ? "deep" : "shallow"}`;
    }
    case "wound": {
      const wound = event.wound ? `${event.wound}, for ${event.damage} damage` : "none";
      return `Wound: ${event.face === null ? "" : `d100 shows ${event.face}: `}${wound}`;
    }
    case "pain": {
      const verdict = event.success ? "saves" : `every attribute loses ${event.loss}`;
      return `Pain save: ${rolled(20, event)}, needs ${event.needs} or more: ${verdict}`;
    }
    case "pool":
      if (event.from === event.to) return [];
      return `${who}: ${word(event.pool)} ${event.from} -> ${event.to}${CAUSES[event.cause] ?? ` (${event.cause})`}`;
    case "bleed":
      return `${who}: blood loss (${event.kind}): d${event.sides} shows ${event.face}`;
    case "coma": {
      const needs = `needs ${explained(event.needs, event.working)} or less`;
      return `${who}: coma save: d100 shows ${event.face}, ${needs}: ${event.success ? "saves" : "falls into a coma"}`;
    }
    case "recovery": {
      const points = Object.entries(event.points).map(([key, count]) => `${count} ${word(key)}`);
      return points.length > 0 ? `${who}: recovers ${points.join(", ")}` : [];
    }
    case "disabled":
      return `${who}: ${word(event.location)} disabled`;
    case "iqLost":
      return `${who}: loses ${event.points} IQ for good`;
    case "eyeLost":
      return `${who}: has lost ${counted(event.eyesLost, "eye")}`;
    case "woundsClosed":
      return `${who}: wounds close`;
    case "nutsoid": {
      const neurosis = neurosisOf(event);
      return `${who}: goes nutsoid${neurosis ? `; d10 shows ${event.neurosis}: ${word(neurosis)}` : ""}`;
    }
    case "intervention":
      return `${who}: Mojo can heal again`;
    case "robotReset":
      return `${who}: resets to ${event.value} of ${event.max} HPS`;
    case "expired":
      return `${who}: ${event.source || "an effect"} wears off`;
    case "treated":
      return `${who}: ${event.stillBleeds ? "is treated, and still bleeds" : "blood loss stops"}`;
    case "mended":
      return `${who}: ${event.wound} wound ${event.left > 0 ? `eases to ${event.left}` : "closes"}`;
    case "rolled":
      return `Roll for ${event.source || event.purpose}: ${event.formula} shows ${event.faces.join(", ")}: ${event.total}`;
    case "save":
      return `${who}: ${save(event)}`;
    case "saveUnrolled":
      return `${who}: ${event.kind} save: ${event.success ? "saves" : "fails"} with no roll`;
    case "contest":
      return contest(event);
    case "effect":
      return `${who}: the effect ${event.held ? "takes hold" : "does not take hold"}`;
    case "given":
      return `${who}: is given ${event.name}${event.seconds === null ? "" : ` for ${counted(event.seconds, "second")}`}`;
    case "cleared":
      return `${who}: ${event.name} ends`;
    case "dropped":
      return `${who}: drops ${event.weapon}`;
    case "scatter":
      return `Scatter: ${event.metres} m from the ${event.from}, in direction ${event.direction} of 12`;
    default:
      // The rest happen only at the table.
      return [];
  }
}
