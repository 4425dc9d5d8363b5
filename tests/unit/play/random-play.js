import { MANOEUVRES } from "../../../src/engine/attack/situation.ts";
import { seededRoller } from "../../../src/engine/dice/seeded.ts";
import { givenNamed } from "../../../src/engine/given.ts";
import { SAVE_KINDS } from "../../../src/engine/items.ts";
import { openQuestions } from "../../../src/play/cards.ts";
import { MODES } from "../../../src/play/card.ts";
import { Refused } from "../../../src/play/problem.ts";
import { PRESETS } from "../../../src/play/world.ts";
import { MemoryScene, wall } from "../map/scenes.js";
import { character, ego, persona, tableOf } from "./table.js";

/* Seeded play on a world in memory: any mix of what a table does, for tests of what must always hold. */

/** No name is part of another, or of any word on a card, so that a test can search for one. */
const NAMES = ["Quorra", "Zebedee", "Xanthe", "Yorick"];
const MODES_OF_FIRE = [
  { name: "Burst", ammo: 2, rounds: "1d3-1" },
  { name: "Aimed", times: 2, actions: 2 },
];
const WEAPONS = [
  { name: "Pistol", kind: "powered", damage: "2d6", ammo: 3, pv: 12, rate: 2, modes: MODES_OF_FIRE },
  { name: "Club", kind: "melee", damage: "1d8" },
  {
    name: "Prod",
    kind: "melee",
    damage: "1d2-1",
    effects: [
      { save: "body", intensity: "1d6+18", harm: "1d4", condition: "stunned", seconds: "1d4" },
      { contest: "agility", condition: "prone", seconds: "4" },
    ],
  },
];
const GRENADE = {
  ...{ name: "Grenade", kind: "thrown", damage: "2d6", ammo: 5, pv: 8, radius: 3, decay: 50 },
  effects: [{ save: "body", condition: "stunned", seconds: "1d6" }],
};
const ITEMS = [
  { name: "Bomb", type: "weapon", system: { kind: "powered", damage: "1d10", area: true } },
  { name: "Salve", type: "gear", system: { quantity: 2, use: { effect: "heal", amount: "1d6", consumed: true } } },
  {
    name: "Hex",
    type: "ability",
    system: { use: { roll: "skill", value: 70, dodgeable: true, effect: "harm", amount: "1d6" } },
  },
  {
    name: "Rite",
    type: "ability",
    system: { use: { roll: "skill", value: 90, turns: 2, effect: "heal", amount: "1d4" } },
  },
];
const GIVEN = ["prone", "crouching", "held", "stunned", "burning", "Dazed"];
const MAKERS = {
  ego: (name, keys) => ego(name, { guts: 24, mojo: 12, ...keys }),
  persona: (name, keys, { pick }) => persona(name, { hps: 24, family: pick(["anthro", "alien", "robot"]), ...keys }),
  character: (name, keys) =>
    character(name, {
      hp: 24,
      sdc: 6,
      armour: { ar: 12, sdc: 8 },
      paired: true,
      autoDodge: name === NAMES[1],
      ...keys,
    }),
};

export const CASTS = [...Object.keys(MAKERS), "mixed"];

function chanceFrom(seed) {
  const roll = seededRoller(seed);
  return { roll, pick: (list) => list[roll(list.length || 1) - 1], oneIn: (sides) => roll(sides) === 1 };
}

/** The first fighter is Player 1's. Of the referee's, some hide their names, and some are hidden by token or by row. */
async function randomTable(seed, chance, { cast = CASTS[seed % CASTS.length], painful, encounter }) {
  const { pick, oneIn } = chance;
  const fighters = NAMES.map((name, index) => {
    const make = MAKERS[cast] ?? pick(Object.values(MAKERS));
    return make(name, { weapons: [...WEAPONS, GRENADE], ...(index === 0 && { side: "players" }) }, chance);
  });
  const table = await tableOf(fighters, {
    seed,
    options: { painful: painful ?? oneIn(2) },
    settings: { automation: pick(PRESETS) },
    encounter: encounter ?? !oneIn(6),
  });
  table.world.conditions.set("Dazed", { defence: -100, damage: -1, ends: ["crouching"] });
  for (const name of NAMES) ITEMS.forEach((item) => table.actor(name).give(item));
  for (const name of NAMES.slice(1)) {
    Object.assign(table.actor(name), { showsName: oneIn(2), hidden: oneIn(6) });
    if (table.encounter) table.encounter.combatants(name)[0].hidden = oneIn(6);
  }
  if (table.encounter && !oneIn(8)) await table.turn("start");
  return table;
}

/** Each kind of step, as its weight and what it does. A step that finds nothing to act on does nothing. */
function stepsAt(table, { roll, pick, oneIn }) {
  const { world } = table;
  const anyone = () => pick(NAMES);
  const some = () => (oneIn(4) ? [...new Set([anyone(), anyone()])] : [anyone()]);
  const how = (name) => ({
    as: name === NAMES[0] && oneIn(2) ? "Player 1" : "Gamemaster",
    mode: oneIn(2) ? "public" : pick(MODES),
    force: !oneIn(4),
  });
  const cardThat = (fits) => pick(world.cardIds().filter((id) => fits(world.card(id))));
  const standing = () => cardThat(({ status }) => status !== "undone");
  const turn = (...moves) => table.encounter && table.turn(table.encounter.round === 0 ? "start" : pick(moves));

  function attack() {
    const [attacker, weapon] = [anyone(), pick(["Pistol", "Pistol", "Club", "Bomb"])];
    const targets = weapon === "Bomb" ? [anyone(), anyone()] : [anyone()];
    const others = targets.filter((name) => name !== attacker);
    const shots = weapon === "Pistol" ? roll(2) : 1;
    return others.length > 0 && table.attack(attacker, others, { weapon, shots, modifier: 5, ...how(attacker) });
  }

  /** A mode, a manoeuvre, a weapon with effects, or two weapons together. */
  function tactic() {
    const attacker = anyone();
    const [weapon, use] = pick([
      ["Pistol", { mode: pick(MODES_OF_FIRE).name, cover: pick([0, 50]) }],
      ["unarmed", { manoeuvre: "grapple" }],
      ["Club", { manoeuvre: pick(MANOEUVRES) }],
      ["Prod", { facing: "rear" }],
      ["Club", { second: "Prod" }],
    ]);
    const target = pick(NAMES.filter((name) => name !== attacker));
    return table.attack(attacker, target, { weapon, use, modifier: 5, ...how(attacker) });
  }

  function escape() {
    const held = pick(NAMES.filter((name) => givenNamed(table.actor(name).fighter(), "held")));
    return held && table.escape(held, { from: anyone(), ...how(held) });
  }

  /** Half are thrown on a map, which is there for that throw alone. */
  function blast() {
    const attacker = anyone();
    if (oneIn(2)) return table.blast(attacker, { targets: some() }, how(attacker));
    const before = [world.scene, world.settings.useMap];
    [world.scene, world.settings.useMap] = [new MemoryScene({ walls: [wall(2, 0, 2, 1.5)] }), "advise"];
    for (const name of NAMES) world.scene.put(name, roll(4) - 1, roll(3) - 1);
    return table
      .blast(attacker, { spot: { x: roll(400), y: roll(300) } }, how(attacker))
      .finally(() => ([world.scene, world.settings.useMap] = before));
  }

  function answer() {
    const { id, part, question } = pick(openQuestions(world)) ?? {};
    if (!question) return;
    const replies = {
      defence: () => ({
        kind: "defence",
        defence: pick(question.choices),
        rollWithBlow: oneIn(3),
        modifier: pick([0, 3]),
      }),
      confirm: () => ({ kind: "confirm", apply: !oneIn(6) }),
      ready: () => ({ kind: "ready" }),
    };
    return table.answer(id, replies[question.kind]?.() ?? { kind: "usual" }, { part });
  }

  /** Types a number into a pool, a suit of armour or a weapon. */
  function edit() {
    const actor = table.actor(anyone());
    const systems = [actor.system, ...actor.items().map(({ system }) => system)];
    const pool = pick(systems.flatMap(Object.values).filter((value) => value?.max > 0));
    pool.value = roll(pool.max);
    return table.review();
  }

  function overrule(step) {
    step.card = standing();
    const { parts = [] } = world.card(step.card) ?? {};
    if (parts.length === 0) return;
    const part = roll(parts.length) - 1;
    const die = roll(parts[part].rolls.length || 1) - 1;
    const change = pick([
      { kind: "die", roll: die, face: roll(parts[part].rolls[die]?.[1] ?? 1) },
      { kind: "factor", factor: pick([0.5, 1, 2]) },
      world.card(step.card).action.kind === "blast"
        ? { kind: "caught", caught: oneIn(3) }
        : { kind: "retarget", target: anyone() },
    ]);
    return table.overrule(step.card, change, { part, force: !oneIn(6) });
  }

  const trap = () => ({
    name: "save",
    kind: pick(SAVE_KINDS),
    intensity: 16 + roll(12),
    harm: pick([null, "3", "2d6"]),
    condition: pick(["", "stunned", "prone"]),
    seconds: pick([null, 6]),
  });
  const contest = (name) =>
    table.gmAction(
      [name, anyone()],
      { name: "contest", kind: pick(SAVE_KINDS), resisted: pick(SAVE_KINDS) },
      how(name),
    );
  const onCard = (choose, act) => (step) => (step.card = choose()) && act(step.card);
  const by = (act) => () => act(anyone());
  const givenTo = (name) => pick(table.actor(name).system.given)?.name ?? "prone";
  const pool = () => pick(["life", "life", "life", "sdc", "mojo"]);
  const cares = [{ name: "treat" }, { name: "rest" }, { name: "jostle" }, { name: "repair", amount: 4 }];
  const undone = () => cardThat(({ status }) => status === "undone");
  const reload = (fighter) => table.request({ kind: "reload", fighter, item: "Pistol" }, how(fighter));
  const passTime = () => table.passTime(pick([4, 15, 40]), { encounter: table.encounter?.id ?? null, force: true });
  return {
    attack: [12, attack],
    tactic: [8, tactic],
    escape: [4, escape],
    blast: [4, blast],
    answer: [14, answer],
    use: [3, by((name) => table.use(name, pick(["Salve", "Hex", "Rite"]), some(), how(name)))],
    reload: [2, by(reload)],
    harm: [5, () => table.harm(some(), oneIn(4) ? "2d8" : roll(16), { pool: pool(), ...how() })],
    hazard: [2, () => table.gmAction(some(), { name: "hazard", amount: roll(8), deepChance: 80 }, how())],
    heal: [5, () => table.heal(some(), roll(12), { pool: pool(), ...how() })],
    care: [2, () => table.gmAction(some(), pick(cares), how())],
    give: [
      4,
      by((name) =>
        table.gmAction(name, { name: "give", condition: pick(GIVEN), seconds: pick([null, 3, 20]) }, how(name)),
      ),
    ],
    clear: [
      3,
      by((name) =>
        table.gmAction(name, oneIn(4) ? { name: "stand" } : { name: "clear", condition: givenTo(name) }, how(name)),
      ),
    ],
    save: [3, () => table.gmAction(some(), trap(), how())],
    contest: [1, by(contest)],
    edit: [2, edit],
    delete: [
      1,
      onCard(
        () => cardThat(() => true),
        (id) => world.cards.delete(id) && table.review(),
      ),
    ],
    turn: [10, () => turn("nextTurn", "nextRound", "nextRound", "pass", "delay")],
    passTime: [3, passTime],
    undo: [7, onCard(standing, (id) => table.undo(id, { force: !oneIn(6) }))],
    redo: [5, onCard(undone, (id) => table.redo(id))],
    overrule: [6, overrule],
    rewind: [4, () => table.encounter?.round > 0 && turn("previousTurn", "previousRound")],
  };
}

export const STEP_KINDS = Object.keys(stepsAt({}, {}));

/**
 * Plays `steps` random steps and resolves to the table. The seed decides everything that is not given: `cast` (one of
 * `CASTS`), `painful`, and `encounter` (false to play outside one). `only` lists the kinds of step to play.
 *
 * `afterStep(table, step)` is awaited once before play, with the kind `start`, and after every step. `step` has its
 * `number` and `kind`, the `card` that it undid, redid, overruled or deleted, `refused`, the error if it was, and
 * `played`, whether it was carried out. An error from play or from the callback is given the seed and the step's number.
 */
export async function randomPlay(seed, { steps = 40, only, afterStep, ...setting } = {}) {
  const chance = chanceFrom(seed + 0x9e3779b9);
  const table = await randomTable(seed, chance, setting);
  const kinds = stepsAt(table, chance);
  const deck = (only ?? Object.keys(kinds)).flatMap((kind) => Array(kinds[kind][0]).fill(kind));
  for (let number = 0; number <= steps; number += 1) {
    const step = { number, kind: number === 0 ? "start" : chance.pick(deck) };
    const { order } = table.progress;
    try {
      await Promise.resolve(kinds[step.kind]?.[1](step)).catch((error) => {
        if (!(error instanceof Refused)) throw error;
        step.refused = error;
      });
      step.played = table.progress.order > order;
      await afterStep?.(table, step);
    } catch (error) {
      error.message = `Seed ${seed}, step ${number} (${step.kind}): ${error.message}`;
      throw error;
    }
  }
  return table;
}
