import { DiceRoll, NumberGenerator } from "@dice-roller/rpg-dice-roller";
import { Forecast } from "../src/analysis/forecast.ts";
import type { Fighter } from "../src/rules/fighter.ts";
import { DEFAULT_OPTIONS } from "../src/rules/options.ts";
import { PAINFUL, PULP } from "./encounters.ts";
import { rounded, time, type Row, type Suite } from "./measure.ts";

const LIBRARY_ATTACKS = 500;
const BARE_ATTACKS = 1_000_000;
const FIGHTS = 500;

function nextState(state: number): number {
  return (Math.imul(state, 1664525) + 1013904223) | 0;
}

/** The library rolls only the dice that a Pulp attack comes to need, from a generator that costs next to nothing. */
function libraryDice(): number {
  let state = 1;
  NumberGenerator.generator.engine = { next: () => (state = nextState(state)) };
  let damage = 0;
  for (let count = 0; count < LIBRARY_ATTACKS; count += 1) {
    const strike = new DiceRoll("d100").total;
    if (strike <= 70 && new DiceRoll("d100").total > strike) damage += new DiceRoll("d10+1").total;
  }
  return damage;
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
function rateOf(work: () => number, attacks?: number): { rate: number; figure: string } {
  const { median, checksum } = time(work);
  const rate = ((attacks ?? checksum) / median) * 1000;
  return { rate, figure: `${rounded(rate)} attacks/s, checksum ${checksum}` };
}

export const forecastSpeed: Suite = () => {
  const library = rateOf(libraryDice, LIBRARY_ATTACKS);
  const bare = rateOf(bareLoop, BARE_ATTACKS);
  const pulp = rateOf(() => attacksIn(PULP));
  const painful = rateOf(() => attacksIn(PAINFUL));
  const against = (name: string, { rate }: { rate: number }, times: number): Row => ({
    measure: `${name} forecast against the dice library`,
    figure: `${rounded(rate / library.rate, 1)} ×`,
    target: `${times} ×`,
    met: rate >= times * library.rate,
  });
  return [
    { measure: "Dice library, an attack's dice alone", figure: library.figure },
    { measure: "Bare inlined loop", figure: bare.figure },
    { measure: "Pulp forecast, 4 against 4", figure: pulp.figure },
    against("Pulp", pulp, 50),
    { measure: "Pulp forecast against the bare loop", figure: `1/${rounded(bare.rate / pulp.rate)}` },
    { measure: "Painful forecast, 4 against 4", figure: painful.figure },
    against("Painful", painful, 10),
  ];
};
