import { blowIn, newHazard, type Blow } from "../engine/attack/blow.ts";
import { attack, hazard } from "../engine/attack/stages.ts";
import { intervene, sleep, treat } from "../engine/care.ts";
import { copyOf } from "../engine/changes.ts";
import { passSpan } from "../engine/clock.ts";
import { isDead } from "../engine/conditions.ts";
import { seededRoller, type Roller } from "../engine/dice/seeded.ts";
import type { RuleEvent } from "../engine/events.ts";
import type { Fighter } from "../engine/fighter.ts";
import type { Host } from "../engine/host.ts";
import type { Options } from "../engine/options.ts";
import { bodyLevel, inPain } from "../rulesets/painful/body/body.ts";
import { harm, heal } from "../engine/pools.ts";
import type { AttackStep, Fight, Step, WaitStep } from "./fight.ts";
import { FormatError, inside } from "./format-error.ts";
import { LIMITS } from "./limits.ts";
import { patched } from "./read-fighter.ts";
import { member, weaponNamed, type Cast } from "./read-step.ts";
import { choicesOf, scriptedHost, type Choices } from "./scripted-host.ts";

/** A fight under way. Steps change it in place. */
export interface FightState {
  options: Options;
  /** In seconds. */
  clock: number;
  /** By name, in order of joining. */
  fighters: Cast;
  stepsRun: number;
  clockWork: number;
  /** The dice that the file's seed supplies, in separate streams, or null with no seed. */
  dice: (stream: number) => Roller | null;
}

/** Hears each event, with the fighter that it befell: in an attack, the target. */
export type Listener = (event: RuleEvent, fighter: Fighter) => void;

/** Each fighter's waits draw on a stream of its own, so that two waits come to the same as one of their sum. */
export const STREAMS = { steps: 0, initiative: 1, firstFighter: 2 } as const;

export function startFight({ options, fighters, seed }: Pick<Fight, "options" | "fighters" | "seed">): FightState {
  const rollers: Roller[] = [];
  return {
    options: { ...options },
    clock: 0,
    fighters: new Map(fighters.map((fighter) => [fighter.name, copyOf(fighter)])),
    stepsRun: 0,
    clockWork: 0,
    dice: (stream) => (seed === null ? null : (rollers[stream] ??= seededRoller(seed, stream))),
  };
}

/** An attack step, ready to roll. Add `choices` to any `Host` to make the `AttackHost` that the step describes. */
export function attackOf(
  state: FightState,
  step: AttackStep,
): { attacker: Fighter; target: Fighter; blow: Blow; choices: Choices } {
  const attacker = member(state.fighters, step.fighter);
  const weapon = weaponNamed(attacker, step.weapon, state.options);
  const blow = blowIn(step.situation, `step-${state.stepsRun}`, weapon);
  return { attacker, target: member(state.fighters, step.target), blow, choices: choicesOf(step) };
}

function logFor(fighter: Fighter, listener?: Listener): Host["log"] {
  return listener && ((event) => listener(event, fighter));
}

function wait(state: FightState, step: WaitStep, where: string, listener?: Listener): void {
  const end = state.clock + step.seconds;
  let stream: number = STREAMS.firstFighter;
  for (const [name, fighter] of state.fighters) {
    const seeded = state.dice(stream++);
    if (step.except.has(name) || isDead(fighter)) continue;
    const rolls = step.rolls.get(name) ?? {};
    const host = scriptedHost(
      state.options,
      rolls,
      seeded,
      () => inside(`${where}.rolls`, name),
      logFor(fighter, listener),
    );
    let now = state.clock;
    while (now < end) {
      now = passSpan(fighter, now, end, "combat", host);
      state.clockWork += 1 + fighter.body.wounds.length + (inPain(fighter) ? bodyLevel(fighter) : 0);
      if (state.clockWork <= LIMITS.clockWork) continue;
      const problem = `the waits pass the limit of ${LIMITS.clockWork} updates of fighters and wounds; wait less`;
      throw new FormatError(`${where}.wait`, problem);
    }
  }
  state.clock = end;
}

function act(
  state: FightState,
  step: Extract<Step, { fighter: string }>,
  where: string,
  listener?: Listener,
): Blow | null {
  const fighter = member(state.fighters, step.kind === "attack" ? step.target : step.fighter);
  const seeded = state.dice(STREAMS.steps);
  const host = scriptedHost(state.options, step.rolls ?? {}, seeded, () => `${where}.rolls`, logFor(fighter, listener));
  if (step.kind === "attack") {
    const { attacker, blow, choices } = attackOf(state, step);
    return attack(blow, attacker, fighter, { ...host, ...choices });
  }
  if (step.kind === "hazard") {
    hazard(newHazard(`step-${state.stepsRun}`, step.amount, step.deepChance ?? 0), fighter, {
      ...host,
      ...choicesOf({}),
    });
  } else if (step.kind === "harm") harm(fighter, step.pool, step.amount, "harm", host);
  else if (step.kind === "heal") heal(fighter, step.pool, step.amount, "heal", host);
  else if (step.kind === "treat") treat(fighter, host);
  else if (step.kind === "intervene") intervene(fighter, host);
  else sleep(fighter, host);
  return null;
}

/** Runs one step, and gives an attack's blow. A missing or impossible face throws a `FormatError`. */
export function runStep(state: FightState, step: Step, listener?: Listener): Blow | null {
  const where = `steps[${state.stepsRun}]`;
  let blow: Blow | null = null;
  if (step.kind === "wait") wait(state, step, where, listener);
  else if (step.kind === "join") state.fighters.set(step.joiner.name, copyOf(step.joiner));
  else if (step.kind === "set") {
    for (const [name, patch] of step.fighters) state.fighters.set(name, patched(member(state.fighters, name), patch));
    state.options = { ...state.options, ...step.options };
    state.clock = step.clock ?? state.clock;
  } else blow = act(state, step, where, listener);
  state.stepsRun += 1;
  return blow;
}

/** The fighters, options and clock after a fight's first `count` steps. */
export function stateAfter(fight: Fight, count = fight.steps.length): FightState {
  const state = startFight(fight);
  for (const step of fight.steps.slice(0, count)) runStep(state, step);
  return state;
}
