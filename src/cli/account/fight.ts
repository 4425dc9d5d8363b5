import type { Fight, Step } from "../../files/fight.ts";
import { printable } from "../../files/format-error.ts";
import { openingOrder } from "../../files/replay.ts";
import { attackOf, runStep, startFight, type FightState, type StepOutcome } from "../../files/run-step.ts";
import { conditionsOf } from "../../engine/conditions.ts";
import type { RuleEvent } from "../../engine/events.ts";
import type { Fighter } from "../../engine/fighter.ts";
import { isByMelee, isBySide, orderValue } from "../../engine/order.ts";
import { member } from "../../files/cast.ts";
import { eventNotes, eventSteps } from "../../words/events.ts";
import type { Reading } from "../../words/reading.ts";
import { describeEnd } from "./fighters.ts";
import { counted, word, words } from "./words.ts";

function describeOrder(fight: Fight): string {
  const { order, entrants } = openingOrder(fight);
  const places = entrants.map((entrant) => {
    const { fighter, face } = entrant;
    if (!isByMelee(order) && !isBySide(order)) return `${fighter.name} (${orderValue(entrant, order)})`;
    const bonus = orderValue({ fighter }, order);
    const sum = bonus === 0 ? "" : ` ${words.breakdownText([["bonus", bonus]], true)} = ${orderValue(entrant, order)}`;
    return face === undefined ? fighter.name : `${fighter.name} (d20 shows ${face}${sum})`;
  });
  const unrolled = isByMelee(order) && entrants[0]?.face === undefined;
  return `Order, by ${unrolled ? "joining" : order}: ${places.join(", ")}`;
}

function heading(step: Step, state: FightState): string {
  switch (step.kind) {
    case "attack": {
      const { weapon, manoeuvre, mode } = attackOf(state, step).blow;
      const way = manoeuvre ?? mode;
      return `${step.fighter} attacks ${step.target} with ${weapon.name}${way ? ` (${way})` : ""}`;
    }
    case "blast":
      return `${step.fighter} aims ${step.weapon ?? "a blast"} at a spot`;
    case "give":
      return `${step.fighter} is given ${step.condition}`;
    case "clear":
      return `${step.fighter} is cleared of ${step.condition}`;
    case "save":
      return `${step.fighter} tries to save`;
    case "escape":
      return `${step.fighter} tries to escape from ${step.from}`;
    case "harm":
      return `${step.fighter} is harmed for ${step.amount} ${word(step.pool)}`;
    case "heal":
      return `${step.fighter} is healed for ${step.amount} ${word(step.pool)}`;
    case "hazard":
      return `${step.fighter} meets a hazard of ${step.amount}`;
    case "treat":
      return `${step.fighter} is treated`;
    case "intervene":
      return `${step.fighter} has an intervention`;
    case "rest":
      return `${step.fighter} rests`;
    case "wait": {
      const except = step.except.size > 0 ? `, but not for ${[...step.except].join(", ")}` : "";
      return `The clock runs ${counted(step.seconds, "second")}, to ${state.clock + step.seconds}${except}`;
    }
    case "join":
      return `${step.joiner.name} joins`;
    case "set": {
      const parts = [...step.fighters].map(([name, patch]) => `${name}'s ${Object.keys(patch).map(word).join(", ")}`);
      for (const [key, value] of Object.entries({ ...step.options, clock: step.clock })) {
        if (value !== undefined) parts.push(`${key} to ${value}`);
      }
      for (const { name } of step.conditions ?? []) parts.push(`the condition ${name}`);
      return `Set${step.why ? ` (${step.why})` : ""}: ${parts.join("; ")}`;
    }
  }
}

function verdict(result: StepOutcome | null): string {
  if (!result) return "";
  if (result.kind === "blast") return `: ${result.landing.outcome}`;
  if (result.kind === "save") return result.saved ? ": saved" : ": failed";
  if (result.kind === "escape") return result.won ? ": won" : ": lost";
  const { blow } = result;
  if (blow.won !== undefined) return `: hit, and ${blow.won ? "won" : "lost"} the contest`;
  if (blow.outcome === "hit") return `: hit for ${blow.damage}`;
  return blow.outcome === "armour" ? ": stopped by armour" : `: ${blow.outcome}`;
}

/** The fighters whose conditions a step could change. */
function concerned(step: Step, state: FightState): string[] {
  if (step.kind === "attack") return [step.target];
  if (step.kind === "blast") return step.caught.map(({ name }) => name);
  return "fighter" in step ? [step.fighter] : [...state.fighters.keys()];
}

/** An account hides nothing, and has no card around its words. */
function readingOf(step: Step, state: FightState, target: Fighter, events: RuleEvent[]): Reading {
  const source = "fighter" in step ? member(state.fighters, step.fighter) : target;
  const names = [source.name, step.kind === "escape" ? step.from : target.name];
  return {
    words,
    kind: step.kind,
    events,
    target,
    source,
    offence: true,
    defence: true,
    pools: true,
    alone: true,
    showsAmmo: () => true,
    contestants: () => names.map((name) => ({ name, open: true })),
    conditionLabel: (name) => state.conditions.get(name)?.label,
  };
}

/** These befall the attack as a whole, and not the fighter whom it is made on. */
const UNNAMED: readonly RuleEvent["type"][] = ["refused", "ammo", "scatter", "contest"];

/** An event's lines. A roll names its fighter only in a step that may have several. */
function describeEvent(event: RuleEvent, name: string, reading: Reading): string[] {
  if (event.type === "pool" && event.from === event.to) return [];
  const who = UNNAMED.includes(event.type) ? "" : `${name}: `;
  const roller = reading.kind === "wait" || reading.kind === "blast" ? who : "";
  return [
    ...eventSteps(event, reading).map(({ label, text }) => `${roller}${label}: ${text}`),
    ...eventNotes(event, reading).map(
      ({ lead, text, aside }) => who + [lead, text, aside && `(${aside})`].filter(Boolean).join(" "),
    ),
  ];
}

function describeStep(step: Step, state: FightState): string[] {
  const standing = (name: string): string => {
    const fighter = state.fighters.get(name);
    return (fighter && conditionsOf(fighter, state.options).join(", ")) || "clear of conditions";
  };
  const before = concerned(step, state).map((name) => [name, standing(name)] as const);
  const title = `${state.stepsRun + 1}. ${heading(step, state)}`;
  const lines: string[] = [];
  const events: RuleEvent[] = [];
  const result = runStep(state, step, (event, fighter) => {
    events.push(event);
    lines.push(...describeEvent(event, fighter.name, readingOf(step, state, fighter, events)));
  });
  for (const [name, was] of before) if (standing(name) !== was) lines.push(`${name} is now: ${standing(name)}`);
  return ["", title + verdict(result), ...lines.map((line) => `   ${line}`)];
}

/** A replay for a person to read. */
export function describeFight(fight: Fight): string {
  const state = startFight(fight);
  const lines = [
    ...(fight.title ? [fight.title] : []),
    describeOrder(fight),
    ...fight.steps.flatMap((step) => describeStep(step, state)),
    "",
    `At the end, after ${counted(state.clock, "second")}:`,
    ...[...state.fighters.values()]
      .flatMap((fighter) => describeEnd(fighter, state.options))
      .map((line) => `   ${line}`),
  ];
  return lines.map(printable).join("\n");
}
