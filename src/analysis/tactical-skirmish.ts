import { blowIn } from "../engine/attack/blow.ts";
import { PRONE } from "../engine/attack/manoeuvres.ts";
import { RUNNING } from "../engine/condition-rows.ts";
import { clearCondition, rowNamed } from "../engine/given.ts";
import { turnMove } from "../engine/movement.ts";
import { isByMelee } from "../engine/order.ts";
import { setCondition } from "../engine/overrides.ts";
import type { Estimate } from "./estimate.ts";
import { reloadFor, Skirmish, type Contender } from "./skirmish.ts";
import { choose, type AttackChoice, type Foe } from "./tactics.ts";

/** In metres. */
export type Position = readonly [x: number, y: number];

interface Enemy extends Foe {
  readonly contender: Contender;
}

const OPEN_GROUND = (): boolean => true;

/** A skirmish in which everyone chooses as an NPC that plays itself does. With positions, they fight on open ground. */
export class TacticalSkirmish extends Skirmish {
  /** Where each contender stands at the start, in their order. */
  starts: readonly Position[] | null = null;
  /** As at the table, a run is never shorter than a walk. */
  readonly #runFactor = Math.max(1, rowNamed(RUNNING, this).move);
  readonly #memories = new Map<Contender, Map<string, Estimate>>();

  #placeOf(contender: Contender): Position | undefined {
    return contender.at ?? this.starts?.[contender.index];
  }

  #distance(from: Contender, to: Contender): number | undefined {
    const [a, b] = [this.#placeOf(from), this.#placeOf(to)];
    return a && b && Math.hypot(b[0] - a[0], b[1] - a[1]);
  }

  #walk(from: Contender, to: Contender, metres: number): void {
    const [a, b, distance] = [this.#placeOf(from), this.#placeOf(to), this.#distance(from, to)];
    if (!a || !b || !distance) return;
    from.at = [a[0] + ((b[0] - a[0]) * metres) / distance, a[1] + ((b[1] - a[1]) * metres) / distance];
  }

  protected override act(contender: Contender): boolean {
    if (this.actionsLeft(contender) < 1) return false;
    if (contender.turnsOwed > 0) {
      contender.turnsOwed -= 1;
      return true;
    }
    return this.#choose(contender, this.starts ? turnMove(contender.fighter, this.order, this.options) : 0);
  }

  #choose(contender: Contender, walk: number): boolean {
    const { fighter } = contender;
    const memory = this.#memories.get(contender) ?? new Map<string, Estimate>();
    this.#memories.set(contender, memory);
    const foes = this.enemiesOf(contender).map((other): Enemy => {
      const situation = { distance: this.#distance(contender, other) };
      return { key: other.index, contender: other, fighter: other.fighter, situation, isWayClear: OPEN_GROUND };
    });
    const { options, conditionRow } = this;
    const choice = choose({
      fighter,
      options,
      conditionRow,
      foes,
      walk,
      run: walk * this.#runFactor,
      nearest: 0,
      actionsLeft: this.actionsLeft(contender),
      canReload: (weapon) => reloadFor(contender, weapon) !== undefined,
      memory,
    });

    if (choice.kind === "stop") return false;
    if (choice.kind === "stand") {
      clearCondition(fighter, PRONE, this);
      this.review(contender);
      // On a map, standing takes the move and leaves the action.
      if (this.starts && this.#choose(contender, 0)) return true;
    } else if (choice.kind === "flee") {
      setCondition(fighter, "out", true, this);
      this.review(contender);
    } else if (choice.kind === "reload") this.reload(contender, choice.weapon);
    else if (choice.kind === "advance") this.#walk(contender, choice.foe.contender, choice.metres);
    else if (choice.kind === "attack") this.#attack(contender, choice);
    contender.spent += 1;
    return true;
  }

  #attack(contender: Contender, { foe, weapon, mode, shots, actions, advance }: AttackChoice<Enemy>): void {
    const target = foe.contender;
    this.#walk(contender, target, advance);
    const situation = { modifier: 0, aim: contender.habits.aim, mode, distance: this.#distance(contender, target) };
    for (let left = shots; left > 0 && !target.down; left -= 1)
      this.strike(blowIn(situation, "forecast", weapon), contender, target);
    const further = Math.max(0, actions - 1);
    contender.spent += further;
    if (!isByMelee(this.order)) contender.turnsOwed = further;
  }
}
