import { changeLineup, moveTurn } from "../actions.ts";
import { localize } from "../applications/words.ts";
import { notify } from "../compatibility.ts";
import { refusesNewerWorld } from "../data/version.ts";
import { encounterOf } from "../fighters.ts";
import type { IntentOf } from "../../play/requests.ts";
import { mirrored } from "../sync/mirror-wait.ts";
import { hearTurnChange } from "./turn-events.ts";

/** The clock runs round by round, so a round set by hand may lie only this far from the present one. */
const LONGEST_JUMP = 100;

const ranks = new WeakMap<object, Map<string, number>>();

function rankOf({ id, parent }: Combatant.Implementation): number {
  const lineup = parent ? encounterOf(parent).lineup : undefined;
  if (!lineup) return 0;
  if (!ranks.has(lineup)) ranks.set(lineup, new Map(lineup.map((place, index) => [place.id, index])));
  return ranks.get(lineup)?.get(id ?? "") ?? lineup.length;
}

/** Core can take an index past the last combatant for the next round's first turn, without storing that round. */
function keepTurnInRange(combat: Combat.Implementation): void {
  const { size } = combat.combatants;
  if (combat.turn !== null && combat.turn >= size) combat.turn = size > 0 ? size - 1 : null;
}

/** The writer keeps the order and moves the turn. Core would start a round on whichever client clicked. */
export class FracasCombat extends Combat {
  /**
   * Core sorts again only when combatants change, and here the order is the encounter's own data. `setupTurns` would
   * also note the new turn as current, and core would then see no change to announce or to move its marker for.
   */
  override prepareDerivedData(): void {
    super.prepareDerivedData();
    keepTurnInRange(this);
    // An update may refill the stored list in place.
    ranks.delete(encounterOf(this).lineup);
    this.turns = this.combatants.contents.sort(this._sortCombatants.bind(this));
  }

  override setupTurns(): ReturnType<Combat["setupTurns"]> {
    keepTurnInRange(this);
    return super.setupTurns();
  }

  /** Core calls this unbound. */
  protected override _sortCombatants(a: Combatant.Implementation, b: Combatant.Implementation): number {
    return rankOf(a) - rankOf(b) || ((a.id ?? "") < (b.id ?? "") ? -1 : 1);
  }

  protected override async _preUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (refusesNewerWorld()) return false;
    if (typeof changed.round === "number" && Math.abs(changed.round - this.round) > LONGEST_JUMP) {
      notify("warn", localize("FRACAS.Notice.longJump", { rounds: LONGEST_JUMP }));
      return false;
    }
    return super._preUpdate(changed, options, user);
  }

  /** Core works its events out from the index, which says nothing of a second pass, a delay or who was skipped. */
  protected override _manageTurnEvents(): Promise<void> {
    return Promise.resolve();
  }

  protected override _onUpdate(
    changed: Combat.UpdateData,
    options: Combat.Database.OnUpdateOperation,
    userId: string,
  ): void {
    super._onUpdate(changed, options, userId);
    hearTurnChange(this, options);
  }

  private async askToMove(move: IntentOf<"turn">["move"]): Promise<this> {
    await moveTurn(this, move).then(mirrored);
    return this;
  }

  override startCombat(): Promise<this> {
    return this.askToMove("start");
  }

  override nextTurn(): Promise<this> {
    return this.askToMove("nextTurn");
  }

  override previousTurn(): Promise<this> {
    return this.askToMove("previousTurn");
  }

  override nextRound(): Promise<this> {
    return this.askToMove("nextRound");
  }

  override previousRound(): Promise<this> {
    return this.askToMove("previousRound");
  }

  /** Only the `initiative` order has anything to roll. */
  override async rollInitiative(ids: string | string[]): Promise<this> {
    await changeLineup(this, [ids].flat(), "reroll").then(mirrored);
    return this;
  }
}
