// Five seats play random fights over bad connections. docs/reliability.md describes the method.
import { expect } from "@playwright/test";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { agreedFighters, expectExportsToReplay, Tally } from "./soak-audit.js";
import { equipSeat } from "./soak-seat.js";
import { encounterData, ENCOUNTERS, keyOf, OWNERS, soakWorld, TALLIED } from "./soak-world.js";
import { untilQuiet, writerName } from "./writer.js";

const GMS = ["Gamemaster", "Second GM"];
const USERS = [...GMS, "Player 1", "Player 2", "Player 3"];
const IN_FLIGHT = 5;
const KINDS = { attack: 30, answer: 22, tool: 16, turn: 14, undo: 10, redo: 5, delay: 3 };
const MOVES = { nextTurn: 5, nextRound: 5, previousTurn: 2, previousRound: 1 };
/** Taken in turn, so that a short run has each. */
const OUTAGES = ["writer cut off after a write", "seat reloaded", "writer reloaded", "writer cut off before a write"];

export class Soak {
  tally = new Tally();
  /** How often each thing was done, and each kind of step exported. */
  counts = {};
  #table;
  #random;
  #seats = new Map();
  #away = null;
  #inFlight = new Set();
  #failures = [];
  #amount = 0;
  #outages = 0;
  #asked;
  #encounters;

  constructor(table, seed) {
    this.#table = table;
    this.#random = xoroshiro128plus(seed);
    this.#random.jump();
  }

  async start() {
    await this.#table.start({ world: soakWorld() });
    // Writes that are sent together are stored in any order.
    this.#table.sandbox.hub.storageTime = ({ bytes }) => 1 + (bytes % 7);
    const seeds = USERS.map(() => this.#below(2 ** 30));
    await Promise.all(
      USERS.map(async (user, index) => {
        const before = `sessionStorage["soak.dice"] ??= ${seeds[index]}; (${equipSeat})()`;
        this.#seats.set(user, await this.#table.seat(user, { noCanvas: true, before }));
      }),
    );
  }

  /** Plays one pair of encounters, with an outage every `outageEvery` actions, and judges the result. */
  async fight(actions, outageEvery) {
    const gm = this.#seats.get(GMS[0]);
    const ids = await gm.evaluate(async (data) => {
      const combats = await Combat.implementation.createDocuments(data);
      for (const combat of combats) await combat.startCombat();
      return combats.map(({ id }) => id);
    }, encounterData());
    this.#encounters = Object.fromEntries(Object.keys(ENCOUNTERS).map((order, index) => [order, ids[index]]));
    for (const seat of this.#seats.values())
      await seat.waitForFunction((id) => game.combats.get(id)?.started, ids[1], { polling: 20 });
    await this.#takeAnswers();
    this.#asked = { amounts: [], attacks: 0 };

    let outage;
    for (let action = 0; action < actions; action += 1) {
      while (this.#inFlight.size >= IN_FLIGHT) await Promise.race(this.#inFlight);
      if (this.#failures.length > 0) throw this.#failures[0];
      this.#act(this.#weighted(KINDS));
      if (action % outageEvery !== Math.floor(outageEvery / 2)) continue;
      await outage;
      outage = this.#outage().catch((error) => this.#failures.push(error));
    }
    await Promise.all([outage, ...this.#inFlight]);
    if (this.#failures.length > 0) throw this.#failures[0];
    await this.#judge(gm);
  }

  /** Ends the encounters, clears the log, and closes the characters' wounds for the next fight. */
  async clear() {
    await this.#seats.get(GMS[0]).evaluate(async (characters) => {
      await Combat.implementation.deleteDocuments([...game.combats.keys()]);
      await game.fracas.heal(characters, 100_000);
      await ChatMessage.implementation.deleteDocuments([...game.messages.keys()]);
    }, ["Cass", "Guard"].map(keyOf));
  }

  async #judge(gm) {
    const seats = [...this.#seats.values()];
    for (const seat of seats) this.#table.delay(seat, 0);
    for (const seat of seats) await seat.evaluate(() => globalThis.soak.untilIdle());
    await untilQuiet(this.#table, seats);
    while (await gm.evaluate(() => globalThis.soak.answer({ choice: 0 })));
    await untilQuiet(this.#table, seats);

    const fighters = await agreedFighters(seats);
    const world = this.#table.snapshot();
    this.tally.add(this.#asked, await this.#takeAnswers(), world.messages);
    this.tally.expectToMatch(fighters);
    for (const kind of await expectExportsToReplay(gm, this.#encounters, fighters)) this.#count(`exported ${kind}`);
    const templates = ({ actors }) => actors.filter(({ name }) => !(name in OWNERS));
    expect(templates(world), "the actors behind unlinked tokens").toEqual(
      JSON.parse(JSON.stringify(templates(soakWorld()))),
    );
    this.#table.clearLog();
  }

  async #takeAnswers() {
    const answers = await Promise.all(
      [...this.#seats.values()].map((seat) => seat.evaluate(() => globalThis.soak.takeAnswers())),
    );
    return answers.flat();
  }

  #act(kind) {
    this.#count(kind);
    const double = kind !== "tool" && kind !== "delay" && this.#below(5) === 0;
    if (double) this.#count("double click");
    const choice = this.#below(1000) / 1000;
    const order = this.#pick(Object.keys(ENCOUNTERS));
    if (kind === "attack") {
      const attacker = this.#pick(ENCOUNTERS[order]);
      const target = this.#pick(ENCOUNTERS[order].filter((name) => name !== attacker && !(name in TALLIED)));
      this.#asked.attacks += double ? 2 : 1;
      this.#send(this.#userFor(attacker), kind, {
        attacker: keyOf(attacker),
        target: keyOf(target),
        modifier: this.#below(6),
        double,
      });
    } else if (kind === "tool") {
      const target = this.#pick(Object.keys(TALLIED));
      this.#asked.amounts.push((this.#amount += 1));
      this.#send(this.#userFor(target), this.#pick(["harm", "heal"]), { target: keyOf(target), amount: this.#amount });
    } else if (kind === "turn") {
      const move = this.#weighted(MOVES);
      this.#send(this.#here(move === "nextTurn" ? [...GMS, ...USERS] : GMS), kind, {
        encounter: this.#encounters[order],
        move,
        double,
      });
    } else if (kind === "answer") this.#send(this.#here(USERS), kind, { choice, double });
    else if (kind === "delay")
      this.#table.delay(this.#seats.get(this.#pick(USERS)), this.#pick([0, 0, 0, 5, 20, 60, 150]));
    else {
      const user = this.#here(GMS);
      this.#send(user, "undo", { choice, double, share: GMS.indexOf(user), redo: kind === "redo" });
    }
  }

  #send(user, act, details) {
    const acting = this.#seats
      .get(user)
      .evaluate(async ([name, given]) => void (await globalThis.soak[name](given)), [act, details]);
    const done = acting
      .catch((error) => /Execution context was destroyed|navigat/.test(error.message) || this.#failures.push(error))
      .finally(() => this.#inFlight.delete(done));
    this.#inFlight.add(done);
  }

  /** One seat goes, with whatever it has under way, and comes back. The others play on. */
  async #outage() {
    const kind = OUTAGES[this.#outages++ % OUTAGES.length];
    const table = this.#table;
    const [other, nth] = [this.#pick(USERS), 1 + this.#below(6)];
    this.#away = kind.startsWith("writer") ? writerName(table) : other;
    const seat = this.#seats.get(this.#away);
    // Every click made so far reaches the seat's outbox.
    await seat.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    let cut;
    if (kind.includes("cut off")) {
      cut = kind.includes("after") ? table.dropAfterWrite(seat, nth) : table.dropBeforeWrite(seat, nth);
      for (let waited = 0; !cut.fired && waited < 5000; waited += 10)
        await new Promise((resolve) => setTimeout(resolve, 10));
      cut.cancel();
    }
    this.#count(cut?.fired === false ? "writer reloaded" : kind);
    await seat.reload({ waitUntil: "commit" });
    await table.reconnect(seat);
    this.#away = null;
  }

  #userFor(fighter) {
    const owner = OWNERS[fighter];
    return this.#here(owner ? [owner, owner, owner, ...GMS] : GMS);
  }

  /** One of these users who is not away. */
  #here(users) {
    const choice = this.#below(1000) / 1000;
    const present = users.filter((user) => user !== this.#away);
    return present[Math.floor(choice * present.length)];
  }

  #count(name) {
    this.counts[name] = (this.counts[name] ?? 0) + 1;
  }

  #below(limit) {
    return uniformInt(this.#random, 0, limit - 1);
  }

  #pick(list) {
    return list[this.#below(list.length)];
  }

  #weighted(weights) {
    return this.#pick(Object.entries(weights).flatMap(([name, weight]) => Array(weight).fill(name)));
  }
}
