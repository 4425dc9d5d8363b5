import type { Die } from "../engine/dice/notation.ts";
import type { Fighter } from "../engine/fighter.ts";
import type { AttackHost, Cuts, Defence, DefenceOffer, Host, Purpose } from "../engine/host.ts";
import type { Options } from "../engine/options.ts";
import { countTotals, handfulsOf, showSum, type Handful } from "./dice-totals.ts";
import { keptBands } from "./kept-bands.ts";

/** A roll's distinct answers, and the one that the present run takes. */
interface Fork {
  readonly answers: ArrayLike<number>;
  readonly chances: ArrayLike<number>;
  taken: number;
}

/** One face for each stretch between cuts, standing for the whole stretch. With no cuts, every face. */
function forkOfDie(sides: number, cuts: Cuts | undefined): Fork {
  const answers: number[] = [];
  const chances: number[] = [];
  for (let last = 0; last < sides;) {
    const top = cuts === undefined ? last + 1 : nextCut(last, sides, cuts);
    answers.push(top);
    chances.push((top - last) / sides);
    last = top;
  }
  return { answers, chances, taken: 0 };
}

function nextCut(after: number, sides: number, cuts: Cuts): number {
  let next = sides;
  for (const cut of typeof cuts === "number" ? [cuts] : cuts) if (cut > after && cut < next) next = cut;
  return next;
}

/** Adding two chances is this much cheaper than running a rule. */
const COST_OF_A_SUM = 1 / 50;

/** The chances of the sum of two results. */
function added(first: ReadonlyMap<number, number>, second: ReadonlyMap<number, number>): Map<number, number> {
  const sums = new Map<number, number>();
  for (const [a, chanceOfA] of first)
    for (const [b, chanceOfB] of second) sums.set(a + b, (sums.get(a + b) ?? 0) + chanceOfA * chanceOfB);
  return sums;
}

/** What a search takes from the question that it answers. */
export interface Search extends Pick<Host, "options" | "conditionRow"> {
  defend(offer: DefenceOffer): Defence;
  readonly attacksLeft: number;
  /** Throws once the search has done too much. */
  spend(ways: number): void;
}

/** A host that runs a rule again and again, until it has given every distinct answer to every roll. */
export class EveryAnswer implements AttackHost {
  readonly options: Options;
  readonly conditionRow: Host["conditionRow"];
  readonly woundBands: Host["woundBands"];
  readonly #search: Search;
  readonly #forks: Fork[] = [];
  readonly #handfuls = new Map<Purpose, Handful[]>();
  /** The chances of each sum of no runs of the repeated roll, of one run, of two, and so on. */
  readonly #sums = [new Map([[0, 1]])];
  #depth = 0;
  /** The chance of the answers that the present run has had. */
  chance = 1;
  /** Attacks that the defender has spent. */
  spent = 0;

  constructor(search: Search) {
    this.options = search.options;
    this.conditionRow = search.conditionRow;
    this.woundBands = keptBands(search.options);
    this.#search = search;
  }

  /** Moves on to the next set of answers after a run. False once they have all been given. */
  next(): boolean {
    this.#depth = 0;
    this.chance = 1;
    for (let fork = this.#forks.at(-1); fork; fork = this.#forks.at(-1)) {
      fork.taken += 1;
      if (fork.taken < fork.chances.length) return true;
      this.#forks.pop();
    }
    return false;
  }

  #take(fork: Fork): number {
    this.#forks[this.#depth] = fork;
    this.#depth += 1;
    this.chance *= fork.chances[fork.taken] ?? 0;
    return fork.taken;
  }

  roll(_purpose: Purpose, sides: number, _roller: Fighter, cuts?: Cuts): number {
    const fork = this.#forks[this.#depth] ?? forkOfDie(sides, cuts);
    return fork.answers[this.#take(fork)] ?? sides;
  }

  /** One host serves one set of dice for each purpose, whose totals are worked out once. */
  rollDice(purpose: Purpose, dice: readonly Die[]): number[] {
    const faces = Array<number>(dice.length);
    let handfuls = this.#handfuls.get(purpose);
    if (!handfuls) {
      if (purpose !== "damage") this.#search.spend(countTotals(dice));
      this.#handfuls.set(purpose, (handfuls = handfulsOf(dice)));
    }
    for (const handful of handfuls) {
      const fork = this.#forks[this.#depth] ?? { answers: [], chances: handful.chances, taken: 0 };
      showSum(handful, this.#take(fork), faces);
    }
    return faces;
  }

  /** The roll is searched once, and its chances are added up. To follow each run in turn would multiply them. */
  sumOfRuns(count: number, roll: (host: Host) => number): number {
    const sums = this.#sums;
    const once = (sums[1] ??= new EveryAnswer(this.#search).#chancesOf(roll));
    for (let last = sums.at(-1) ?? once; sums.length <= count; sums.push(last)) {
      this.#search.spend(last.size * once.size * COST_OF_A_SUM);
      last = added(last, once);
    }
    const chances = sums[count] ?? once;
    const fork = this.#forks[this.#depth] ?? { answers: [...chances.keys()], chances: [...chances.values()], taken: 0 };
    this.#search.spend(1);
    return fork.answers[this.#take(fork)] ?? 0;
  }

  #chancesOf(roll: (host: Host) => number): Map<number, number> {
    const chances = new Map<number, number>();
    do {
      const result = roll(this);
      chances.set(result, (chances.get(result) ?? 0) + this.chance);
    } while (this.next());
    return chances;
  }

  chooseDefence(offer: DefenceOffer): Defence {
    return this.#search.defend(offer);
  }

  chooseAim(): null {
    return null;
  }

  attacksLeft(): number {
    return this.#search.attacksLeft - this.spent;
  }

  spendAttack(): void {
    this.spent += 1;
  }
}
