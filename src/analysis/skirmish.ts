import { newBlow } from "../engine/attack/blow.ts";
import { habitualDefence, type DefenceHabit } from "../engine/attack/habits.ts";
import { attack } from "../engine/attack/stages.ts";
import { MELEE, nextMultiple, passTime } from "../engine/clock.ts";
import { copyFighter } from "./copy-fighter.ts";
import { isDown } from "../engine/conditions.ts";
import type { Die } from "../engine/dice/notation.ts";
import type { Roller } from "../engine/dice/seeded.ts";
import type { Fighter, Side } from "../engine/fighter.ts";
import type { Weapon } from "../engine/items.ts";
import type { AttackHost, Defence, DefenceOffer, Purpose } from "../engine/host.ts";
import type { Options } from "../engine/options.ts";
import {
  actionsPerMelee,
  INITIATIVE_DIE,
  orderRule,
  resolveOrder,
  roundEnd,
  turnOrder,
  type Order,
} from "../engine/order.ts";
import { isAble } from "../rulesets/painful/body/body.ts";
import type { Location } from "../rulesets/painful/body/locations.ts";
import { readyWeapons, unarmed, weaponRefusal } from "../engine/weapons.ts";
import type { Reload } from "./reloads.ts";

/** A fighter's standing answers. */
export interface Habits {
  defence: DefenceHabit;
  rollWithBlow: boolean;
  aim: Location | null;
}

/** A fighter's place in a skirmish. */
export interface Seat {
  readonly original: Fighter;
  readonly habits: Habits;
  readonly reloads: readonly Reload[];
  /** The stock that each of this fight's reloads used up. */
  used: string[];
  /** This fight's copy. */
  fighter: Fighter;
  /** The one that it last used in this fight. */
  weapon: Weapon | null;
  /** This melee's initiative. */
  face: number;
  /** Attacks spent this melee. */
  spent: number;
  down: boolean;
  /** Whether it has been down at any time in this fight. */
  fell: boolean;
}

export const MOST_ROUNDS = 200;

function reloadFor({ reloads, used }: Seat, weapon: Weapon): Reload | undefined {
  const reload = reloads.find((each) => each.weapon === weapon.id);
  return reload && used.filter((stock) => stock === reload.stock).length < reload.quantity ? reload : undefined;
}

/** Plays one fight after another from the same start, by the default tactics. It is the host of its own attacks. */
export class Skirmish implements AttackHost {
  readonly options: Options;
  readonly order: Order;
  /** In order of joining. */
  readonly seats: readonly Seat[];
  rounds = 0;
  attacks = 0;
  readonly #die: Roller;
  readonly #firstSecond: number;
  /** The turn order, where nothing can change it: no initiative, and no modifier that runs out. */
  readonly #fixedTurns: readonly Seat[] | null;
  #players: Seat[] = [];
  #referee: Seat[] = [];
  #second = 0;
  /** The target of the attack under way. */
  #defender: Seat | undefined;

  constructor(
    entrants: readonly { fighter: Fighter; habits: Habits; reloads: readonly Reload[] }[],
    options: Options,
    second: number,
    die: Roller,
  ) {
    this.options = options;
    this.seats = entrants.map(({ fighter, ...rest }) => {
      const original = copyFighter(fighter);
      return {
        original,
        ...rest,
        used: [],
        fighter: original,
        weapon: null,
        face: 0,
        spent: 0,
        down: false,
        fell: false,
      };
    });
    this.order = resolveOrder(
      options.order,
      this.seats.map(({ fighter }) => fighter),
    );
    const timed = this.seats.some(({ fighter }) => fighter.modifiers.some(({ seconds }) => seconds !== null));
    this.#fixedTurns = orderRule(this.order).byMelee || timed ? null : turnOrder(this.seats, this.order);
    this.#firstSecond = second;
    this.#die = die;
    this.restart();
  }

  restart(): void {
    this.rounds = this.attacks = 0;
    this.#second = this.#firstSecond;
    for (const seat of this.seats) {
      seat.fighter = copyFighter(seat.original);
      seat.weapon = null;
      if (seat.used.length > 0) seat.used = [];
      seat.spent = 0;
      seat.down = seat.fell = isDown(seat.fighter, this.options);
    }
    this.#muster();
  }

  /** Null while the fight goes on. A side loses once all of it is down. */
  get result(): Side | "draw" | null {
    if (this.#players.length === 0) return this.#referee.length === 0 ? "draw" : "referee";
    if (this.#referee.length === 0) return "players";
    return this.rounds >= MOST_ROUNDS ? "draw" : null;
  }

  playRound(): void {
    this.rounds += 1;
    const passes = orderRule(this.order).byMelee;
    if (passes) for (const seat of this.seats) seat.face = this.#die(INITIATIVE_DIE);
    const turns = this.#fixedTurns ?? turnOrder(this.seats, this.order);
    let acted: boolean;
    do {
      acted = false;
      for (const seat of turns) {
        if (seat.down || !this.#act(seat)) continue;
        if (this.#players.length === 0 || this.#referee.length === 0) return;
        acted = true;
      }
    } while (passes && acted);
    this.#runClock();
  }

  /** One action: a reload, or as many attacks as the weapon's rate allows, each on a random enemy who is not down. */
  #act(seat: Seat): boolean {
    if (seat.spent >= actionsPerMelee(seat.fighter, this.order, this.options)) return false;
    // Without `disableLimbs` a weapon stops being the first usable one only by running empty.
    if (!seat.weapon || seat.weapon.ammo === 0 || this.options.disableLimbs) seat.weapon = this.#firstUsable(seat);
    const { weapon } = seat;
    if (!weapon) return false;
    seat.spent += 1;
    const reload = weapon.ammo === 0 && reloadFor(seat, weapon);
    if (reload) {
      seat.used.push(reload.stock);
      weapon.ammo = reload.shots;
      return true;
    }
    for (let shots = weapon.rate; shots > 0 && weapon.ammo !== 0; shots -= 1) {
      const enemies = seat.fighter.side === "players" ? this.#referee : this.#players;
      const target = (this.#defender = enemies[enemies.length > 1 ? this.#die(enemies.length) - 1 : 0]);
      if (!target) break;
      this.attacks += 1;
      const blow = attack(newBlow("forecast", weapon, 0, seat.habits.aim), seat.fighter, target.fighter, this);
      if (blow.outcome === "hit" && this.#changedState(target)) this.#muster();
    }
    return true;
  }

  /** The first weapon that the fighter can attack with or reload, or else its bare hands if they are able. */
  #firstUsable(seat: Seat): Weapon | null {
    const { fighter } = seat;
    for (const weapon of readyWeapons(fighter, this.options)) {
      if (!weaponRefusal(fighter, weapon, this.options)) return weapon;
      if (isAble(fighter, weapon.hand, this.options) && reloadFor(seat, weapon)) return weapon;
    }
    const hands = unarmed(fighter, this.options);
    return weaponRefusal(fighter, hands, this.options) ? null : hands;
  }

  #runClock(): void {
    const from = this.#second;
    const to = (this.#second = roundEnd(from, this.order));
    const newMelee = nextMultiple(from, MELEE) <= to;
    let changed = false;
    for (const seat of this.seats) {
      passTime(seat.fighter, from, to, "combat", this);
      if (newMelee) seat.spent = 0;
      if (this.#changedState(seat)) changed = true;
    }
    if (changed) this.#muster();
  }

  /** Notes whether a fighter is down, and tells whether that is news. */
  #changedState(seat: Seat): boolean {
    if (seat.down === isDown(seat.fighter, this.options)) return false;
    seat.down = !seat.down;
    seat.fell = true;
    return true;
  }

  #muster(): void {
    this.#players = [];
    this.#referee = [];
    for (const seat of this.seats) {
      if (!seat.down) (seat.fighter.side === "players" ? this.#players : this.#referee).push(seat);
    }
  }

  roll(_purpose: Purpose, sides: number): number {
    return this.#die(sides);
  }

  rollDice(_purpose: Purpose, dice: readonly Die[]): number[] {
    const faces = new Array<number>(dice.length);
    for (let index = 0; index < dice.length; index += 1) faces[index] = this.#die(dice[index]?.sides ?? 1);
    return faces;
  }

  chooseDefence(offer: DefenceOffer): Defence {
    const habits = this.#defender?.habits;
    return habitualDefence(offer, habits?.defence ?? "usual", habits?.rollWithBlow ?? false);
  }

  chooseAim(): null {
    return null;
  }

  attacksLeft(): number {
    const seat = this.#defender;
    return seat ? actionsPerMelee(seat.fighter, this.order, this.options) - seat.spent : 0;
  }

  spendAttack(): void {
    if (this.#defender) this.#defender.spent += 1;
  }
}
