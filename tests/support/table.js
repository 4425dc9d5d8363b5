import { expect } from "@playwright/test";
import { startSandbox } from "../../sandbox/server/index.ts";
import { ScriptedDice } from "./dice.js";
import { Profile } from "./tabs.js";

const lastPorts = new Map();

/** A reused tab keeps what it has fetched and compiled, as long as the system stays at one address. */
async function startAtLastPort(options) {
  const start = (port) => startSandbox({ port, cache: true, ...options });
  const sandbox = await start(lastPorts.get(options.system)).catch(() => start(0));
  lastPorts.set(options.system, Number(new URL(sandbox.url).port));
  return sandbox;
}

/** A sandbox and its seats, for one test. A seat is a Playwright page. */
export class Table {
  #browser;
  #defaults;
  #profiles = new Map();
  #seatIds = new Map();
  #dice = new ScriptedDice();
  #errors = [];
  #expectedErrors = [];
  #starting;
  #system;

  /**
   * `precompile` spares the seats the work of fetching and compiling the system's templates, and with `reuse`
   * they take over the tabs of earlier tables. If `panels` is given, they draw only those.
   */
  constructor(browser, { generation, system, viewport, precompile = false, reuse = false, panels = undefined }) {
    this.#browser = browser;
    this.#defaults = { system, viewport, precompile, reuse, panels };
    this.generation = generation;
  }

  /** Takes `world`, `prefix`, `system` and `worldFile`. The first seat starts an empty world if this is not called. */
  async start(options = {}) {
    if (this.#starting) throw new Error("The table has already started.");
    const { generation } = this;
    this.#system = options.system ?? this.#defaults.system;
    const start = this.#defaults.reuse && !options.system && !options.modules ? startAtLastPort : startSandbox;
    this.#starting = start({ system: this.#system, generation, record: true, ...options });
    this.sandbox = await this.#starting;
    return this;
  }

  /**
   * Opens a tab as a user and waits until the game is ready. Two tabs of one user share a browser, unless `browser`
   * names another. `dice3d` is how long fake 3D dice take, in milliseconds or Infinity. `before` is a function to run
   * in the page ahead of every script. `oneTab` gives it Foundry's sidebar: one tab at a time, and pop-ups. If
   * `panels` is given, it draws only those.
   */
  async seat(user = "Gamemaster", { noCanvas, oneTab, theme, dice3d, browser = "", viewport, before, panels } = {}) {
    await (this.#starting ?? this.start());
    if (!this.sandbox.world.users.some(({ name }) => name === user)) throw new Error(`There is no user "${user}".`);
    const page = await (await this.#profile(`${user} ${browser}`)).tab({ viewport, before });
    const seat = `seat-${this.#seatIds.size + 1}`;
    this.#seatIds.set(page, seat);
    page.on("pageerror", (error) => this.#errors.push(`${user}: ${error.stack || error}`));
    page.on("console", (message) => {
      if (message.type() === "error") this.#errors.push(`${user}: ${message.text()} (${message.location().url})`);
    });
    const query = Object.entries({
      seat,
      noCanvas: noCanvas ? 1 : undefined,
      oneTab: oneTab ? 1 : undefined,
      theme,
      panels: (panels ?? this.#defaults.panels)?.join(),
      dice3d,
    });
    const address = this.sandbox.seatUrl(user, Object.fromEntries(query.filter(([, value]) => value !== undefined)));
    await page.goto(address, { waitUntil: "commit" });
    return this.#ready(page);
  }

  async reload(page) {
    await page.reload({ waitUntil: "commit" });
    return this.#ready(page);
  }

  /** Closes a seat's tab, and waits until the server has noticed. */
  async leave(page) {
    await page.close();
    await expect.poll(() => this.#seat(page).socket, { intervals: [10] }).toBeUndefined();
  }

  /** Adds `[sides, face]` pairs to the queue that all seats roll from. */
  dice(faces) {
    this.#dice.push(faces);
  }

  /** Makes the dice repeatable once the queue is empty. */
  seedDice(seed) {
    this.#dice.seed(seed);
  }

  get diceLeft() {
    return [...this.#dice.remaining];
  }

  /** Waits until every scripted die is rolled, and checks that no other was. */
  async expectDiceUsed() {
    await expect.poll(() => this.diceLeft, { message: "scripted dice that were not rolled" }).toEqual([]);
    expect(this.#dice.unscripted, "the sides of dice that were rolled beyond the script").toEqual([]);
  }

  /** Slows a seat's connection, each way. */
  delay(page, milliseconds) {
    this.#seat(page).delay = milliseconds;
  }

  /** Leaves all that a seat sends unread, until the function that this gives is called. */
  stall(page) {
    const { socket } = this.#seat(page);
    socket.pause();
    return () => socket.resume();
  }

  async drop(page) {
    this.sandbox.hub.drop(this.#seat(page));
    await page.waitForFunction(() => !game.socket.connected, null, { polling: 20 });
  }

  /** A seat that missed a change reloads, unless `stale` has it carry on with what it knew. */
  async reconnect(page, { stale = false } = {}) {
    this.#seat(page).stayStale = stale;
    this.sandbox.hub.restore(this.#seat(page));
    return this.#ready(page);
  }

  /** Drops a seat as it sends its nth write from now, which is lost. The result's `fired` says whether it has. */
  dropBeforeWrite(page, nth = 1, filter = {}) {
    return this.#fault("drop-before", { ...filter, seat: page, nth });
  }

  /** Drops a seat once its nth write from now is stored, before it hears so. */
  dropAfterWrite(page, nth = 1, filter = {}) {
    return this.#fault("drop-after", { ...filter, seat: page, nth });
  }

  /** Fails one write, chosen by `nth`, `seat`, `documentName`, `action` and `match(entry)`. A quiet one resolves. */
  failWrite({ loudly = false, ...filter } = {}) {
    return this.#fault(loudly ? "loud" : "quiet", filter);
  }

  /** All that the seats have sent since the log was cleared. */
  get log() {
    return [...this.sandbox.hub.log];
  }

  clearLog() {
    this.sandbox.hub.log.length = 0;
  }

  traffic() {
    const total = (kind) => {
      const entries = this.log.filter((entry) => entry.kind === kind);
      return { count: entries.length, bytes: entries.reduce((sum, { bytes }) => sum + bytes, 0) };
    };
    return { writes: total("write"), socket: total("socket") };
  }

  /** A copy of the world as the server stores it. */
  snapshot() {
    return structuredClone(this.sandbox.world);
  }

  /** Allows errors that match a text or pattern, and demands at least one unless it is `optional`. */
  expectError(pattern, { optional = false } = {}) {
    const matches = (error) => (typeof pattern === "string" ? error.includes(pattern) : pattern.test(error));
    this.#expectedErrors.push({ pattern, optional, matches });
  }

  /** Shuts everything down, and gives the errors that were not expected and the expected ones that did not occur. */
  async close() {
    const open = [...this.#seatIds.keys()].filter((page) => !page.isClosed());
    await Promise.allSettled(open.map((page) => page.evaluate(() => undefined)));
    const errors = [...this.#errors];
    await Promise.all([...this.#profiles.values()].map(async (profile) => (await profile).close(this.sandbox.url)));
    await this.sandbox?.close();
    const missing = this.#expectedErrors.filter(({ optional, matches }) => !optional && !errors.some(matches));
    return [
      ...errors.filter((error) => !this.#expectedErrors.some(({ matches }) => matches(error))),
      ...missing.map(({ pattern }) => `No error matched ${pattern}`),
    ];
  }

  #seat(page) {
    return this.sandbox.hub.seats.get(this.#seatIds.get(page));
  }

  #profile(key) {
    const { viewport, precompile, reuse } = this.#defaults;
    const options = { viewport, reuse, templates: precompile ? this.#system : undefined };
    if (!this.#profiles.has(key))
      this.#profiles.set(
        key,
        Profile.open(this.#browser, options, (sides, count) => this.#draw(sides, count)),
      );
    return this.#profiles.get(key);
  }

  #draw(sides, count) {
    try {
      return Array.from({ length: count }, () => this.#dice.draw(sides));
    } catch (error) {
      this.#errors.push(error.message);
      throw error;
    }
  }

  async #ready(page) {
    const settled = () =>
      document.body?.dataset.bootError ?? (globalThis.game?.ready && game.socket.connected && "ready");
    const state = await (await page.waitForFunction(settled, null, { polling: 20, timeout: 40_000 })).jsonValue();
    if (state !== "ready") throw new Error(`The seat did not start: ${state}`);
    return page;
  }

  #fault(outcome, { nth = 1, seat, documentName, action, match = () => true }) {
    const wanted = Object.entries({ seat: this.#seatIds.get(seat), documentName, action });
    const { faults } = this.sandbox.hub;
    const handle = { fired: false, cancel: () => faults.remove(fault) };
    const fault = {
      outcome,
      nth,
      matches: (entry) => wanted.every(([key, value]) => value === undefined || entry[key] === value) && match(entry),
      onFire: (write) => Object.assign(handle, { fired: true, write }),
    };
    faults.add(fault);
    return handle;
  }
}
