import type { Blow } from "./attack/blow.ts";
import type { DefenceHabit } from "./attack/habits.ts";
import type { Award } from "./awards.ts";
import type { Breakdown } from "./breakdown.ts";
import type { Damage } from "./dice/notation.ts";
import type { Cause } from "./events.ts";
import type { Fields } from "./fields.ts";
import type { AttributeName, Condition, Fighter, Location, PoolName, RulesetId } from "./fighter.ts";
import type { AttackHost, Host } from "./host.ts";
import type { Hand, SaveKind, Suit, Weapon } from "./items.ts";
import type { Options, Order } from "./options.ts";

/**
 * Everything that one rulebook says, for its own kind of fighter. The target's ruleset decides how an attack is rolled
 * and what it does; the attacker's supplies only its rating and its damage.
 */
export interface Ruleset<Own extends Fighter = Fighter> {
  readonly id: RulesetId;
  /** The `type` of its fighters, and of their actors. */
  readonly type: Own["type"];
  readonly fields: Fields;
  /** The rulings that it lets a table change. */
  readonly options: Fields;
  readonly attributes: readonly [AttributeName, ...AttributeName[]];
  /** The first is the one that its fighters die by. */
  readonly pools: readonly [PoolName, ...PoolName[]];
  /** How many of its points make one point on a d20. */
  readonly points: number;
  readonly checks: CheckRules<Own>;
  readonly saves: SaveRules<Own>;
  readonly strike: StrikeRules<Own>;
  readonly defence: DefenceRules<Own>;
  readonly armour: ArmourRules<Own>;
  readonly damage: DamageRules<Own>;
  /** Whether the harm that a fighter has taken kills it. */
  dies(fighter: Own): boolean;
  readonly conditions: readonly ConditionRule<Own>[];
  /** Whether it is dead or any of those conditions has it down. This is asked several times in every attack. */
  isDown(fighter: Own, options: Options): boolean;
  readonly healing: HealingRules<Own>;
  readonly order: OrderRule;
  /** The metres that an unhurt fighter moves in two seconds, with any fraction. */
  move(fighter: Own): number;
  readonly body: BodyRules<Own>;
  /** Its fighters always have a body, and its options hold for any others who are given one. */
  readonly lendsBody?: boolean;
  /** The numbers that are worked out for sheets, macros and `@` paths, in its own points. */
  readonly figures: Readonly<Record<string, Figure<Own>["derive"]>>;
  /** The numbers by which a replay reports one of its fighters. */
  report(fighter: Own): Record<string, number>;
  readonly generation: GenerationRules;
  /** What its fighters earn by a fight. */
  readonly awards?: readonly Award<Own>[];
  /** What else the GM can have happen to one of its fighters. */
  readonly tools: Tools<Own>;
  /** Finishes a fighter that has just been read from an actor, with whatever its fields alone do not give. */
  fromActor(fighter: Own, actor: ActorParts): void;
  /** Takes out again what `fromActor` gave it from the world's tables, which a roster leaves to be worked out. */
  forRoster?(fighter: Own, system: object): void;
}

interface Figure<Own> {
  derive(fighter: Own, options: Options, breakdown?: Breakdown): number;
}

interface CheckRules<Own> {
  /** The die that is rolled at or under an attribute. */
  readonly die: number;
  /** What a check must roll, where that is more than the attribute with its modifiers. */
  target?(fighter: Own, key: AttributeName, breakdown?: Breakdown): number;
  /** The attributes that an ability may roll under. They must be percentages. */
  readonly abilityAttributes?: readonly AttributeName[];
  /** The pool that pays an ability's cost. Without one, abilities are free. */
  readonly costPool?: PoolName;
}

/** A save rolls the same die as a check. */
interface SaveRules<Own> {
  /** The attribute for each kind of save and contest. */
  readonly attributes: Readonly<Record<SaveKind, AttributeName>>;
  /** Whether the die must fall at or under the bonus. Otherwise the bonus is added to it. */
  readonly rollsUnder: boolean;
  bonus(fighter: Own, key: AttributeName, breakdown?: Breakdown): number;
  /** An intensity in its own terms: what is added to the bonus of a roll under, or else the total to reach. */
  scale(intensity: number): number;
  isImmune?(fighter: Own, kind: SaveKind): boolean;
}

interface StrikeRules<Own> {
  /** The die of an attack on one of its fighters. */
  die(options: Options): number;
  /** Whether that die must fall at or under the rating. Otherwise the rating is added to it. */
  readonly rollsUnder: boolean;
  /** The highest face that misses whatever is added to it, or 0. */
  readonly fumble: number;
  /** Whether a strike on one of its fighters can be critical, by the weapon's `critical`. */
  readonly hasCriticals?: boolean;
  /** Whether one of its fighters can strike with two one-handed weapons in one action. */
  pairsWeapons?(attacker: Own): boolean;
  /** What one of its fighters attacks with, in the ruleset's own points. */
  rating(attacker: Own, weapon: Weapon, options: Options, breakdown?: Breakdown): number;
  /** The rating of a fighter who has no edge. */
  readonly evenRating: number;
  /** Turns its points into those of the die, where the table may choose a smaller die. */
  toDiePoints?(points: number, options: Options): number;
  /** The total that one of its fighters must reach to land a blast on a spot. A roll under needs none. */
  spot?(options: Options): number;
  /** Whether a blast that misses widely scatters from its thrower. */
  readonly fumblesThrows?: boolean;
  /** Rolls anyone's attack on one of its fighters, and sets the blow's `strike`, `margin` and `outcome`. */
  roll(blow: Blow, attacker: Fighter, target: Own, host: AttackHost): void;
}

/** A defence or a pain save as a sheet offers it, with no blow to answer. `working` is added to the die. */
export interface OpenRoll {
  name: "parry" | "dodge" | "pain";
  sides: number;
  /** Whether low is good. */
  under: boolean;
  working: Breakdown;
}

interface DefenceRules<Own> {
  /** The standing answers that differ for its fighters. Empty if they are never asked. */
  readonly habits: readonly DefenceHabit[];
  /** Its fighters neither parry, dodge nor dive, so whatever would help them to is a line on the attack. */
  readonly isPassive?: boolean;
  roll(blow: Blow, target: Own, host: AttackHost): void;
  /** Whether a fighter who is up dodges an ability that was rolled with this face. */
  dodgesAbility?(target: Own, face: number, host: AttackHost): boolean;
  openRolls?(fighter: Own, options: Options): OpenRoll[];
}

interface ArmourRules<Own> {
  /** The fields that it adds to an armour item. */
  readonly fields: Fields;
  /** The `system` of each armour item that a new actor needs to stand for this fighter. */
  items(fighter: Own): object[];
  /** Sets the strike against the armour, which may take the blow in the fighter's place. */
  meet?(blow: Blow, target: Own, host: Host): void;
  /** The suits that can take a blow so, the outermost first. */
  suits?(fighter: Own): Suit[];
  /** What is left of some damage once armour has lessened it. */
  reduce?(damage: number, target: Own, breakdown?: Breakdown): number;
}

interface DamageRules<Own> {
  /** The damage formula of bare hands, and of a weapon that has just been made on a sheet. */
  readonly bareHands: string;
  readonly newWeapon: string;
  /** The dice and bonus that one of its fighters adds to a weapon's own. */
  added(attacker: Own, weapon: Weapon, options: Options, breakdown?: Breakdown): Damage;
  /** A formula that somebody typed and that `added` will read, so that a fault in it can be reported first. */
  typedFormula?(attacker: Own, weapon: Weapon): string | null;
  /**
   * Doubles or halves the damage rolled against one of its fighters, before armour. Exact odds rely on its reading only
   * the blow's `critical` and `doubles` and, for a fighter who rolls with the blow, its `strike`.
   */
  adjust?(damage: number, blow: Blow, target: Own, host: AttackHost, breakdown?: Breakdown): number;
  /** A pool is about to lose this much, which may be 0. */
  beforeHarm?(fighter: Own, amount: number, cause: Cause): void;
  /** A pool has just been harmed or healed, and stood at `from` before. */
  afterChange?(fighter: Own, pool: PoolName, from: number, host: Host): void;
  /** What follows from the pools as they stand, however they came to. */
  thresholds?(fighter: Own, host: Host): void;
}

/** One cause of a condition. A condition may have several. */
export interface ConditionRule<Own = Fighter> {
  readonly name: Condition;
  /** For the condition's row in `CONDITION_TABLE`. */
  readonly down: boolean;
  holds(fighter: Own, options: Options): boolean;
  /** Gives or takes away the cause, when the GM sets or clears the condition. Of several, it takes away `most`. */
  set?(fighter: Own, active: boolean, host: Host, most: number): void;
}

interface HealingRules<Own> {
  /** The seconds of unbroken rest after which a fighter heals. */
  readonly restPeriod: number;
  /** Whether rest has anything to give. */
  needsRest(fighter: Own): boolean;
  /** What one period of rest gives, `fighter.rested` having just reached its end. */
  rest(fighter: Own, host: Host): void;
  /** The points that a fighter heals each day outside combat, whatever it does. */
  daily?(fighter: Own): number;
  /** Runs some ticks in a row. */
  tick?(fighter: Own, ticks: number, inCombat: boolean, host: Host): void;
  /** The most ticks that may be run in a row, or null for any number. */
  ticksUntilDue?(fighter: Own): number | null;
  /** Whether a fighter is mended by repair, so that medicine is wasted on it. */
  needsRepair?(fighter: Own): boolean;
  /** Whether a pool cannot rise at present. */
  isFrozen?(fighter: Own, pool: PoolName): boolean;
}

/** A way of taking turns. Fighters of every ruleset may be put in it. */
export interface OrderRule {
  readonly name: Order;
  /** Whether a round is a whole melee, which each fighter begins by rolling a d20. Otherwise it is one tick. */
  readonly byMelee: boolean;
  /** Whether a whole side has its turn at once. Its values then only sort the sides, and are not shown. */
  readonly bySide?: boolean;
  /** Higher goes first. `face` is that d20. */
  value(fighter: Fighter, face: number): number;
  tieBreak(fighter: Fighter): number;
}

/** Where blows land, and the wounds and pain that they leave. */
export interface BodyRules<Own = Fighter> {
  /** Whether blows on this fighter have a location. */
  has(fighter: Own, options: Options): boolean;
  readonly locations: readonly Location[];
  locate(blow: Blow, attacker: Fighter, target: Own, host: AttackHost): void;
  wound(blow: Blow, attacker: Fighter, target: Own, host: Host): void;
  saveAgainstPain(blow: Blow, target: Own, host: Host): void;
  /** The pain save, for a fighter who can feel pain. */
  openRolls(fighter: Own, options: Options): OpenRoll[];
  /** Leaves a located blow's wound and pain, once its damage has come off the pools. */
  injure(blow: Blow, target: Own, host: Host): void;
  /** A pool that takes whatever part of a located blow does not wound. Without one the life pool takes it all. */
  readonly outerPool?: PoolName;
  isAble(fighter: Own, hand: Hand, options: Options): boolean;
  /** The sheet's PS, with a body or without. */
  strength(fighter: Own): number;
  /** The share of its speed that wounds and pain leave it. */
  pace(fighter: Own): number;
  /** A percentile skill after wounds. */
  skill(fighter: Own, skill: number, limb: Hand | "none"): number;
  attacksPerMelee(fighter: Own, breakdown?: Breakdown): number;
  age(fighter: Own, seconds: number): void;
  awaitsMeleeEnd(fighter: Own): boolean;
  endMelee(fighter: Own, host: Host): void;
  /** What treatment does besides stopping blood loss. */
  treat(fighter: Own, options: Options): void;
  /** The life pool has regained some points, and is not yet full. */
  ease(fighter: Own, points: number, host: Host): void;
  /** A pool is full again. */
  mend(fighter: Own, pool: PoolName, host: Host): void;
}

interface GenerationRules {
  /** The fields that it adds to an archetype, from which a new fighter is rolled. */
  readonly fields: Fields;
  /** Rolls from an archetype's stored data and name, and gives the changes to an actor's `system`. */
  roll(archetype: object, name: string, dice: GenerationDice): Promise<object>;
}

/** Rolls a new fighter's figures, and keeps a line about each. */
export interface GenerationDice {
  /** `valueOf` turns the total into the figure, and `shown` stands for the formula in its line. */
  roll(key: string, formula: string, valueOf?: (total: number) => number, shown?: string): Promise<number>;
  /** A figure that is given and not rolled. */
  give(key: string, value: number): number;
}

interface Tools<Own> {
  /** Somebody helps a fighter whose mind has broken. */
  intervene?(fighter: Own, host: Host): void;
  /** A fighter is disturbed, as by a blow. */
  jostle?(fighter: Own): void;
  leaveAlone?(fighter: Own, host: Host): void;
  malfunction?(fighter: Own, host: Host): void;
  /** A fight file's `rest` step. */
  sleep?(fighter: Own, host: Host): void;
}

/** The world's settings that bear on a fighter. A ruleset adds those that it needs with `declare module`. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface WorldTables {}

export interface ActorParts<System = object, Armour = object> {
  /** The actor's stored data. */
  readonly system: System;
  /** Its armour items, in their sheet's order. */
  readonly armour: readonly { id: string; stowed: boolean; system: Armour }[];
  readonly world: WorldTables;
}
