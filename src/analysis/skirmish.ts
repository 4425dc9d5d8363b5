import { newBlow, type Blow } from "../engine/attack/blow.ts";
import { habitualDefence, type DefenceHabit } from "../engine/attack/habits.ts";
import { allowedAttack } from "../engine/attack/stages.ts";
import { MELEE, nextMultiple, passTime } from "../engine/clock.ts";
import { copyFighter } from "./copy-fighter.ts";
import { isDown } from "../engine/conditions.ts";
import type { Die } from "../engine/dice/notation.ts";
import type { Roller } from "../engine/dice/seeded.ts";
import type { Fighter, Side } from "../engine/fighter.ts";
import { rowNamed } from "../engine/given.ts";
import type { Weapon } from "../engine/items.ts";
import type { AttackHost, Defence, DefenceOffer, Host, Purpose } from "../engine/host.ts";
import type { Options } from "../engine/options.ts";
import {
  actionsPerMelee,
  INITIATIVE_DIE,
  isByMelee,
  resolveOrder,
  roundEnd,
  turnOrder,
  type Order,
} from "../engine/order.ts";
import type { Location } from "../rulesets/painful/body/locations.ts";
import { readyWeapons, unarmed, weaponRefusal } from "../engine/weapons.ts";
import { keptBands } from "./kept-bands.ts";
import type { Reload } from "./reloads.ts";

/** A fighter's standing answers. */
export interface ForecastHabits {
  defence: DefenceHabit;
  rollWithBlow: boolean;
  aim: Location | null;
}

/** A fighter's place in a skirmish. */
export interface Contender {
  /** Its place in the order of joining. */
  readonly index: number;
  readonly original: Fighter;
  readonly habits: ForecastHabits;
  readonly reloads: readonly Reload[];
  /** The stock that each of this fight's reloads used up. */
  used: string[];
  /** This fight's copy. */
  fighter: Fighter;
  /** The one that it last used in this fight. */
  weapon: Weapon | null;
  /** This melee's initiative. */
  face: number;
  /** The actions that it has in a melee. Whatever changes a fighter must be followed by a `review`. */
  actions: number;
  /** Attacks spent this melee. */
  spent: number;
  /** Turns that it has yet to give up for an attack that cost several. */
  turnsOwed: number;
  /** Where it has walked to in this fight, in metres. */
  at: readonly [x: number, y: number] | null;
  down: boolean;
  /** Whether it has been down at any time in this fight. */
  fell: boolean;
}

export const MOST_ROUNDS = 200;

export function reloadFor({ reloads, used }: Contender, weapon: Weapon): Reload | undefined {
  const reload = reloads.find((each) => each.weapon === weapon.id);
  return reload && used.filter((stock) => stock === reload.stock).length < reload.quantity ? reload : undefined;
}

/** Plays one fight after another from the same start, by the default tactics. It is the host of its own attacks. */
export class Skirmish implements AttackHost {
  readonly options: Options;
  readonly conditionRow: Host["conditionRow"];
  readonly woundBands: Host["woundBands"];
  readonly order: Order;
  /** In order of joining. */
  readonly contenders: readonly Contender[];
  readonly sparesTheDown = true;
  rounds = 0;
  attacks = 0;
  readonly #die: Roller;
  readonly #firstSecond: number;
  /** The turn order, where nothing can change it: no initiative, and no modifier that comes or goes. */
  readonly #fixedTurns: readonly Contender[] | null;
  #players: Contender[] = [];
  #referee: Contender[] = [];
  #second = 0;
  /** The target of the attack under way. */
  #defender: Contender | undefined;

  constructor(
    entrants: readonly { fighter: Fighter; habits: ForecastHabits; reloads: readonly Reload[] }[],
    options: Options,
    second: number,
    die: Roller,
    conditionRow?: Host["conditionRow"],
  ) {
    this.conditionRow = conditionRow;
    this.options = options;
    this.woundBands = keptBands(options);
    this.contenders = entrants.map(({ fighter, habits, reloads }, index) => {
      const original = copyFighter(fighter);
      return {
        index,
        original,
        habits,
        reloads,
        used: [],
        fighter: original,
        weapon: null,
        face: 0,
        actions: 0,
        spent: 0,
        turnsOwed: 0,
        at: null,
        down: false,
        fell: false,
      };
    });
    this.order = resolveOrder(
      options.order,
      this.contenders.map(({ fighter }) => fighter),
    );
    const timed = this.contenders.some(({ fighter }) => this.#bringsChange(fighter));
    this.#fixedTurns = isByMelee(this.order) || timed ? null : turnOrder(this.contenders, this.order);
    this.#firstSecond = second;
    this.#die = die;
    this.restart();
  }

  #bringsChange({ modifiers, given, weapons }: Fighter): boolean {
    const rows = weapons.flatMap(({ effects }) => effects.map(({ condition }) => rowNamed(condition, this)));
    return (
      modifiers.some(({ seconds }) => seconds !== null) || [...given, ...rows].some((row) => row.modifiers.length > 0)
    );
  }

  restart(): void {
    this.rounds = this.attacks = 0;
    this.#second = this.#firstSecond;
    for (const contender of this.contenders) {
      contender.fighter = copyFighter(contender.original);
      contender.weapon = null;
      if (contender.used.length > 0) contender.used = [];
      contender.spent = contender.turnsOwed = 0;
      contender.at = null;
      this.#countActions(contender);
      contender.down = contender.fell = isDown(contender.fighter, this.options);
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
    const passes = isByMelee(this.order);
    if (passes) for (const contender of this.contenders) contender.face = this.#die(INITIATIVE_DIE);
    const turns = this.#fixedTurns ?? turnOrder(this.contenders, this.order);
    let acted: boolean;
    do {
      acted = false;
      for (const contender of turns) {
        if (contender.down || !this.act(contender)) continue;
        if (this.#players.length === 0 || this.#referee.length === 0) return;
        acted = true;
      }
    } while (passes && acted);
    this.#runClock();
  }

  /** One action: a reload, or as many attacks as the weapon's rate allows, each on a random enemy who is not down. */
  protected act(contender: Contender): boolean {
    if (this.actionsLeft(contender) < 1) return false;
    // Without conditions or `disableLimbs`, a weapon stops being the first usable one only by running empty.
    const unsettled = this.options.disableLimbs || contender.fighter.given.length > 0;
    let { weapon } = contender;
    if (!weapon || weapon.ammo === 0 || unsettled) weapon = this.#firstUsable(contender);
    contender.weapon = unsettled ? null : weapon;
    if (!weapon) return false;
    contender.spent += 1;
    if (weapon.ammo === 0) this.reload(contender, weapon);
    else this.#attackAtRandom(contender, weapon);
    return true;
  }

  #attackAtRandom(contender: Contender, weapon: Weapon): void {
    for (let shots = weapon.rate; shots > 0 && weapon.ammo !== 0; shots -= 1) {
      const enemies = this.enemiesOf(contender);
      const target = enemies[enemies.length > 1 ? this.#die(enemies.length) - 1 : 0];
      if (!target) break;
      this.strike(newBlow("forecast", weapon, 0, contender.habits.aim), contender, target);
    }
  }

  /** Those who are not down. */
  protected enemiesOf({ fighter }: Contender): readonly Contender[] {
    return fighter.side === "players" ? this.#referee : this.#players;
  }

  #countActions(contender: Contender): void {
    contender.actions = actionsPerMelee(contender.fighter, this.order, this.options);
  }

  protected actionsLeft({ actions, spent }: Contender): number {
    return actions - spent;
  }

  protected reload(contender: Contender, weapon: Weapon): void {
    const reload = reloadFor(contender, weapon);
    if (!reload) return;
    contender.used.push(reload.stock);
    weapon.ammo = reload.shots;
  }

  /** The attack must be one that `attackRefusal` allows. */
  protected strike(blow: Blow, attacker: Contender, target: Contender): void {
    this.#defender = target;
    this.attacks += 1;
    if (allowedAttack(blow, attacker.fighter, target.fighter, this).outcome === "hit") this.review(target);
  }

  /** Takes note if a fighter has gone down or got up. */
  protected review(contender: Contender): void {
    if (this.#changedState(contender)) this.#muster();
  }

  /** The first weapon that the fighter can attack with or reload, or else its bare hands if they are able. */
  #firstUsable(contender: Contender): Weapon | null {
    const { fighter } = contender;
    for (const weapon of readyWeapons(fighter, this.options)) {
      if (!weaponRefusal(fighter, weapon, this.options)) return weapon;
      if (!weaponRefusal(fighter, weapon, this.options, 0) && reloadFor(contender, weapon)) return weapon;
    }
    const hands = unarmed(fighter, this.options);
    return weaponRefusal(fighter, hands, this.options) ? null : hands;
  }

  #runClock(): void {
    const from = this.#second;
    const to = (this.#second = roundEnd(from, this.order));
    const newMelee = nextMultiple(from, MELEE) <= to;
    let changed = false;
    for (const contender of this.contenders) {
      passTime(contender.fighter, from, to, "combat", this);
      if (newMelee) contender.spent = 0;
      if (this.#changedState(contender)) changed = true;
    }
    if (changed) this.#muster();
  }

  /** Looks again at a fighter who may have changed, and tells whether it has gone down or got up. */
  #changedState(contender: Contender): boolean {
    const down = isDown(contender.fighter, this.options);
    // Whether a fighter's actions are counted at all cannot change in a fight.
    if (!down && contender.actions < Infinity) this.#countActions(contender);
    if (contender.down === down) return false;
    contender.down = down;
    contender.fell = true;
    return true;
  }

  #muster(): void {
    this.#players = [];
    this.#referee = [];
    for (const contender of this.contenders) {
      if (!contender.down) (contender.fighter.side === "players" ? this.#players : this.#referee).push(contender);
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
    return this.#defender ? this.actionsLeft(this.#defender) : 0;
  }

  spendAttack(): void {
    if (this.#defender) this.#defender.spent += 1;
  }
}
