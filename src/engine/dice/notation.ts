/** One die of a formula. Its face counts `factor` times: -1 for a subtracted die, 10 in `1d4x10`. */
export interface Die {
  readonly sides: number;
  readonly factor: number;
}

/** A damage formula, read: its dice from left to right, and the sum of its plain numbers. */
export interface Damage {
  readonly dice: readonly Die[];
  readonly bonus: number;
}

export const DAMAGE_LIMITS = { length: 200, dice: 100, sides: 1000, number: 100_000 } as const;

export type DamageFault = "blank" | "unreadable" | "range" | "length" | "dice" | "sides" | "number";

const FAULTS: Record<DamageFault, string> = {
  blank: "is blank; write 0 for no damage",
  unreadable: "is not a damage formula; write it like 2d6+2, d10-3, 1d4x10, +4 or 1-6",
  range: "is a range whose top is not a multiple of its bottom; write it as dice, like 1d6+1",
  length: `is longer than ${DAMAGE_LIMITS.length} characters`,
  dice: `must roll from 1 to ${DAMAGE_LIMITS.dice} dice`,
  sides: `must use dice of 1 to ${DAMAGE_LIMITS.sides} sides`,
  number: `holds a number above ${DAMAGE_LIMITS.number}`,
};

export class DamageError extends Error {
  readonly formula: string;
  readonly fault: DamageFault;

  constructor(formula: string, fault: DamageFault) {
    const shown = formula.length > 40 ? `${formula.slice(0, 40)}…` : formula;
    super(`${JSON.stringify(shown)} ${FAULTS[fault]}`);
    this.formula = shown;
    this.fault = fault;
  }
}

const RANGE = /^(\d+)-(\d+)$/;
const TERM = /^([+-]?)(?:(\d*)d(\d+|%)|(\d+))(?:x(\d+))?$/;

/** Reads damage as people type it, or throws a `DamageError`. */
export function parseDamage(formula: string): Damage {
  let damage = known.get(formula);
  if (!damage) {
    if (known.size >= MOST_REMEMBERED) known.clear();
    known.set(formula, (damage = read(formula)));
  }
  return damage;
}

/** What is wrong with a formula, or null if it reads. */
export function damageProblem(formula: string): DamageError | null {
  try {
    parseDamage(formula);
    return null;
  } catch (error) {
    if (error instanceof DamageError) return error;
    throw error;
  }
}

const MOST_REMEMBERED = 1000;
const known = new Map<string, Damage>();

function read(formula: string): Damage {
  if (formula.length > DAMAGE_LIMITS.length) throw new DamageError(formula, "length");
  // Closing up "1d6 2" would give a d62.
  if (/\d\s+\d/.test(formula)) throw new DamageError(formula, "unreadable");
  const text = formula
    .toLowerCase()
    .replace(/\s/g, "")
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[×*]/g, "x");
  if (text === "") throw new DamageError(formula, "blank");

  const range = RANGE.exec(text);
  if (range) {
    const [bottom, top] = [Number(range[1]), Number(range[2])];
    if (bottom === 0 || top < bottom || top % bottom !== 0) throw new DamageError(formula, "range");
    return { dice: addDice([], bottom, { sides: top / bottom, factor: 1 }, formula), bonus: 0 };
  }

  const dice: Die[] = [];
  let bonus = 0;
  for (const piece of text.split(/(?=[+-])/)) {
    const match = TERM.exec(piece);
    if (!match) throw new DamageError(formula, "unreadable");
    const [, sign, count, sides, number = "1", times = "1"] = match;
    const size = Number(number) * Number(times);
    if (!(size <= DAMAGE_LIMITS.number)) throw new DamageError(formula, "number");
    const factor = sign === "-" ? 0 - size : size;
    if (sides === undefined) bonus += factor;
    else addDice(dice, Number(count || 1), { sides: sides === "%" ? 100 : Number(sides), factor }, formula);
  }
  return { dice, bonus };
}

function addDice(dice: Die[], count: number, die: Die, formula: string): Die[] {
  if (count < 1 || dice.length + count > DAMAGE_LIMITS.dice) throw new DamageError(formula, "dice");
  if (die.sides < 1 || die.sides > DAMAGE_LIMITS.sides) throw new DamageError(formula, "sides");
  for (let added = 0; added < count; added += 1) dice.push(die);
  return dice;
}

/** Writes a formula back in its plainest form, such as `2d6+1d4-3`. */
export function formatDamage({ dice, bonus }: Damage): string {
  const runs: { die: Die; count: number }[] = [];
  for (const die of dice) {
    const last = runs.at(-1);
    if (last?.die.sides === die.sides && last.die.factor === die.factor) last.count += 1;
    else runs.push({ die, count: 1 });
  }
  const terms = runs.map(({ die: { sides, factor }, count }) => {
    const times = Math.abs(factor) === 1 ? "" : `x${Math.abs(factor)}`;
    return `${factor < 0 ? "-" : "+"}${count}d${sides}${times}`;
  });
  if (bonus !== 0 || terms.length === 0) terms.push(bonus < 0 ? String(bonus) : `+${bonus}`);
  return terms.join("").replace(/^\+/, "");
}

/** The most that a formula can come to. */
export function highestTotal({ dice, bonus }: Damage): number {
  return dice.reduce((sum, { sides, factor }) => sum + Math.max(factor, sides * factor), bonus);
}

/** What a formula's dice come to, given one face for each. */
export function sumOfFaces(dice: readonly Die[], faces: readonly number[]): number {
  let sum = 0;
  for (let index = 0; index < dice.length; index += 1) sum += (faces[index] ?? 0) * (dice[index]?.factor ?? 0);
  return sum;
}
