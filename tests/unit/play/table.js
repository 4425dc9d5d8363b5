import * as v from "valibot";
import { seededRoller } from "../../../src/engine/dice/seeded.ts";
import { readyWeapons } from "../../../src/engine/weapons.ts";
import { exportFight } from "../../../src/files/export-fight.ts";
import { fightFrom } from "../../../src/files/read-fight.ts";
import { fighterResult } from "../../../src/files/replay.ts";
import { carryOutRequest } from "../../../src/play/dispatch.ts";
import { Draft } from "../../../src/play/draft/draft.ts";
import { optionsIn } from "../../../src/play/encounters.ts";
import { journalOf } from "../../../src/play/journal.ts";
import { Refused } from "../../../src/play/problem.ts";
import { requestSchema } from "../../../src/play/requests.ts";
import { review } from "../../../src/play/review.ts";
import { followWorldTime } from "../../../src/play/time/clocks.ts";
import { turnLabel } from "../../../src/play/turns/turn-state.ts";
import { localize, MemoryWorld } from "./memory-world.js";

export const FIGHT = "Fight";
export const PISTOL = { name: "Pistol", kind: "powered", damage: "1d20", ammo: 6 };

/** Fighters as in a fight file, and the referee's unless they say otherwise. */
export const ego = (name, keys) => ({ name, type: "ego", side: "referee", ...keys });
export const persona = (name, keys) => ({ name, type: "persona", side: "referee", ...keys });
export const character = (name, keys) => ({ name, type: "character", side: "referee", ...keys });

/** The pistol hits an ego, who fails to dodge. */
export const shotAtEgo = (damage) => ({ strike: 10, defence: 90, damage });

/** The pistol hits a character, who fails to dodge, deep in the heart. `pain` is the save's face. */
export function shotInHeart(damage, pain = 20) {
  return { strike: 12, defence: 1, damage, location: 20, deep: 1, wound: 1, pain };
}

/**
 * Plays on a world in memory as the writer does, a job at a time. Fighters and items go by name.
 *
 * Each request takes `as` (a user's name; the GM by default), `rolls` (faces by purpose, as in a fight file), `mode`
 * and `force`. It resolves to the id of its first card, or rejects with the refusal, whose message is what the user
 * reads. Unless the table has a seed, a die with no face is an error, and so is a face that is left over.
 */
export class Table {
  world = new MemoryWorld((purpose, sides) => this.#face(purpose, sides));
  progress = { order: 0, time: 0 };
  #faces = {};
  #roller;

  constructor(seed) {
    this.#roller = seed === undefined ? null : seededRoller(seed);
  }

  #face(purpose, sides) {
    const face = this.#faces[purpose]?.shift() ?? this.#roller?.(sides);
    if (!(face >= 1 && face <= sides)) throw new Error(`The ${purpose} roll needs a face of a d${sides}, not ${face}.`);
    return face;
  }

  async #commit(job) {
    const draft = new Draft(this.world, this.progress);
    await job(draft);
    const plan = draft.toPlan();
    this.world.carryOut(plan);
    this.progress = { order: draft.order, time: draft.time };
    for (const callback of draft.afterwards) callback();
    return plan.filter(({ kind }) => kind === "card").map(({ message }) => message);
  }

  /** Runs a job, and the review that follows it, and gives the ids of the job's cards. */
  async run(job, rolls = {}) {
    this.#faces = Object.fromEntries(Object.entries(rolls).map(([purpose, faces]) => [purpose, [faces].flat()]));
    const cards = await this.#commit(job);
    await this.#commit(review);
    const left = Object.keys(this.#faces).filter((purpose) => this.#faces[purpose].length > 0);
    if (left.length > 0) throw new Error(`Nothing rolled the faces for ${left.join(", ")}.`);
    return cards;
  }

  /** What the writer does after an edit by hand. */
  review(rolls) {
    return this.run(review, rolls);
  }

  async request(intent, { as = "Gamemaster", rolls, mode = "public", ownDice = false, force = false } = {}) {
    const request = v.parse(requestSchema, { id: this.world.newId(), intent, mode, ownDice, force });
    try {
      const [card] = await this.run((draft) => carryOutRequest({ draft, request, user: this.user(as) }), rolls);
      return card;
    } catch (error) {
      if (error instanceof Refused) error.message = localize(`FRACAS.Problem.${error.problem.key}`, error.problem.data);
      throw error;
    }
  }

  /** `use` holds any other keys of the declaration, such as `mode`, `manoeuvre`, `second` or `cover`. */
  attack(attacker, targets, { weapon, shots = 1, modifier = 0, aim = null, use, ...how } = {}) {
    weapon ??= readyWeapons(this.actor(attacker).fighter(), this.options)[0].id;
    const declared = { attacker, weapon, targets: [targets].flat(), shots, modifier, aim, ...use, rolls: [] };
    return this.request({ kind: "attack", attacks: [declared] }, how);
  }

  escape(fighter, { from, ...how } = {}) {
    return this.request({ kind: "escape", fighter, from }, how);
  }

  /** `aim` has a `spot` or `targets`, and whatever else the sender says of the throw. */
  blast(attacker, aim, how) {
    return this.request({ kind: "blast", attacker, weapon: "Grenade", targets: [], rolls: [], ...aim }, how);
  }

  use(fighter, item, targets = [], { modifier = 0, ...how } = {}) {
    return this.request({ kind: "use", fighter, item, targets: [targets].flat(), modifier, rolls: [] }, how);
  }

  answer(card, reply, { part = 0, ...how } = {}) {
    return this.request({ kind: "answer", card, part, reply, rolls: [] }, how);
  }

  gmAction(targets, tool, how) {
    return this.request({ kind: "tool", targets: [targets].flat(), tool }, how);
  }

  harm(targets, amount, { pool = "life", ...how } = {}) {
    return this.gmAction(targets, { name: "harm", pool, amount }, how);
  }

  heal(targets, amount, { pool = "life", ...how } = {}) {
    return this.gmAction(targets, { name: "heal", pool, amount }, how);
  }

  undo(card, how) {
    return this.request({ kind: "undo", card }, how);
  }

  redo(card, how) {
    return this.request({ kind: "redo", card }, how);
  }

  overrule(card, change, { part = 0, ...how } = {}) {
    return this.request({ kind: "overrule", card, part, change }, how);
  }

  /** `move` is `start`, `nextTurn`, `previousRound` and so on. */
  turn(move, { encounter = FIGHT, ...how } = {}) {
    return this.request({ kind: "turn", encounter, move, from: turnLabel(this.world.encounter(encounter)) }, how);
  }

  /** With `encounter: null` it is world time that passes. */
  passTime(seconds, { resting = false, encounter = FIGHT, ...how } = {}) {
    return this.request({ kind: "passTime", seconds, resting, encounter }, how);
  }

  /** Moves world time as a calendar module does. */
  async advanceWorldTime(seconds, rolls) {
    this.world.time += seconds;
    return (await this.run(followWorldTime, rolls))[0];
  }

  user(name) {
    return this.world.users.find((user) => user.name === name);
  }

  actor(name) {
    return this.world.actor(name);
  }

  card(id) {
    return this.world.card(id);
  }

  get encounter() {
    return this.world.encounter(FIGHT);
  }

  get options() {
    return optionsIn(this.world, this.encounter);
  }

  /** The round, the clock, whose turn it is and the order. */
  get tracker() {
    const { pass, seconds, current, lineup } = this.encounter.system;
    return { round: this.encounter.round, pass, seconds, current, order: lineup.map(({ id }) => id) };
  }

  /** A fighter in the form in which a replay reports it. */
  fighter(name) {
    return { ...fighterResult(this.actor(name).fighter(), this.options) };
  }

  export() {
    const fighters = this.encounter.combatants().map(({ key }) => ({ key, fighter: this.actor(key).fighter() }));
    return exportFight({ title: FIGHT, journal: journalOf(this.encounter.system), fighters, options: this.options });
  }
}

/**
 * A table with these fighters, in an encounter that has not begun unless `encounter` is false. Player 1 owns the
 * players' side. `options` are a fight file's, and `settings` the world's others; nobody is asked unless they say so.
 */
export async function tableOf(fighters, { options = {}, settings, seed, encounter = true } = {}) {
  const table = new Table(seed);
  const { world } = table;
  const fight = fightFrom({ format: "fracas-fight/1", fighters, options });
  Object.assign(world.rulings, fight.options);
  Object.assign(world.settings, settings);
  for (const fighter of fight.fighters) world.addActor(fighter, fighter.side === "players" ? ["Player 1"] : []);
  if (encounter) world.addEncounter(FIGHT, world.fighterKeys());
  await table.review();
  return table;
}
