import type { Card, CardEvent, Part, Question, Rolled } from "../../data/card-state.ts";
import type { Faces } from "../../formats/journal.ts";
import type { Habits } from "../../formats/stored/shapes.ts";
import { habitualDefence } from "../../rules/attack/habits.ts";
import { copyOf } from "../../rules/changes.ts";
import { conditionsOf } from "../../rules/conditions.ts";
import type { Die } from "../../rules/dice/notation.ts";
import type { BodyAttribute, Condition, Fighter } from "../../rules/fighter.ts";
import type { AimOffer, AttackHost, Defence, DefenceOffer, Purpose } from "../../rules/host.ts";
import type { Options } from "../../rules/options.ts";
import { dropSpentOverrides } from "../../rules/overrides.ts";
import { shockedAttributes } from "../../rules/painful/body.ts";
import type { Location } from "../../rules/painful/locations.ts";
import { rollFor } from "../dice.ts";
import { actorByKey, habitsOf, optionsIn } from "../fighters.ts";
import { setting } from "../settings.ts";
import type { Recording } from "../writer/recording.ts";

/** Thrown through a rule that needs an answer which the card does not have yet. */
class Unanswered {
  readonly question: Question;

  constructor(question: Question) {
    this.question = question;
  }
}

/** Answers the rules from one part of a card: its dice and choices so far, and its fighters' standing answers. */
export class PartHost implements AttackHost {
  readonly options: Options;
  /** Faces to use before any new die is rolled: those of a round that was rewound. */
  spare: Faces = {};
  /** A question that takes its default and is not asked again. */
  defaulted: Question | null = null;
  private readonly recording: Recording;
  private readonly card: Card;
  private readonly part: Part;
  private readonly indexes = new Map<Fighter, number>();
  private used = new Map<string, number>();
  private events: CardEvent[] = [];
  private spent = 0;

  constructor(recording: Recording, card: Card, part: Part, options?: Options) {
    this.recording = recording;
    this.card = card;
    this.part = part;
    this.options = options ?? recording.draft.encounter(card.encounter)?.options ?? optionsIn(null);
  }

  /** One of the card's fighters, or null if it has gone. */
  fighter(index: number): Fighter | null {
    const fighter = this.recording.fighter(this.card.fighters[index]?.key);
    if (fighter) this.indexes.set(fighter, index);
    return fighter;
  }

  private indexOf(fighter: Fighter): number {
    return this.indexes.get(fighter) ?? 0;
  }

  /** A standing answer, with `preset` and `ask` settled: null takes the default, and "ask" asks. */
  private habit<Key extends "defence" | "aim" | "pain">(
    fighter: Fighter,
    key: Key,
  ): Exclude<Habits[Key], "preset"> | null {
    const actor = actorByKey(this.card.fighters[this.indexOf(fighter)]?.key ?? "");
    let habit: string | null = actor && habitsOf(actor)[key];
    if (habit === "preset") habit = setting("automation") !== "automatic" && actor?.hasPlayerOwner ? "ask" : null;
    return (habit === "ask" && this.defaulted?.kind === key ? null : habit) as Exclude<Habits[Key], "preset"> | null;
  }

  private habits(fighter: Fighter): Habits | null {
    const actor = actorByKey(this.card.fighters[this.indexOf(fighter)]?.key ?? "");
    return actor && habitsOf(actor);
  }

  private faces(purpose: Purpose, dice: readonly number[], roller: Fighter): number[] {
    const missing: number[] = [];
    const faces = dice.map((sides) => {
      const name = `${purpose}.${sides}`;
      const { rolls } = this.part;
      let at = this.used.get(name) ?? 0;
      while (at < rolls.length && (rolls[at]?.[0] !== purpose || rolls[at]?.[1] !== sides)) at += 1;
      this.used.set(name, at + 1);
      const face = rolls[at]?.[2];
      if (face === undefined) missing.push(sides);
      return face ?? 0;
    });
    if (missing.length > 0)
      throw new Unanswered({ kind: "roll", fighter: this.indexOf(roller), purpose, dice: missing });
    return faces;
  }

  roll(purpose: Purpose, sides: number, roller: Fighter): number {
    return this.faces(purpose, [sides], roller)[0] ?? 1;
  }

  rollDice(purpose: Purpose, dice: readonly Die[], roller: Fighter): number[] {
    return this.faces(
      purpose,
      dice.map(({ sides }) => sides),
      roller,
    );
  }

  chooseDefence(offer: DefenceOffer, defender: Fighter): Defence {
    if (this.part.choices.defence) return this.part.choices.defence;
    const habit = this.habit(defender, "defence");
    if (habit === "ask") {
      const sides = defender.type === "character" && this.card.action.kind === "attack" ? 20 : 100;
      const { choices, mayRollWithBlow } = offer;
      throw new Unanswered({
        kind: "defence",
        fighter: this.indexOf(defender),
        choices: [...choices],
        mayRollWithBlow,
        sides,
      });
    }
    return (this.part.choices.defence = habitualDefence(
      offer,
      habit ?? "usual",
      this.habits(defender)?.rollWithBlow ?? false,
    ));
  }

  chooseAim({ face, margin }: AimOffer, attacker: Fighter): Location | null {
    if (this.part.choices.aim !== undefined) return this.part.choices.aim;
    const habit = this.habit(attacker, "aim");
    if (habit === "ask") throw new Unanswered({ kind: "aim", fighter: this.indexOf(attacker), face, margin });
    return (this.part.choices.aim = habit === "none" ? null : habit);
  }

  recoverFirst(fighter: Fighter): BodyAttribute | null {
    const recovery = this.habits(fighter)?.recovery ?? "lowest";
    return recovery === "lowest" ? null : recovery;
  }

  attacksLeft(fighter: Fighter): number {
    const { moment, fighters } = this.card;
    const encounter = this.recording.draft.encounter(this.card.encounter);
    const combatant = encounter?.combatantFor(fighters[this.indexOf(fighter)]?.key ?? "");
    return encounter && combatant && moment ? encounter.attacksLeft(combatant, fighter, moment) - this.spent : Infinity;
  }

  spendAttack(): void {
    this.spent += 1;
  }

  log(event: CardEvent): void {
    this.events.push(event);
  }

  /** A pain save is its owner's to roll if they are asked, and so is every die of a sender who rolls real ones. */
  private belongsToOwner({ fighter: index, purpose }: Extract<Question, { kind: "roll" }>): boolean {
    const roller = this.fighter(index);
    if (!roller || (this.defaulted?.kind === "roll" && this.defaulted.purpose === purpose)) return false;
    if (purpose === "pain") return this.habit(roller, "pain") === "ask";
    const acts = this.card.action.kind === "attack" || this.card.action.kind === "ability";
    return acts && this.card.ownDice && this.card.mode !== "blind" && index === 0;
  }

  private sharedRolls(purpose: Purpose): Rolled[] {
    const { parts } = this.card;
    const shares = sharesRoll(this.card, purpose);
    const own = (part: Part): Rolled[] => part.rolls.filter((rolled) => rolled[0] === purpose);
    return shares && own(this.part).length === 0 ? copyOf(parts.map(own).find((rolls) => rolls.length > 0) ?? []) : [];
  }

  /** Finds faces for a roll, and says whether it could do so without asking. */
  private async supply(question: Extract<Question, { kind: "roll" }>): Promise<boolean> {
    const { purpose, dice } = question;
    let rolls = this.sharedRolls(purpose);
    const [sides = 0] = dice;
    const spare = this.spare[purpose]?.shift();
    if (spare !== undefined && spare <= sides) rolls = [[purpose, sides, spare]];
    if (rolls.length === 0 && this.belongsToOwner(question)) return false;
    this.part.rolls.push(...(rolls.length > 0 ? rolls : await rollFor(purpose, dice, false)));
    return true;
  }

  private conditionsEvent(fighter: Fighter, before: readonly Condition[]): CardEvent[] {
    dropSpentOverrides(fighter, this.options);
    const after = conditionsOf(fighter, this.options);
    const gained = after.filter((condition) => !before.includes(condition));
    const lost = after.includes("dead") ? [] : before.filter((condition) => !after.includes(condition));
    const shocked = gained.includes("shock") ? shockedAttributes(fighter, this.options) : [];
    return gained.length + lost.length > 0 ? [{ type: "conditions", gained, lost, shocked }] : [];
  }

  /**
   * Runs a rule to its end, rolling what is the writer's to roll. If it needs someone's answer, everything in `changing`
   * is put back, the part gets the question, and the result is false.
   */
  async run(changing: readonly object[], rule: () => void): Promise<boolean> {
    const subject = this.fighter(this.part.fighter);
    const conditions = subject ? conditionsOf(subject, this.options) : [];
    const saved = JSON.stringify(changing);
    const used = this.used;
    for (;;) {
      [this.used, this.events, this.spent] = [new Map(used), [], 0];
      try {
        rule();
        break;
      } catch (error) {
        if (!(error instanceof Unanswered)) throw error;
        (JSON.parse(saved) as object[]).forEach((state, index) => Object.assign(changing[index] ?? {}, state));
        if (error.question.kind === "roll" && (await this.supply(error.question))) continue;
        this.used = used;
        this.part.question = error.question;
        return false;
      }
    }
    this.part.question = null;
    this.part.events.push(...this.events, ...(subject ? this.conditionsEvent(subject, conditions) : []));
    if (this.spent > 0) this.recordSpends(subject);
    return true;
  }

  private recordSpends(subject: Fighter | null): void {
    for (; this.spent > 0 && subject; this.spent -= 1) {
      (this.part.spent ??= []).push(this.part.stage);
      spendDefence(this.recording, this.card, this.part);
    }
  }
}

/** An area attack and an ability roll their damage once, for every target. */
export function sharesRoll({ action }: Card, purpose: Purpose): boolean {
  return purpose === "damage" && (action.kind === "ability" || (action.kind === "attack" && action.area));
}

/** Charges one of the melee's attacks to a part's fighter. */
export function spendDefence({ draft, id }: Pick<Recording, "draft" | "id">, card: Card, part: Part): void {
  const encounter = draft.encounter(card.encounter);
  const combatant = encounter?.combatantFor(card.fighters[part.fighter]?.key ?? "");
  if (combatant && card.moment) encounter?.spend(combatant, { record: id, kind: "defence", ...card.moment });
}
