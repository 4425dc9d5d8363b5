import { habitualDefence } from "../../engine/attack/habits.ts";
import type { GivenRow } from "../../engine/condition-rows.ts";
import type { Die } from "../../engine/dice/notation.ts";
import type { BodyAttribute } from "../../rulesets/painful/body/fields.ts";
import type { Fighter } from "../../engine/fighter.ts";
import type { AimOffer, AttackHost, Defence, DefenceOffer, Purpose } from "../../engine/host.ts";
import type { Options } from "../../engine/options.ts";
import type { Faces } from "../../files/journal.ts";
import { attacksLeftOn, spendDefence } from "../actions/spends.ts";
import type { Card, CardEvent, Part, Question } from "../card.ts";
import { keyAt } from "../cards.ts";
import type { Recording } from "../draft/recording.ts";
import { watchConditions } from "./condition-changes.ts";
import { PartDice } from "./part-dice.ts";
import { standingAnswer } from "./standing-answers.ts";
import type { World } from "../world.ts";
import type { Location } from "../../rulesets/painful/body/locations.ts";
import { keptRow } from "./kept-rows.ts";
import { offerOn } from "./paired.ts";

type RollQuestion = Extract<Question, { kind: "roll" }>;

/** Thrown through a rule that needs an answer which the card does not have yet. */
class Unanswered {
  readonly question: Question;

  constructor(question: Question) {
    this.question = question;
  }
}

interface Extras {
  /** By default those of the card's encounter. */
  options?: Options;
  /** Faces to use before any new die is rolled. */
  spare?: Faces;
  /** A question that takes its default and is not asked again. */
  defaulted?: Question;
}

/** Answers the rules from one part of a card, and stops them at the first question that someone else must answer. */
export class PartHost implements AttackHost {
  readonly options: Options;
  readonly world: World;
  private readonly recording: Recording;
  private readonly card: Card;
  private readonly part: Part;
  private readonly dice: PartDice;
  private readonly defaulted: Question | undefined;
  private readonly indexes = new Map<Fighter, number>();
  private events: CardEvent[] = [];
  private spent = 0;

  constructor(recording: Recording, card: Card, part: Part, { options, spare, defaulted }: Extras = {}) {
    this.world = recording.draft.world;
    this.recording = recording;
    this.card = card;
    this.part = part;
    this.dice = new PartDice(card, part, spare);
    this.defaulted = defaulted;
    this.options = options ?? recording.draft.encounter(card.encounter)?.options ?? this.world.options();
  }

  /** One of the card's fighters, or null if it has gone. */
  fighter(index: number): Fighter | null {
    const fighter = this.recording.fighter(keyAt(this.card, index));
    if (fighter) this.indexes.set(fighter, index);
    return fighter;
  }

  private indexOf(fighter: Fighter): number {
    return this.indexes.get(fighter) ?? 0;
  }

  keyOf(fighter: Fighter): string {
    return keyAt(this.card, this.indexOf(fighter));
  }

  conditionRow(name: string): GivenRow {
    return keptRow(this.world, this.card, name);
  }

  private faces(purpose: Purpose, dice: readonly number[], roller: Fighter): number[] {
    const faces = dice.map((sides) => this.dice.deal(purpose, sides));
    if (faces.every((face) => face !== undefined)) return faces;
    const missing = dice.filter((_, index) => faces[index] === undefined);
    throw new Unanswered({ kind: "roll", fighter: this.indexOf(roller), purpose, dice: missing });
  }

  roll(purpose: Purpose, sides: number, roller: Fighter): number {
    return this.faces(purpose, [sides], roller)[0] ?? 1;
  }

  rollDice(purpose: Purpose, dice: readonly Die[], roller: Fighter): number[] {
    const sides = dice.map((die) => die.sides);
    return this.faces(purpose, sides, roller);
  }

  /** Skips a face that a finished stage has used, so that a later roll of the same kind gets its own. */
  passOver(purpose: Purpose, sides: number): void {
    this.dice.deal(purpose, sides);
    this.dice.keep();
  }

  chooseDefence(whole: DefenceOffer, defender: Fighter): Defence {
    if (this.part.choices.defence) return this.part.choices.defence;
    const offer = offerOn(this.card, this.part, whole);
    if (offer.choices.length === 1 && !offer.mayRollWithBlow) return { kind: "none", rollWithBlow: false };
    const key = this.keyOf(defender);
    const habit = standingAnswer(this.world, key, "defence");
    if (habit === "ask" && this.defaulted?.kind !== "defence") {
      const [choices, { mayRollWithBlow, sides }] = [[...offer.choices], offer];
      throw new Unanswered({ kind: "defence", fighter: this.indexOf(defender), choices, mayRollWithBlow, sides });
    }
    const standing = habit === null || habit === "ask" ? "usual" : habit;
    return (this.part.choices.defence = habitualDefence(
      offer,
      standing,
      this.world.actor(key)?.habits.rollWithBlow ?? false,
    ));
  }

  chooseAim({ face, margin }: AimOffer, attacker: Fighter): Location | null {
    if (this.part.choices.aim !== undefined) return this.part.choices.aim;
    const habit = standingAnswer(this.world, this.keyOf(attacker), "aim");
    if (habit === "ask" && this.defaulted?.kind !== "aim")
      throw new Unanswered({ kind: "aim", fighter: this.indexOf(attacker), face, margin });
    return (this.part.choices.aim = habit === "none" || habit === "ask" ? null : habit);
  }

  recoverFirst(fighter: Fighter): BodyAttribute | null {
    const recovery = this.world.actor(this.keyOf(fighter))?.habits.recovery ?? "lowest";
    return recovery === "lowest" ? null : recovery;
  }

  attacksLeft(fighter: Fighter): number {
    return attacksLeftOn(this.recording.draft, this.card, this.keyOf(fighter), fighter) - this.spent;
  }

  spendAttack(): void {
    this.spent += 1;
  }

  log(event: CardEvent): void {
    this.events.push(event);
  }

  /** A player who has called for their own fighter's roll is not asked for it again. */
  private isSendersOwn(key: string): boolean {
    const sender = this.world.users.find(({ id }) => id === this.card.sender);
    return sender !== undefined && !sender.isGM && (this.world.actor(key)?.allows(sender, "OWNER") ?? false);
  }

  /**
   * A save, or the resisting side of a contest, is its owner's to roll if they are asked. So is every die of a sender
   * who rolls real ones.
   */
  private belongsToOwner({ fighter, purpose }: RollQuestion): boolean {
    const { action, mode, ownDice } = this.card;
    if (purpose === "malfunction" || (this.defaulted?.kind === "roll" && this.defaulted.purpose === purpose))
      return false;
    const key = keyAt(this.card, fighter);
    const isSave = purpose === "save" || purpose === "contest";
    if (isSave && action.kind === "tool" && this.isSendersOwn(key)) return ownDice && mode !== "blind";
    const isTarget = fighter > 0 || action.kind === "blast" || action.kind === "tool";
    if (purpose === "pain" || (isTarget && isSave)) return standingAnswer(this.world, key, "pain") === "ask";
    return (
      ["attack", "blast", "ability", "escape"].includes(action.kind) && ownDice && mode !== "blind" && fighter === 0
    );
  }

  /** Finds faces for a roll, and says whether it could do so without asking. */
  private async supply(question: RollQuestion): Promise<boolean> {
    const { purpose, dice } = question;
    const borrowed = this.dice.borrow(purpose, dice[0] ?? 0);
    if (borrowed.length === 0 && this.belongsToOwner(question)) return false;
    this.part.rolls.push(...(borrowed.length > 0 ? borrowed : await this.world.roll(purpose, dice)));
    return true;
  }

  /**
   * Runs a rule to its end, rolling what is the writer's to roll. If it needs someone's answer, everything in `changing`
   * is put back, the part gets the question, and the result is false.
   */
  async run(changing: readonly object[], rule: () => void): Promise<boolean> {
    const { card, part, recording } = this;
    const subject = this.fighter(part.fighter);
    const conditionChanges = subject && watchConditions(subject, this.options);
    const saved = JSON.stringify(changing);
    for (;;) {
      [this.events, this.spent] = [[], 0];
      try {
        rule();
        break;
      } catch (error) {
        if (!(error instanceof Unanswered)) throw error;
        (JSON.parse(saved) as object[]).forEach((state, index) => Object.assign(changing[index] ?? {}, state));
        this.dice.gather();
        if (error.question.kind === "roll" && (await this.supply(error.question))) continue;
        part.question = error.question;
        return false;
      }
    }
    this.dice.keep();
    part.question = null;
    part.events.push(...this.events, ...(conditionChanges?.() ?? []));
    for (; this.spent > 0; this.spent -= 1) {
      (part.spent ??= []).push(part.stage);
      spendDefence(recording.draft, recording.id, card, part.fighter);
    }
    return true;
  }
}
