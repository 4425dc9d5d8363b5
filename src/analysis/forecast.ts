import { isDead } from "../engine/conditions.ts";
import type { Fighter, Side } from "../engine/fighter.ts";
import type { Host } from "../engine/host.ts";
import type { Options } from "../engine/options.ts";
import { isByMelee, type Order } from "../engine/order.ts";
import { attacksPerMelee } from "../rulesets/painful/body/body.ts";
import { intervalOf, type Interval } from "./interval.ts";
import { quickRoller } from "./quick-roller.ts";
import type { Reload } from "./reloads.ts";
import { MOST_ROUNDS, Skirmish, type ForecastHabits } from "./skirmish.ts";
import { TacticalSkirmish, type Position } from "./tactical-skirmish.ts";

export { MOST_ROUNDS, type ForecastHabits };

export type Winner = Side | "draw";

export interface ForecastSettings extends Pick<Host, "conditionRow"> {
  seed?: number;
  /** The fight's clock at the start. */
  second?: number;
  /** Standing answers, in the order of the fighters. */
  habits?: readonly (Partial<ForecastHabits> | undefined)[];
  /** What each fighter can reload, in the order of the fighters. */
  reloads?: readonly (readonly Reload[] | undefined)[];
  /** Whether everyone chooses as an NPC that plays itself does. */
  tactics?: boolean;
  /** Where each fighter stands, in the order of the fighters. With these, tactics are played. */
  positions?: readonly Position[] | null;
}

export interface ForecastResult {
  /** What was played: the first weapon on a random enemy, tactics, or tactics with range and movement. */
  played: "plain" | "tactics" | "positions";
  fights: number;
  /** Shares of 1. */
  wins: Record<Winner, number>;
  intervals: Record<Winner, Interval>;
  order: Order;
  /** The round in which a fight ends counts whole. Under `initiative` a round is a melee. */
  meanRounds: number;
  /** Every attack rolled, in all the fights. */
  attacks: number;
  /** How many fights lasted 0, 1, 2... rounds, as far as the longest. */
  rounds: number[];
  /** In the order given: the chance to be down at some time in the fight, and to be dead at its end. */
  fighters: { name: string; side: Side; down: number; dead: number }[];
}

/** A round cannot be paused, so it has to be short. */
export const MOST_ATTACKS_A_ROUND = 50_000;

/** The fighters could make too many attacks in one round. */
export class ForecastLimitError extends Error {
  readonly limit = MOST_ATTACKS_A_ROUND;

  constructor() {
    super(`the fighters could make more than ${MOST_ATTACKS_A_ROUND} attacks in one round, too many for a forecast`);
  }
}

function mostAttacks(fighter: Fighter, order: Order): number {
  const rate = Math.max(
    1,
    ...fighter.weapons.flatMap((weapon) => [weapon.rate, ...weapon.modes.map((mode) => mode.rate ?? 0)]),
  );
  return isByMelee(order) ? rate * attacksPerMelee(fighter) : rate;
}

/**
 * Plays an encounter many times and keeps only tallies. The same seed gives the same result however the work is
 * sliced, and a run is cancelled by not playing on. The fighters given are never changed.
 * Making one may throw a `ForecastLimitError`.
 */
export class Forecast {
  readonly #skirmish: Skirmish;
  readonly #wins: Record<Winner, number> = { players: 0, referee: 0, draw: 0 };
  readonly #rounds = Array<number>(MOST_ROUNDS + 1).fill(0);
  readonly #fates;
  readonly #played: ForecastResult["played"];
  #attacks = 0;
  #fights = 0;

  constructor(fighters: readonly Fighter[], options: Options, settings: ForecastSettings = {}) {
    const { seed = 1, second = 0, habits = [], reloads = [], tactics, positions, conditionRow } = settings;
    const entrants = fighters.map((fighter, index) => {
      const { defence = "usual", rollWithBlow = false, aim = null } = habits[index] ?? {};
      return { fighter, habits: { defence, rollWithBlow, aim }, reloads: reloads[index] ?? [] };
    });
    if (positions) this.#played = "positions";
    else this.#played = tactics ? "tactics" : "plain";
    const Kind = this.#played === "plain" ? Skirmish : TacticalSkirmish;
    this.#skirmish = new Kind(entrants, { ...options }, second, quickRoller(seed), conditionRow);
    if (this.#skirmish instanceof TacticalSkirmish) this.#skirmish.starts = positions ?? null;
    const { order } = this.#skirmish;
    const attacks = fighters.reduce((sum, fighter) => sum + mostAttacks(fighter, order), 0);
    if (attacks > MOST_ATTACKS_A_ROUND) throw new ForecastLimitError();
    this.#fates = this.#skirmish.contenders.map((contender) => ({ contender, down: 0, dead: 0 }));
  }

  /** The fights finished so far. */
  get fights(): number {
    return this.#fights;
  }

  /**
   * Finishes up to this many more fights. `pause` is asked after each round, so that even one vast fight cannot freeze
   * a page; the next call takes up a half-played fight.
   */
  play(fights: number, pause?: () => boolean): void {
    const skirmish = this.#skirmish;
    for (const goal = this.#fights + fights; this.#fights < goal;) {
      if (skirmish.result === null) skirmish.playRound();
      const winner = skirmish.result;
      if (winner) this.#tally(winner);
      if (pause?.()) return;
    }
  }

  #tally(winner: Winner): void {
    const skirmish = this.#skirmish;
    this.#fights += 1;
    this.#wins[winner] += 1;
    this.#attacks += skirmish.attacks;
    this.#rounds[skirmish.rounds] = (this.#rounds[skirmish.rounds] ?? 0) + 1;
    for (const fate of this.#fates) {
      if (fate.contender.fell) fate.down += 1;
      if (isDead(fate.contender.fighter)) fate.dead += 1;
    }
    skirmish.restart();
  }

  /** What the finished fights say. With none, every share is 0 and every interval is from 0 to 1. */
  result(): ForecastResult {
    const fights = this.#fights;
    const share = (count: number): number => count / (fights || 1);
    const byWinner = <Value>(from: (count: number) => Value): Record<Winner, Value> => {
      const { players, referee, draw } = this.#wins;
      return { players: from(players), referee: from(referee), draw: from(draw) };
    };
    return {
      played: this.#played,
      fights,
      wins: byWinner(share),
      intervals: byWinner((count) => intervalOf(count, fights)),
      order: this.#skirmish.order,
      meanRounds: share(this.#rounds.reduce((sum, count, rounds) => sum + count * rounds, 0)),
      attacks: this.#attacks,
      rounds: this.#rounds.slice(0, this.#rounds.findLastIndex((count) => count > 0) + 1),
      fighters: this.#fates.map(({ contender: { original }, down, dead }) => {
        return { name: original.name, side: original.side, down: share(down), dead: share(dead) };
      }),
    };
  }
}
