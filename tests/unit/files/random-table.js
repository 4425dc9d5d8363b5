import { newBlow, newHazard } from "../../../src/engine/attack/blow.ts";
import { hazard, reachesStage, runStage, STAGES } from "../../../src/engine/attack/stages.ts";
import { jostle, treat } from "../../../src/engine/care.ts";
import { applyChanges, changesBetween, copyOf, reversed } from "../../../src/engine/changes.ts";
import { passTime } from "../../../src/engine/clock.ts";
import { newFighter } from "../../../src/engine/fighter-fields.ts";
import { CONDITIONS, FIGHTER_TYPES, POOLS, DEFAULT_OPTIONS } from "../../../src/rulesets/index.ts";
import { newWeapon } from "../../../src/engine/items.ts";
import { seededRoller } from "../../../src/engine/dice/seeded.ts";
import { lifePool, harm, heal } from "../../../src/engine/pools.ts";
import { EXP_DICE } from "../../../src/rulesets/exp/tables.ts";
import { setCondition } from "../../../src/engine/overrides.ts";
import { LOCATIONS } from "../../../src/rulesets/painful/body/locations.ts";
import { readyWeapons } from "../../../src/engine/weapons.ts";

/** A table that plays by the rules with seeded dice, and keeps a journal as an encounter does. */
export class RandomTable {
  journal = [];
  fighters = new Map();
  clock = 0;
  open = [];
  done = [];

  constructor(seed, size = 5) {
    this.die = seededRoller(seed);
    const switches = Object.keys(DEFAULT_OPTIONS).filter((key) => typeof DEFAULT_OPTIONS[key] === "boolean");
    const flipped = Object.fromEntries(switches.map((key) => [key, this.die(2) === 1]));
    this.options = { ...DEFAULT_OPTIONS, ...flipped, expDie: this.pick(EXP_DICE) };
    this.journal.push({ kind: "options", options: this.options });
    for (let count = 0; count < size; count += 1) this.join();
  }

  pick(list) {
    return list[this.die(list.length) - 1];
  }

  anyone() {
    return this.pick([...this.fighters.keys()]);
  }

  encounter() {
    const fighters = [...this.fighters].map(([key, fighter]) => ({ key, fighter }));
    return { title: "A brawl", journal: this.journal, fighters, options: this.options };
  }

  join() {
    const fighter = newFighter(this.pick(FIGHTER_TYPES), this.pick(["Thug", "Thug 2", "__proto__", "Zoë"]));
    for (const key of Object.keys(fighter.attributes)) fighter.attributes[key] += this.die(12);
    lifePool(fighter).value = lifePool(fighter).max = 20 + this.die(80);
    if (fighter.type === "persona") fighter.family = this.pick(["anthro", "alien", "robot"]);
    for (let count = this.die(3) - 1; count > 0; count -= 1) {
      fighter.suits?.push({ id: `s${count}`, ar: 9 + count, sdc: { value: 9, max: 12 }, stowed: this.die(4) === 1 });
      const details = { id: `w${count}`, damage: this.pick(["2d6", "+4", "1-8"]), stowed: this.die(5) === 1 };
      const gun = this.die(2) === 1 ? { kind: "powered", ammo: 1000, pv: 12 } : {};
      fighter.weapons.push(newWeapon("Tool", { ...details, ...gun }));
    }
    const key = `Actor.${this.fighters.size}`;
    this.fighters.set(key, fighter);
    this.journal.push({ kind: "fighter", key, fighter: copyOf(fighter) });
  }

  host(rolls, step = {}) {
    const roll = (purpose, sides) => {
      (rolls[purpose] ??= []).push(this.die(sides));
      return rolls[purpose].at(-1);
    };
    return {
      options: this.options,
      roll,
      rollDice: (purpose, dice) => dice.map(({ sides }) => roll(purpose, sides)),
      chooseDefence: (offer) => {
        Object.assign(step, { defence: this.pick(offer.choices), rollWithBlow: this.die(3) === 1 });
        return { kind: step.defence, rollWithBlow: step.rollWithBlow };
      },
      chooseAim: () => (step.aim = this.pick(LOCATIONS)),
      attacksLeft: () => step.attacksLeft?.() ?? Infinity,
      spendAttack: () => {},
    };
  }

  /** Journals what `work` changes, with the steps that it gives. */
  write(record, keys, work) {
    const before = [...new Set(keys)].map((key) => [key, copyOf(this.fighters.get(key))]);
    const steps = work(...keys.map((key) => this.fighters.get(key)));
    const changes = before
      .map(([key, old]) => ({ key, changes: changesBetween(old, this.fighters.get(key)) }))
      .filter((own) => own.changes.length > 0);
    this.journal.push(copyOf({ kind: "record", record, changes, steps }));
  }

  record(keys, work) {
    const record = `r${this.journal.length}`;
    this.write(record, keys, work);
    this.done.push(record);
  }

  /** The first of an attack's two writes. */
  strike() {
    const record = `r${this.journal.length}`;
    const [attack, target] = [this.anyone(), this.anyone()];
    const weapon = this.pick(readyWeapons(this.fighters.get(attack), this.options));
    const spent = this.die(4) === 1;
    const step = { attack, target, weapon: weapon.id, modifier: this.die(5) - 2, rolls: {} };
    const host = this.host(step.rolls, Object.assign(step, { attacksLeft: () => (spent ? 0 : 4) }));
    const blow = newBlow(record, weapon, step.modifier);
    this.write(record, [attack, target], (...pair) => runStage("strike", blow, ...pair, host));
    this.open.push({ record, step, blow, host });
  }

  finish() {
    if (this.open.length === 0) return;
    const { record, step, blow, host } = this.open.shift();
    this.write(record, [step.attack, step.target], (...pair) => {
      for (const stage of STAGES.slice(1)) if (reachesStage(blow, stage)) runStage(stage, blow, ...pair, host);
      return [step];
    });
    this.done.push(record);
  }

  attack() {
    this.strike();
    this.finish();
  }

  wait() {
    const keys = [...this.fighters.keys()].filter(() => this.die(6) > 1);
    const step = { wait: this.pick([2, 2, 15]), from: this.clock, rolls: {} };
    this.clock += step.wait;
    this.record(keys, (...fighters) => {
      keys.forEach((key, at) =>
        passTime(fighters[at], step.from, this.clock, "combat", this.host((step.rolls[key] = {}))),
      );
      return [step];
    });
  }

  tool() {
    const [key, amount, rolls] = [this.anyone(), this.die(30), {}];
    this.record([key], (fighter) => {
      const [pool, host] = [this.pick(POOLS[fighter.type]), this.host(rolls)];
      const [step, work] = this.pick([
        [{ harm: key, pool, amount, rolls }, () => harm(fighter, pool, amount, "harm", host)],
        [{ heal: key, pool, amount }, () => heal(fighter, pool, amount, "heal", host)],
        [
          { hazard: key, amount, deepChance: 50, rolls },
          () => hazard(newHazard(`h${this.journal.length}`, amount, 50), fighter, host),
        ],
        [{ treat: key }, () => treat(fighter, host)],
      ]);
      work();
      return [step];
    });
  }

  /** Something that no step can say. */
  overrule() {
    this.record([this.anyone()], (fighter) => {
      jostle(fighter);
      setCondition(fighter, this.pick(CONDITIONS), this.die(2) === 1, this.host({}));
      fighter.modifiers.push({ id: `m${this.journal.length}`, source: "Tonic", key: "dex", amount: 3, seconds: 9 });
    });
  }

  undo() {
    const record = this.done.pop();
    const writes = this.journal.filter((entry) => record && entry.record === record).reverse();
    if (writes.length === 0) return;
    const own = writes.flatMap((write) => write.changes);
    this.clock = writes[0].steps?.[0].from ?? this.clock;
    this.write(
      record,
      own.map(({ key }) => key),
      () => {
        for (const { key, changes } of own) applyChanges(this.fighters.get(key), reversed(changes));
      },
    );
    this.journal.at(-1).undo = true;
  }

  edit() {
    const key = this.anyone();
    const fighter = this.fighters.get(key);
    lifePool(fighter).max += 1;
    for (const weapon of fighter.weapons) weapon.stowed = this.die(3) === 1;
    this.journal.push({ kind: "fighter", key, fighter: copyOf(fighter) });
  }

  changeOptions() {
    this.options = { ...this.options, dodgeTies: !this.options.dodgeTies };
    this.journal.push({ kind: "options", options: this.options });
  }

  play(actions, count) {
    for (let played = 0; played < count; played += 1) this[this.pick(actions)]();
    return this;
  }
}
