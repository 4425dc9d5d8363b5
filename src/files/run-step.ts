import { catchInBlast, rollBlastDamage, throwBlast, type Landing } from "../engine/attack/blast.ts";
import { blowIn, newHazard, type Blow } from "../engine/attack/blow.ts";
import { escape } from "../engine/attack/manoeuvres.ts";
import { attack, hazard } from "../engine/attack/stages.ts";
import { intervene, sleep, treat } from "../engine/care.ts";
import { copyOf } from "../engine/changes.ts";
import { passSpan } from "../engine/clock.ts";
import { isDead } from "../engine/conditions.ts";
import { seededRoller, type Roller } from "../engine/dice/seeded.ts";
import type { RuleEvent } from "../engine/events.ts";
import type { Fighter } from "../engine/fighter.ts";
import { clearCondition, giveCondition, rowNamed } from "../engine/given.ts";
import type { AttackHost, Defence, DefenceOffer, Host } from "../engine/host.ts";
import type { Options } from "../engine/options.ts";
import { bodyLevel, inPain } from "../rulesets/painful/body/body.ts";
import { harm, heal } from "../engine/pools.ts";
import { save } from "../engine/saves.ts";
import { blastWeapon, checkMode, member, weaponNamed, type Cast } from "./cast.ts";
import type { OwnRows } from "./conditions.ts";
import type { AttackStep, BlastStep, Fight, Rolls, Step, WaitStep } from "./fight.ts";
import { FormatError, inside } from "./format-error.ts";
import { LIMITS } from "./limits.ts";
import { patched } from "./read-fighter.ts";
import { scriptedHost } from "./scripted-host.ts";

/** A fight under way. Steps change it in place. */
export interface FightState {
  options: Options;
  /** In seconds. */
  clock: number;
  /** By name, in order of joining. */
  fighters: Cast;
  conditions: OwnRows;
  stepsRun: number;
  clockWork: number;
  /** The dice that the file's seed supplies, in separate streams, or null with no seed. */
  dice: (stream: number) => Roller | null;
}

/** Hears each event, with the fighter that it befell: in an attack, the target. */
export type Listener = (event: RuleEvent, fighter: Fighter) => void;

/** Each fighter's waits draw on a stream of its own, so that two waits come to the same as one of their sum. */
export const STREAMS = { steps: 0, initiative: 1, firstFighter: 2 } as const;

/** A seed's streams. A short file can ask them for billions of faces, so they share a limit. */
function seededDice(seed: number): (stream: number) => Roller {
  const rollers: Roller[] = [];
  let left: number = LIMITS.seededFaces;
  return (stream) => {
    const roller = (rollers[stream] ??= seededRoller(seed, stream));
    return (sides) => {
      left -= 1;
      if (left >= 0) return roller(sides);
      throw new FormatError("seed", `the steps pass the limit of ${LIMITS.seededFaces} dice; roll fewer, or wait less`);
    };
  };
}

export function startFight({
  options,
  fighters,
  seed,
  conditions,
}: Pick<Fight, "options" | "fighters" | "seed" | "conditions">): FightState {
  return {
    options: { ...options },
    clock: 0,
    fighters: new Map(fighters.map((fighter) => [fighter.name, copyOf(fighter)])),
    conditions: new Map(conditions.map((row) => [row.name, row])),
    stepsRun: 0,
    clockWork: 0,
    dice: seed === null ? () => null : seededDice(seed),
  };
}

/** An attack step, ready to roll, with the target's answer to it. */
export function attackOf(
  state: FightState,
  step: AttackStep,
): { attacker: Fighter; target: Fighter; blow: Blow; defence: (offer: DefenceOffer) => Defence } {
  const attacker = member(state.fighters, step.fighter);
  const where = `steps[${state.stepsRun}]`;
  const weapon = weaponNamed(attacker, step.weapon, state.options, `${where}.weapon`);
  checkMode(step.situation, weapon, `${where}.mode`);
  const blow = blowIn(step.situation, `step-${state.stepsRun}`, weapon);
  const defence = ({ usual }: DefenceOffer): Defence => ({
    kind: step.defence ?? usual,
    rollWithBlow: step.rollWithBlow ?? false,
  });
  return { attacker, target: member(state.fighters, step.target), blow, defence };
}

/** What a step came to. */
export type StepOutcome =
  | { kind: "attack"; blow: Blow }
  | { kind: "blast"; landing: Landing; caught: Map<string, Blow> }
  | { kind: "save"; saved: boolean }
  | { kind: "escape"; won: boolean };

/** A host for one fighter's part in a step, which answers with these faces. */
function hostFor(
  state: FightState,
  fighter: Fighter,
  rolls: Rolls,
  stream: number,
  where: () => string,
  listener?: Listener,
): AttackHost {
  const log: Host["log"] = listener && ((event) => listener(event, fighter));
  const host = scriptedHost(state.options, rolls, state.dice(stream), where, log);
  return { ...host, conditionRow: (name) => state.conditions.get(name) };
}

function wait(state: FightState, step: WaitStep, where: string, listener?: Listener): void {
  const end = state.clock + step.seconds;
  let stream: number = STREAMS.firstFighter - 1;
  for (const [name, fighter] of state.fighters) {
    stream += 1;
    if (step.except.has(name) || isDead(fighter)) continue;
    const host = hostFor(
      state,
      fighter,
      step.rolls.get(name) ?? {},
      stream,
      () => inside(`${where}.rolls`, name),
      listener,
    );
    let now = state.clock;
    while (now < end) {
      now = passSpan(fighter, now, end, "combat", host);
      state.clockWork +=
        1 + fighter.body.wounds.length + fighter.given.length + (inPain(fighter) ? bodyLevel(fighter) : 0);
      if (state.clockWork <= LIMITS.clockWork) continue;
      const problem = `the waits pass the limit of ${LIMITS.clockWork} updates of fighters and wounds; wait less`;
      throw new FormatError(`${where}.wait`, problem);
    }
  }
  state.clock = end;
}

function blast(state: FightState, step: BlastStep, host: Host, where: string, listener?: Listener): StepOutcome {
  const thrower = member(state.fighters, step.fighter);
  const weapon = blastWeapon(thrower, step.weapon, state.options, `${where}.weapon`);
  const landing = throwBlast(step.thrown, thrower, weapon, host);
  const caught = new Map<string, Blow>();
  if (landing.outcome === "refused" || step.caught.length === 0) return { kind: "blast", landing, caught };
  const damage = rollBlastDamage(thrower, weapon, host);
  for (const { name, cover, rolls } of step.caught) {
    const target = member(state.fighters, name);
    const own = hostFor(state, target, rolls, STREAMS.steps, () => inside(`${where}.rolls.caught`, name), listener);
    caught.set(name, catchInBlast(`step-${state.stepsRun}`, weapon, damage, cover, target, own));
  }
  return { kind: "blast", landing, caught };
}

function act(
  state: FightState,
  step: Extract<Step, { fighter: string }>,
  where: string,
  listener?: Listener,
): StepOutcome | void {
  const fighter = member(state.fighters, step.kind === "attack" ? step.target : step.fighter);
  const host = hostFor(state, fighter, step.rolls ?? {}, STREAMS.steps, () => `${where}.rolls`, listener);
  switch (step.kind) {
    case "attack": {
      const { attacker, blow, defence } = attackOf(state, step);
      attack(blow, attacker, fighter, { ...host, chooseDefence: defence });
      // A file has no inventory, so a weapon that is dropped has gone.
      if (blow.won) fighter.weapons = fighter.weapons.filter(({ stowed }) => !stowed);
      return { kind: "attack", blow };
    }
    case "blast":
      return blast(state, step, host, where, listener);
    case "save":
      return { kind: "save", saved: save(fighter, step.save, step.intensity, host) };
    case "escape":
      return { kind: "escape", won: escape(fighter, member(state.fighters, step.from), host) };
    case "give":
      return giveCondition(fighter, rowNamed(step.condition, host), step.seconds ?? null, host);
    case "clear":
      return clearCondition(fighter, step.condition, host);
    case "hazard":
      return hazard(newHazard(`step-${state.stepsRun}`, step.amount, step.deepChance ?? 0), fighter, host);
    case "harm":
      return harm(fighter, step.pool, step.amount, "harm", host);
    case "heal":
      return heal(fighter, step.pool, step.amount, "heal", host);
    case "treat":
      return treat(fighter, host, step.wounds);
    case "intervene":
      return intervene(fighter, host);
    case "rest":
      return sleep(fighter, host);
  }
}

/** Runs one step, and gives what it came to, if anything. A missing or impossible face throws a `FormatError`. */
export function runStep(state: FightState, step: Step, listener?: Listener): StepOutcome | null {
  const where = `steps[${state.stepsRun}]`;
  let outcome: StepOutcome | null = null;
  if (step.kind === "wait") wait(state, step, where, listener);
  else if (step.kind === "join") state.fighters.set(step.joiner.name, copyOf(step.joiner));
  else if (step.kind === "set") {
    for (const [name, patch] of step.fighters) state.fighters.set(name, patched(member(state.fighters, name), patch));
    for (const row of step.conditions ?? []) state.conditions.set(row.name, row);
    state.options = { ...state.options, ...step.options };
    state.clock = step.clock ?? state.clock;
  } else outcome = act(state, step, where, listener) ?? null;
  state.stepsRun += 1;
  return outcome;
}

/** The fighters, options and clock after a fight's first `count` steps. */
export function stateAfter(fight: Fight, count = fight.steps.length): FightState {
  const state = startFight(fight);
  for (const step of fight.steps.slice(0, count)) runStep(state, step);
  return state;
}
