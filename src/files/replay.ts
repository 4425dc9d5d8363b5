import type { Blow, Outcome } from "../engine/attack/blow.ts";
import { conditionsOf } from "../engine/conditions.ts";
import type { Scatter } from "../engine/events.ts";
import { BODY_ATTRIBUTES } from "../rulesets/painful/body/fields.ts";
import type { Condition, Fighter } from "../engine/fighter.ts";
import { moveOf } from "../engine/movement.ts";
import { rulesetOf } from "../engine/registry.ts";
import type { Options } from "../engine/options.ts";
import { INITIATIVE_DIE, isByMelee, resolveOrder, turnOrder, type Entrant, type Order } from "../engine/order.ts";
import { attacksPerMelee, currentValue, disabledLocations, hasBody } from "../rulesets/painful/body/body.ts";
import type { Location } from "../rulesets/painful/body/locations.ts";
import type { WoundKind } from "../rulesets/painful/body/wounds.ts";
import type { Fight } from "./fight.ts";
import { inside } from "./format-error.ts";
import { runStep, startFight, STREAMS, type FightState, type StepOutcome } from "./run-step.ts";
import { faceAt } from "./scripted-host.ts";

/** Empty for a step that is not an attack, a blast, a save or an escape. */
export interface StepResult extends Partial<
  Pick<Blow, "damage" | "location" | "margin" | "deep" | "wound" | "painLoss" | "effects" | "won">
> {
  outcome?: Outcome;
  saved?: boolean;
  scatter?: Scatter;
  caught?: Record<string, Pick<Blow, "damage" | "effects">>;
}

/** Besides these it has the numbers that the fighter's ruleset reports, such as `guts`. */
export interface FighterResult extends Record<string, unknown> {
  conditions: Condition[];
  ammo: Record<string, number>;
  move: number;
  body?: Record<string, number>;
  attacks?: number;
  wounds?: WoundKind[];
  disabled?: Location[];
}

export interface ReplayResult {
  order: string[];
  steps: StepResult[];
  fighters: Record<string, FighterResult>;
  clock: number;
}

function attackResult({ outcome, damage, location, margin, deep, wound, painLoss, effects, won }: Blow): StepResult {
  if (outcome !== "hit") return { outcome };
  const located = location && { location, margin, deep, wound, painLoss };
  return { outcome, damage, ...located, ...(effects && { effects }), ...(won !== undefined && { won }) };
}

function stepResult(result: StepOutcome | null): StepResult {
  if (!result) return {};
  if (result.kind === "attack") return attackResult(result.blow);
  if (result.kind !== "blast") return result.kind === "save" ? { saved: result.saved } : { won: result.won };
  if (result.landing.outcome === "refused") return result.landing;
  const caught = [...result.caught].map(([name, { damage, effects }]) => [
    name,
    { damage, ...(effects && { effects }) },
  ]);
  return { ...result.landing, caught: Object.fromEntries(caught) };
}

/** How a replay reports a fighter. */
export function fighterResult(fighter: Fighter, options: Options): FighterResult {
  const ammo = fighter.weapons.flatMap(({ name, ammo: left, stowed }) =>
    left === null || stowed ? [] : [[name, left]],
  );
  const result = {
    ...rulesetOf(fighter).report(fighter),
    conditions: conditionsOf(fighter, options),
    ammo: Object.fromEntries(ammo),
    move: moveOf(fighter, options),
  };
  if (!hasBody(fighter, options)) return result;
  return {
    ...result,
    body: Object.fromEntries(BODY_ATTRIBUTES.map((key) => [key, currentValue(fighter, key)])),
    attacks: attacksPerMelee(fighter),
    wounds: fighter.body.wounds.map(({ kind }) => kind),
    disabled: disabledLocations(fighter),
  };
}

/** The turn order at the start. Initiative with neither faces nor a seed is the order of joining. */
export function openingOrder(fight: Fight): { order: Order; entrants: Entrant[] } {
  const { fighters, initiative, seed } = fight;
  const order = resolveOrder(fight.options.order, fighters);
  const entrants: Entrant[] = fighters.map((fighter) => ({ fighter }));
  if (isByMelee(order)) {
    if (initiative.size === 0 && seed === null) return { order, entrants };
    const seeded = startFight({ ...fight, fighters: [] }).dice(STREAMS.initiative);
    for (const entrant of entrants) {
      const { name } = entrant.fighter;
      entrant.face = faceAt(initiative.get(name) ?? [], 0, INITIATIVE_DIE, seeded, () =>
        inside("rolls.initiative", name),
      );
    }
  }
  return { order, entrants: turnOrder(entrants, order) };
}

function endOf({ fighters, options }: FightState): Record<string, FighterResult> {
  return Object.fromEntries([...fighters].map(([name, fighter]) => [name, fighterResult(fighter, options)]));
}

/** Plays a fight's steps by the rules. A missing or impossible face throws a `FormatError`. */
export function replay(fight: Fight): ReplayResult {
  const order = openingOrder(fight).entrants.map(({ fighter }) => fighter.name);
  const state = startFight(fight);
  const steps = fight.steps.map((step) => stepResult(runStep(state, step)));
  return { order, steps, fighters: endOf(state), clock: state.clock };
}
