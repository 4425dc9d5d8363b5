import type { Die } from "../engine/dice/notation.ts";
import type { Fighter } from "../engine/fighter.ts";
import type { AttackHost, Cuts, Defence, DefenceOffer, Purpose } from "../engine/host.ts";
import type { Options } from "../engine/options.ts";
import { handfulsOf, showSum, type Handful } from "./dice-totals.ts";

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

/** A host that runs a rule again and again, until it has given every distinct answer to every roll. */
export class EveryAnswer implements AttackHost {
  readonly options: Options;
  readonly #defend: (offer: DefenceOffer) => Defence;
  readonly #attacksAtFirst: number;
  readonly #forks: Fork[] = [];
  #handfuls: Handful[] | null = null;
  #depth = 0;
  /** The chance of the answers that the present run has had. */
  chance = 1;
  /** Attacks that the defender has spent. */
  spent = 0;

  constructor(options: Options, defend: (offer: DefenceOffer) => Defence, attacksLeft: number) {
    this.options = options;
    this.#defend = defend;
    this.#attacksAtFirst = attacksLeft;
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

  /** An attack has one set of damage dice, whose totals are worked out once. */
  rollDice(_purpose: Purpose, dice: readonly Die[]): number[] {
    const faces = Array<number>(dice.length);
    for (const handful of (this.#handfuls ??= handfulsOf(dice))) {
      const fork = this.#forks[this.#depth] ?? { answers: [], chances: handful.chances, taken: 0 };
      showSum(handful, this.#take(fork), faces);
    }
    return faces;
  }

  chooseDefence(offer: DefenceOffer): Defence {
    return this.#defend(offer);
  }

  chooseAim(): null {
    return null;
  }

  attacksLeft(): number {
    return this.#attacksAtFirst - this.spent;
  }

  spendAttack(): void {
    this.spent += 1;
  }
}
