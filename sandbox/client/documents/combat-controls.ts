import type { Data } from "../../common/objects.ts";
import { CONFIG, foundry, game, generation, Hooks } from "../environment.ts";
import { getProperty } from "../utils.ts";
import { ActiveEffect } from "./active-effect.ts";
import type { ChatMessage } from "./chat-message.ts";
import type { EmbeddedCollection } from "./collections.ts";
import type { Combatant } from "./combatant.ts";
import { Document } from "./document.ts";
import { documentClass } from "./registry.ts";

/** What the tracker's buttons call. Each runs on the client that clicked, which may be a player's. */
export class CombatControls extends Document {
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare combatants: EmbeddedCollection<Combatant>;

  get settings(): Data {
    return game.settings.get("core", "combatTrackerConfig") as Data;
  }

  getTimeDelta(fromRound: number, fromTurn: number | null, toRound: number, toTurn: number | null): number {
    const rounds = Math.max(toRound, 1) - Math.max(fromRound, 1);
    const turns = rounds * this.turns.length + (toTurn ?? 0) - (fromTurn ?? 0);
    return rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime;
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    await ActiveEffect.registry?.refresh("combatStart", { combat: this });
    return this;
  }

  async endCombat(): Promise<this> {
    const dialog = getProperty(foundry, "applications.api.DialogV2") as { confirm(options: Data): Promise<unknown> };
    const content = "<p>End this encounter and empty the turn tracker?</p>";
    if (await dialog.confirm({ window: { title: "End the encounter?" }, content, modal: true })) await this.delete();
    return this;
  }

  async nextTurn(): Promise<this> {
    const turn = this.turns.findIndex((combatant, index) => index > (this.turn ?? -1) && this.#acts(combatant));
    return this.round === 0 || turn < 0 ? this.nextRound() : this.#move("combatTurn", this.round, turn, 1);
  }

  async previousTurn(): Promise<this> {
    if (this.round === 0) return this;
    if (this.turn === 0 || this.turns.length === 0) return this.previousRound();
    return this.#move("combatTurn", this.round, (this.turn ?? this.turns.length) - 1, -1);
  }

  async nextRound(): Promise<this> {
    const first = Math.max(
      this.turns.findIndex((combatant) => this.#acts(combatant)),
      0,
    );
    const hasNoTurn = this.turns.length === 0 || (this.turn === null && this.round > 0);
    return this.#move("combatRound", this.round + 1, hasNoTurn ? null : first, 1);
  }

  async previousRound(): Promise<this> {
    if (this.round === 0) return this;
    const hasNoTurn = this.round === 1 || this.turn === null || this.turns.length === 0;
    return this.#move("combatRound", this.round - 1, hasNoTurn ? null : this.turns.length - 1, -1);
  }

  async rollInitiative(
    ids: string | string[],
    { formula, updateTurn = true, messageOptions = {} }: Data = {},
  ): Promise<this> {
    const messages = documentClass("ChatMessage") as typeof ChatMessage;
    const privately = generation === 13 ? { rollMode: "gmroll" } : { messageMode: "gm" };
    const updates: Data[] = [];
    const posts: Data[] = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula as string | undefined).evaluate();
      const speaker = messages.getSpeaker({ actor: combatant.actor, token: combatant.token, alias: combatant.name });
      const data = { speaker, flavor: "Initiative", "flags.core.initiativeRoll": true, ...(messageOptions as Data) };
      updates.push({ _id: combatant.id, initiative: roll.total });
      posts.push((await roll.toMessage(data, { create: false, ...(combatant.hidden ? privately : {}) })) as Data);
    }
    await this.updateEmbeddedDocuments("Combatant", updates, updateTurn ? {} : { combatTurn: this.turn });
    await messages.createDocuments(posts);
    return this;
  }

  async rollAll(options?: Data): Promise<this> {
    return this.rollInitiative(
      this.#unrolled().map(({ id }) => id),
      options,
    );
  }

  async rollNPC(options?: Data): Promise<this> {
    return this.rollInitiative(
      this.#unrolled().flatMap(({ id, isNPC }) => (isNPC ? id : [])),
      options,
    );
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  async resetAll(): Promise<this> {
    const combatants = this.combatants.map(({ id }) => ({ _id: id, initiative: null }));
    await this.update({ turn: this.round > 0 ? 0 : null, combatants }, { turnEvents: false });
    return this;
  }

  #unrolled(): Combatant[] {
    return this.combatants.filter((combatant) => combatant.isOwner && combatant.initiative === null);
  }

  #acts(combatant: Combatant): boolean {
    return !(this.settings.skipDefeated && combatant.isDefeated);
  }

  async #move(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const changes = { round, turn };
    const options = { direction, worldTime: { delta: this.getTimeDelta(this.round, this.turn, round, turn) } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }
}
