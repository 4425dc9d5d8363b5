import { copyOf } from "./changes.ts";
import {
  builtInRow,
  isReservedName,
  MOST_GIVEN,
  type Disability,
  type Given,
  type GivenRow,
} from "./condition-rows.ts";
import { isDead, isDown } from "./conditions.ts";
import { rollFormula } from "./dice/roll.ts";
import type { Fighter } from "./fighter.ts";
import type { AttackHost, Host } from "./host.ts";
import type { Options } from "./options.ts";
import { harmPlainly } from "./pools.ts";

/* Giving and clearing conditions, and what the clock does with them. */

export function givenNamed({ given }: Fighter, name: string): Given | undefined {
  return given.find((each) => each.name === name);
}

/** The row that a name stands for in this host's fight. */
export function rowNamed(name: string, host: Pick<Host, "conditionRow">): GivenRow {
  return host.conditionRow?.(name) ?? builtInRow(name);
}

export function cannot({ given }: Fighter, disability: Disability): boolean {
  return given.length > 0 && given.some((each) => each.cannot.includes(disability));
}

export function canAct(fighter: Fighter, options: Options): boolean {
  return !isDown(fighter, options) && !cannot(fighter, "act");
}

export function canDefend(fighter: Fighter, options: Options): boolean {
  return !isDown(fighter, options) && !cannot(fighter, "defend");
}

/** The same for the target of an attack, whom the host may already know to be up. */
export function canAnswerAttack(target: Fighter, host: AttackHost): boolean {
  return host.sparesTheDown ? !cannot(target, "defend") : canDefend(target, host.options);
}

/** With null `seconds` it stays until it is cleared. Given again, it keeps its place and takes the longer time. */
export function giveCondition(fighter: Fighter, row: GivenRow, seconds: number | null, host: Host, holder = ""): void {
  const { name, label, ends } = row;
  if (isDead(fighter) || isReservedName(name) || (seconds !== null && seconds <= 0)) return;
  for (const other of ends) if (other !== name) clearCondition(fighter, other, host);
  const old = givenNamed(fighter, name);
  if (!old && fighter.given.length >= MOST_GIVEN) return host.log?.({ type: "refused", reason: "tooManyConditions" });
  const left = seconds === null || old?.seconds === null ? null : Math.max(seconds, old?.seconds ?? 0);
  const fresh: Given = { id: name, ...copyOf(row), seconds: left, holder: holder || (old?.holder ?? "") };
  if (old) Object.assign(old, fresh);
  else fighter.given.push(fresh);
  host.log?.({ type: "given", name, label, seconds: left });
}

export function clearCondition(fighter: Fighter, name: string, host: Host): void {
  const old = givenNamed(fighter, name);
  if (!old || isDead(fighter)) return;
  fighter.given = fighter.given.filter((each) => each !== old);
  host.log?.({ type: "cleared", name, label: old.label });
}

export function isHarmedEachTick({ given }: Fighter): boolean {
  return given.length > 0 && given.some(({ harm }) => harm !== null);
}

/** The harm of a tick that falls `seconds` from now, from each condition that lasts so long, in the order given. */
export function takeTickHarm(fighter: Fighter, seconds: number, host: Host): void {
  for (const { name, label, harm, seconds: left } of fighter.given) {
    if (harm === null || (left !== null && left < seconds) || isDead(fighter)) continue;
    harmPlainly(fighter, Math.max(0, rollFormula("condition", harm, fighter, host, label || name)), host);
  }
}

export function ageGiven(fighter: Fighter, seconds: number, host: Host): void {
  for (const each of fighter.given) {
    if (each.seconds === null) continue;
    each.seconds = Math.max(0, each.seconds - seconds);
    if (each.seconds === 0) clearCondition(fighter, each.name, host);
  }
}
