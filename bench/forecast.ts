import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import { Forecast } from "../src/analysis/forecast.ts";
import type { Fighter } from "../src/engine/fighter.ts";
import { DEFAULT_OPTIONS } from "../src/rulesets/index.ts";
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
  const library = (): number => libraryDice(true);
  const pulp = (): number => attacksIn(PULP);
  // Once the engine has seen characters too, it compiles the rules less tightly. So Pulp is timed before and after.
  const first = timeAll({ library, sparing: () => libraryDice(false), bare: bareLoop, pulp }, 200);
  const second = timeAll({ library, pulp, painful: () => attacksIn(PAINFUL) }, 200);
  const sparing = rateOf(first.sparing, LIBRARY_ATTACKS);
  const bare = rateOf(first.bare, BARE_ATTACKS);
  const rowFor = (measure: string, timing: Timing, baseline: Timing, times: number): Row => {
    const { rate, figure } = rateOf(timing);
    const ratio = rate / rateOf(baseline, LIBRARY_ATTACKS).rate;
    const others = `${rounded(rate / sparing.rate, 1)} × its sparing use, 1/${rounded(bare.rate / rate)} of the bare loop`;
    return {
      measure,
      figure: `${rounded(ratio, 1)} × the library (${others}); ${figure}`,
      target: `${times} ×`,
      met: ratio >= times,
    };
  };
  return [
    { measure: "Dice library, an attack's three dice", figure: rateOf(first.library, LIBRARY_ATTACKS).figure },
    { measure: "Dice library used sparingly, only the dice needed", figure: sparing.figure },
    { measure: "Bare inlined loop", figure: bare.figure },
    rowFor("Pulp forecast, 4 against 4", first.pulp, first.library, 30),
    rowFor("The same, in a process that has run Painful forecasts", second.pulp, second.library, 30),
    rowFor("Painful forecast, 4 against 4", second.painful, second.library, 8),
  ];
};
