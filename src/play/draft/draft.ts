import type { Card } from "../card.ts";
import { changesBetween, copyOf, type Change } from "../../engine/changes.ts";
import type { Fighter } from "../../engine/fighter.ts";
import { recordOf } from "../../foundry/cards.ts";
import { actorByKey, fighterOf } from "../../foundry/fighters.ts";
import { EncounterDraft } from "./encounter-draft.ts";
import { ledger } from "../../foundry/sync/pending-writes.ts";
import type { Write } from "../../foundry/sync/writes.ts";

const ITEM_LISTS = new Set(["weapons", "suits", "kit"]);

/** The world as a job means to leave it. A job changes only its draft, and the writer turns that into a plan. */
export class Draft {
  /** The number that this job's plan will have. */
  readonly order = ledger().order + 1;
  /** The world time that fighters outside combat have reached. */
  time = ledger().time;
  /** Where world time is to be moved, if anywhere. */
  worldTime: number | null = null;
  /** Run once the plan has been carried out. */
  readonly afterwards: (() => void)[] = [];
  private readonly fighters = new Map<string, { stored: Fighter; now: Fighter } | null>();
  private readonly encounters = new Map<string, EncounterDraft>();
  private readonly cards = new Map<string, { stored: string | null; now: Card }>();

  /** The job's own copy of a fighter, or null if it has gone. */
  fighter(key: string): Fighter | null {
    if (!this.fighters.has(key)) {
      const actor = actorByKey(key);
      const stored = actor && fighterOf(actor);
      this.fighters.set(key, stored && { stored, now: copyOf(stored) });
    }
    return this.fighters.get(key)?.now ?? null;
  }

  encounter(id: string | null | undefined): EncounterDraft | null {
    const combat = id ? game.combats.get(id) : undefined;
    if (!id || !combat) return null;
    if (!this.encounters.has(id)) this.encounters.set(id, new EncounterDraft(combat));
    return this.encounters.get(id) ?? null;
  }

  /** The job's own copy of one of the writer's cards, or null if there is none. */
  card(id: string): Card | null {
    const stored = this.cards.has(id) ? null : recordOf(game.messages.get(id));
    if (stored) {
      const { action, fighters, parts, overrules, status, sender, mode, ownDice, encounter, moment, order } = stored;
      const text = JSON.stringify({
        action,
        fighters,
        parts,
        overrules,
        status,
        sender,
        mode,
        ownDice,
        encounter,
        moment,
        order,
      });
      this.cards.set(id, { stored: text, now: JSON.parse(text) as Card });
    }
    return this.cards.get(id)?.now ?? null;
  }

  /** Posts a card, or replaces the one that has this id. */
  post(id: string, card: Card): void {
    this.card(id);
    this.cards.set(id, { stored: this.cards.get(id)?.stored ?? null, now: card });
  }

  private fighterWrites(key: string, changes: Change[]): Write[] {
    const byItem = new Map<string | null, Change[]>();
    for (const change of changes) {
      const [list = "", id = ""] = change.path;
      const item = ITEM_LISTS.has(list) ? id : null;
      byItem.set(item, [...(byItem.get(item) ?? []), change]);
    }
    return [...byItem].map(([item, own]) => ({
      id: foundry.utils.randomID(),
      kind: "fighter",
      key,
      item,
      changes: own,
    }));
  }

  /** Fighters first and cards last, so that a card never shows what has not happened. */
  toPlan(): Write[] {
    const plan: Write[] = [];
    const id = (): string => foundry.utils.randomID();
    for (const [key, fighter] of this.fighters) {
      if (fighter) plan.push(...this.fighterWrites(key, changesBetween(fighter.stored, fighter.now)));
    }
    for (const [encounter, draft] of this.encounters) {
      const update = draft.toUpdate();
      if (Object.keys(update).length > 0) plan.push({ id: id(), kind: "encounter", encounter, update });
    }
    if (this.worldTime !== null) plan.push({ id: id(), kind: "time", to: this.worldTime });
    for (const [message, { stored, now }] of this.cards) {
      if (JSON.stringify(now) !== stored)
        plan.push({ id: id(), kind: "card", message, card: now, isNew: stored === null });
    }
    return plan;
  }
}
