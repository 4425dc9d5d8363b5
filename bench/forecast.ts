import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import { Forecast } from "../src/analysis/forecast.ts";
import type { Fighter } from "../src/rules/fighter.ts";
import { DEFAULT_OPTIONS } from "../src/rules/options.ts";
import { PAINFUL, PULP } from "./encounters.ts";
import { rounded, timeAll, type Row, type Suite, type Timing } from "./measure.ts";

const LIBRARY_ATTACKS = 500;
const BARE_ATTACKS = 1_000_000;
const FIGHTS = 200;

function nextState(state: number): number {
  return (Math.imul(state, 1664525) + 1013904223) | 0;
}

/** The library rolls an attack's dice and applies no rule: all three, or only those that the attack comes to need. */
function libraryDice(all: boolean): number {
  let state = 1;
  NumberGenerator.generator.engine = { next: () => (state = nextState(state)) };
  const roll = (notation: string): number => new DiceRoll(notation).total;
  let sum = 0;
  for (let count = 0; count < LIBRARY_ATTACKS; count += 1) {
    const strike = roll("d100");
    if (all) sum += strike + roll("d100") + roll("d10+1");
    else if (strike <= 70 && roll("d100") > strike) sum += roll("d10+1");
  }
  return sum;
}

/** The ceiling: one Pulp attack inlined, with no fighters, turns or clock. */
function bareLoop(): number {
  let state = 1;
  const die = (sides: number): number => {
    state = nextState(state);
    return 1 + (((state >>> 16) * sides) >>> 16);
  };
  let damage = 0;
  for (let count = 0; count < BARE_ATTACKS; count += 1) {
    const strike = die(100);
    if (strike <= 70 && die(100) > strike) damage += die(10) + 1;
  }
  return damage;
}

function attacksIn(fighters: readonly Fighter[]): number {
  const forecast = new Forecast(fighters, DEFAULT_OPTIONS, { seed: 1 });
  forecast.play(FIGHTS);
  return forecast.result().attacks;
}

/** Attacks a second. A forecast's checksum is its count of attacks. */
function rateOf({ median, checksum }: Timing, attacks = checksum): { rate: number; figure: string } {
  const rate = (attacks / median) * 1000;
  return { rate, figure: `${rounded(rate)} attacks/s, checksum ${checksum}` };
}

export const forecastSpeed: Suite = () => {
  const timings = timeAll(
    {
      library: () => libraryDice(true),
      sparing: () => libraryDice(false),
      bare: bareLoop,
      pulp: () => attacksIn(PULP),
      painful: () => attacksIn(PAINFUL),
    },
    200,
  );
  const library = rateOf(timings.library, LIBRARY_ATTACKS);
  const sparing = rateOf(timings.sparing, LIBRARY_ATTACKS);
  const bare = rateOf(timings.bare, BARE_ATTACKS);
  const rowsFor = (name: string, { rate, figure }: ReturnType<typeof rateOf>, times: number): Row[] => [
    { measure: `${name} forecast, 4 against 4`, figure },
    {
      measure: `${name} forecast against the dice library`,
      figure: `${rounded(rate / library.rate, 1)} × (${rounded(rate / sparing.rate, 1)} × the sparing use)`,
      target: `${times} ×`,
      met: rate >= times * library.rate,
    },
    { measure: `${name} forecast against the bare loop`, figure: `1/${rounded(bare.rate / rate)}` },
  ];
  return [
    { measure: "Dice library, an attack's three dice", figure: library.figure },
    { measure: "Dice library used sparingly, only the dice needed", figure: sparing.figure },
    { measure: "Bare inlined loop", figure: bare.figure },
    ...rowsFor("Pulp", rateOf(timings.pulp), 50),
    ...rowsFor("Painful", rateOf(timings.painful), 10),
  ];
};
