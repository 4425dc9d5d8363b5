import { readFileSync } from "node:fs";
import { applyChanges } from "../../../src/engine/changes.ts";
import { builtInRow, GIVEN_TABLE, wholeRow } from "../../../src/engine/condition-rows.ts";
import { DEFAULT_OPTIONS } from "../../../src/rulesets/index.ts";
import { toNewActor, updatesBetween } from "../../../src/files/stored/from-fighter.ts";
import { toFighter } from "../../../src/files/stored/to-fighter.ts";
import { systemOf } from "../../../tools/packs/models.ts";
import { isSteady } from "../../../src/play/time/steady.ts";

const WORDS = JSON.parse(readFileSync(new URL("../../../lang/en.json", import.meta.url), "utf8"));

/** What is stored has been through JSON, as it has on a server. */
const stored = (value) => JSON.parse(JSON.stringify(value));

export function translationOf(key) {
  const text = key.split(".").reduce((words, part) => words?.[part], WORDS);
  return typeof text === "string" ? text : null;
}

export function localize(key, slots = {}) {
  const text = translationOf(key);
  if (text === null) throw new Error(`There is no translation of ${key}.`);
  return text.replace(/\{(\w+)\}/g, (_, name) => {
    if (slots[name] === undefined) throw new Error(`${key} has no value for {${name}}.`);
    return slots[name];
  });
}

/** Applies an update by dotted paths, as Foundry does. */
export function update(document, changes) {
  for (const [path, value] of Object.entries(stored(changes))) {
    const keys = path.split(".");
    keys.slice(0, -1).reduce((parent, key) => (parent[key] ??= {}), document)[keys.at(-1)] = value;
  }
}

/** An actor and its token. Its key is its name, and so is an item's id. */
class MemoryActor {
  showsName = true;
  hidden = false;
  onScene = true;
  observers = [];
  cutOffs = [];

  /** `owners` are users' ids. */
  constructor(fighter, owners) {
    const { type, name, system, items } = toNewActor(fighter, "Armour");
    Object.assign(this, { key: name, name, type, owners, system: systemOf(type, system), belongings: [] });
    items.forEach((item) => this.give(item));
  }

  give({ name, type, system = {} }) {
    const id = this.item(name) ? `${name} ${this.belongings.length}` : name;
    this.belongings.push({ id, name, type, sort: this.belongings.length, system: systemOf(type, system) });
  }

  item(id) {
    return this.belongings.find((item) => item.id === id);
  }

  get side() {
    return this.system.side;
  }

  get habits() {
    return this.system.habits;
  }

  get hasPlayerOwner() {
    return this.owners.length > 0;
  }

  fighter() {
    const { name, type, side, system, belongings: items } = this;
    return toFighter({ name, type, system, items }, { name, side, handDamageTable: [] });
  }

  items() {
    return [...this.belongings];
  }

  carried() {
    const things = this.belongings.filter(({ system }) => "quantity" in system);
    return stored(things).map(({ id, ...rest }) => ({ _id: id, ...rest }));
  }

  earned(field) {
    return this.system[field];
  }

  hold({ kind, gains = {}, item, by, data, exists }) {
    for (const [field, gain] of Object.entries(gains)) this.system[field] += gain;
    if (kind === "quantity") this.item(item).system.quantity += by;
    if (kind !== "item") return;
    const { _id: id, ...rest } = data;
    this.belongings = exists ? [...this.belongings, { id, ...rest }] : this.belongings.filter((each) => each.id !== id);
  }

  token() {
    return { name: this.name, showsName: this.showsName, hidden: this.hidden, img: this.img };
  }

  allows({ id, isGM }, level) {
    return isGM || this.owners.includes(id) || (level === "OBSERVER" && this.observers.includes(id));
  }

  isCharacterOf() {
    return false;
  }

  isOnSceneOf() {
    return this.onScene && !this.hidden;
  }

  change({ changes, cutOffs }) {
    if (cutOffs) this.cutOffs = cutOffs.to;
    const [before, after] = [this.fighter(), this.fighter()];
    applyChanges(after, changes);
    const { actor, items } = updatesBetween(before, after);
    update(this, actor);
    for (const [id, own] of Object.entries(items)) update(this.item(id), own);
  }
}

class MemoryEncounter {
  round = 0;
  turn = null;
  system = {
    ...{
      order: "world",
      painful: "world",
      map: "world",
      seconds: 0,
      furthest: 0,
      settled: 0,
      pass: 1,
      current: "",
      entries: 0,
    },
    ...{ orders: [], lineup: [], delayed: [], trail: [], stamps: [] },
    ...{ initiative: {}, clock: {}, spent: {}, moves: {}, targets: {}, seen: {}, journal: {} },
  };

  /** A combatant's id is its fighter's key. */
  constructor(id, keys) {
    this.id = id;
    this.rows = keys.map((key) => ({ id: key, key, hidden: false }));
  }

  combatants(key) {
    return this.rows.filter((row) => key === undefined || row.key === key);
  }
}

const user = (name, isGM = false) => ({ id: name, name, isGM, active: true });

/** Play's `World`, held in memory. Its dice come from `dice(purpose, sides)`. */
export class MemoryWorld {
  users = [user("Gamemaster", true), user("Player 1"), user("Player 2")];
  user = this.users[0];
  activeGm = this.users[0];
  time = 0;
  activeEncounterId = null;
  settings = {
    automation: "automatic",
    revealNames: false,
    revealArmour: false,
    revealPools: false,
    neurosisTable: [],
    fightsTakeTime: false,
    useMap: "off",
  };
  rulings = { ...DEFAULT_OPTIONS };
  actors = new Map();
  /** The world's own conditions: by name, the figures that are not the default. */
  conditions = new Map();
  combats = new Map();
  cards = new Map();
  /** A `MemoryScene`, if the test has a map. */
  scene = null;
  /** By name: the listeners. */
  hooks = {};
  warnings = [];
  localize = localize;
  #ids = 0;

  constructor(dice) {
    this.dice = dice;
  }

  addActor(fighter, owners = []) {
    this.actors.set(fighter.name, new MemoryActor(fighter, owners));
  }

  addEncounter(id, keys) {
    this.combats.set(id, new MemoryEncounter(id, keys));
    this.activeEncounterId ??= id;
  }

  carryOut(plan) {
    for (const write of stored(plan)) {
      if (write.kind === "fighter") this.actor(write.key)?.change(write);
      else if (write.kind === "token") this.scene.move(write);
      else if (write.key) this.actor(write.key)?.hold(write);
      else if (write.kind === "encounter") {
        update(this.encounter(write.encounter), write.update);
        this.time += write.worldSeconds;
      } else if (write.kind === "time") this.time = write.to;
      else if (write.card) this.cards.set(write.message, write.card);
      else this.cards.delete(write.message);
    }
  }

  options = () => ({ ...this.rulings });
  setting = (key) => this.settings[key];
  conditionRow = (name) => {
    if (this.conditions.has(name)) return wholeRow(name, this.conditions.get(name));
    return Object.hasOwn(GIVEN_TABLE, name) ? builtInRow(name) : undefined;
  };
  heldBy = (holders) =>
    this.fighterKeys().filter((key) => this.actor(key).system.given.some((each) => holders.includes(each.holder)));
  actor = (key) => this.actors.get(key) ?? null;
  fighterKeys = () => [...this.actors.keys()];
  changingFighterKeys = async () =>
    this.fighterKeys().filter((key) => !isSteady(this.actor(key).fighter(), this.options()));
  encounter = (id) => this.combats.get(id) ?? null;
  encounters = () => [...this.combats.values()];
  map = (keys) => (keys.every((key) => this.scene?.piece(key)) ? this.scene : null);
  card = (id) => this.cards.get(id) ?? null;
  cardIds = () => [...this.cards.keys()];
  openCardIds = () => this.cardIds().filter((id) => this.card(id).status === "open");
  roll = async (purpose, dice) => dice.map((sides) => [purpose, sides, this.dice(purpose, sides)]);
  newId = () => `id${String((this.#ids += 1)).padStart(14, "0")}`;
  warn = (message) => void this.warnings.push(message);
  breathe = async () => {};

  callHook(name, context, cancellable) {
    return (this.hooks[name] ?? []).every((listener) => listener(context) !== false || !cancellable);
  }
}
