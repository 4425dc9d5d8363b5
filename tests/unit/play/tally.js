import { journalOf } from "../../../src/play/journal.ts";

/*
 * Keeps its own account of a table, to check that each pool is its start, plus edits by hand, plus what the clock and
 * every card that is not undone have recorded, summed and then bounded. It reads what each record says it did, and
 * nothing that play keeps in order to go back.
 */

const NO_FLOOR = ["guts", "mojo", "hps", "hp"];

/** Every pool, maximum, suit of armour and magazine as it is stored, by its fighter and its path in a record. */
function poolsAt({ world }) {
  const pools = new Map();
  for (const actor of world.actors.values()) {
    const add = (path, value, max, min = 0) => pools.set(`${actor.key}.${path}`, { value, max, min });
    for (const name of [...NO_FLOOR, "sdc"].filter((each) => actor.system[each])) {
      const { value, max } = actor.system[name];
      add(`${name}.value`, value, max, NO_FLOOR.includes(name) ? -Infinity : 0);
      add(`${name}.max`, max, Infinity);
    }
    for (const { id, system } of actor.items()) {
      if (system.sdc?.max) add(`suits.${id}.sdc.value`, system.sdc.value, system.sdc.max);
      if (system.ammo?.max) add(`weapons.${id}.ammo`, system.ammo.value, system.ammo.max);
    }
  }
  return pools;
}

function amountsOf(shares) {
  const amounts = new Map();
  for (const { key, changes } of shares) {
    for (const { path, from, to } of changes) {
      const name = [key, ...path].join(".");
      amounts.set(name, (amounts.get(name) ?? 0) + to - from);
    }
  }
  return amounts;
}

const bounded = (sum, { min, max }) => Math.max(min, Math.min(max, sum));

export class Tally {
  /** By id: what the record does to each pool, whether it stands, and for a span the round that it stands from. */
  #records = new Map();
  /** By pool: its sum, the records that have moved it, and those that it no longer accounts for. */
  #accounts = new Map();
  #read = 0;
  /** How often a pool was checked whose sum was past a bound. */
  pastBounds = 0;

  #readRecords({ world, encounter }) {
    const records = this.#records;
    const entries = encounter ? journalOf(encounter.system).slice(this.#read) : [];
    this.#read += entries.length;
    for (const { record, round, steps, changes, recorded = changes } of entries) {
      if (!steps?.[0]?.wait) continue;
      const fromRound = round === undefined ? (records.get(record)?.fromRound ?? encounter.round) : round + 1;
      records.set(record, { amounts: amountsOf(recorded), fromRound, undone: false });
    }
    for (const [id, { fighters, status, action, moment }] of world.cards) {
      const record = { ...records.get(id), amounts: amountsOf(fighters) };
      if (action.passed && moment) record.fromRound = moment.round;
      // A card that the tracker has gone back over shows as undone, but only until the tracker comes on again.
      if (!(encounter?.round < record.fromRound)) record.undone = status === "undone";
      records.set(id, record);
    }
    const stands = ({ undone, fromRound }) => !undone && !(encounter?.round < fromRound);
    return [...records].filter(([, record]) => stands(record));
  }

  /** Throws unless every pool is as the account has it. `edited` says that a GM has just typed a number in. */
  check(table, edited = false) {
    const standing = this.#readRecords(table);
    for (const [name, pool] of poolsAt(table)) {
      const amounts = new Map(standing.map(([id, record]) => [id, record.amounts.get(name) ?? 0]));
      const account = this.#accounts.get(name);
      const ids = new Set([...amounts.keys(), ...(account?.amounts.keys() ?? [])]);
      const moves = [...ids].map((id) => [id, (amounts.get(id) ?? 0) - (account?.amounts.get(id) ?? 0)]);
      const moved = moves.filter(([, by]) => by !== 0);
      const sumOf = (some) => some.reduce((sum, [, by]) => sum + by, account?.sum);
      const old = moved.filter(([id]) => account?.seen.has(id));

      // New play on a pool that is held at a bound starts from what the sheet shows, and so does a new account.
      const isHeld = [sumOf([]), sumOf(old)].some((sum) => bounded(sum, account?.pool ?? pool) !== sum);
      const isNewPlay = old.length < moved.length || (edited && pool.value !== account?.pool.value);
      if (!account || (isHeld && isNewPlay) || moved.some(([id]) => account.closed.has(id))) {
        const closed = new Set(account ? this.#records.keys() : []);
        this.#accounts.set(name, { sum: pool.value, pool, amounts, seen: new Set(), closed });
        continue;
      }
      const sum = edited && isNewPlay ? pool.value : sumOf(moved);
      if (bounded(sum, pool) !== pool.value)
        throw new Error(`${name} is ${pool.value}, but its records sum to ${sum}.`);
      if (sum !== pool.value) this.pastBounds += 1;
      for (const [id] of moved) account.seen.add(id);
      Object.assign(account, { sum, pool, amounts });
    }
  }
}
