import { describe, expect, test } from "vitest";
import { fightFrom } from "../../../src/files/read-fight.ts";
import { replay } from "../../../src/files/replay.ts";
import { character, ego, FIGHT, persona, PISTOL, shotInHeart, tableOf } from "./table.js";

const MELEE_END = { rolls: { bleed: 4, initiative: [3, 18] } };
const dying = (name, side) => persona(name, { side, hps: { value: -1, max: 30 } });
const everyone = (table) => Object.fromEntries(table.world.fighterKeys().map((name) => [name, table.fighter(name)]));
const expectReplayed = (table) => expect({ ...replay(fightFrom(table.export())).fighters }).toEqual(everyone(table));

/** Ash has shot Kit in the heart, down to 15 HP, in the first turn. */
async function bleedingFight() {
  const table = await tableOf([character("Ash", { weapons: [PISTOL], attacks: 2 }), character("Kit", { attacks: 3 })]);
  await table.turn("start", { rolls: { initiative: [15, 5] } });
  await table.attack("Ash", "Kit", { rolls: shotInHeart(5) });
  return table;
}

async function afterMeleeEnd() {
  const table = await bleedingFight();
  return { table, card: await table.turn("nextRound", MELEE_END) };
}

test("Next Round ends a melee with its blood loss and new initiative", async () => {
  const { table } = await afterMeleeEnd();
  expect(table.tracker).toMatchObject({ round: 2, seconds: 15, order: ["Kit", "Ash"], current: "Kit" });
  expect(table.fighter("Kit").hp).toBe(11);
});

describe.each([
  ["previousRound", "kept"],
  ["previousTurn", "kept"],
  ["previousRound", "cleared"],
])("%s over a melee's end, with the chat %s,", (back, chat) => {
  async function wentBack() {
    const { table } = await afterMeleeEnd();
    const ahead = [table.tracker, everyone(table)];
    if (chat === "cleared") table.world.cards.clear();
    await table.turn(back);
    return { table, ahead };
  }

  test("takes back the clock, the order and the blood loss", async () => {
    const { table } = await wentBack();
    expect(table.tracker).toMatchObject({ round: 1, seconds: 0, order: ["Ash", "Kit"], current: "Ash" });
    expect(table.fighter("Kit").hp).toBe(15);
  });

  test("and on again is one blood loss, on one card, with no new dice", async () => {
    const { table, ahead } = await wentBack();
    await table.turn("nextRound");
    expect([table.tracker, everyone(table)]).toEqual(ahead);
    expect([...table.world.cards.values()].filter(({ action }) => action.kind === "time")).toHaveLength(1);
  });

  test("and on again exports a fight that replays", async () => {
    const { table } = await wentBack();
    await table.turn("nextRound");
    expectReplayed(table);
  });
});

describe("a melee played turn by turn", () => {
  async function played() {
    const table = await bleedingFight();
    const turns = [];
    while (table.tracker.round === 1) {
      turns.push(`${table.tracker.pass} ${table.tracker.current}`);
      await table.turn("nextTurn", turns.length === 4 ? MELEE_END : {});
    }
    return { table, turns };
  }

  test("has a pass for each attack that a dodge did not cost", async () => {
    expect((await played()).turns).toEqual(["1 Ash", "1 Kit", "2 Ash", "2 Kit"]);
  });

  test("ends where Next Round would", async () => {
    const { table } = await played();
    const byTurns = [table.tracker, everyone(table)];
    expect(table.fighter("Kit").hp).toBe(11);
    await table.turn("previousRound");
    await table.turn("nextRound");
    expect([table.tracker, everyone(table)]).toEqual(byTurns);
  });
});

describe("a melee's end", () => {
  test("can be undone", async () => {
    const { table, card } = await afterMeleeEnd();
    await table.undo(card);
    expect(table.fighter("Kit").hp).toBe(15);
  });

  test("is redone with the same dice", async () => {
    const { table, card } = await afterMeleeEnd();
    await table.undo(card);
    await table.redo(card);
    expect(table.fighter("Kit").hp).toBe(11);
  });

  test("that is undone is not taken back again by a rewind", async () => {
    const { table, card } = await afterMeleeEnd();
    for (const step of ["undo", "redo", "undo"]) await table[step](card);
    await table.turn("previousRound");
    expect(table.fighter("Kit").hp).toBe(15);
  });
});

describe("a round set by a macro", () => {
  async function jumped() {
    const table = await tableOf([ego("Ash"), ego("Bo")]);
    await table.turn("start");
    await table.harm("Bo", 45);
    table.encounter.round = 8;
    await table.review();
    return table;
  }

  test("runs the clock through the rounds between", async () => {
    const table = await jumped();
    expect(table.tracker).toMatchObject({ round: 8, seconds: 14 });
    expect(table.fighter("Bo")).toMatchObject({ guts: 1, conditions: [] });
  });

  test("exports a fight that replays", async () => expectReplayed(await jumped()));
});

describe("a fighter in two encounters", () => {
  /** The encounter that is exported is the later one. */
  async function inBoth() {
    const table = await tableOf([dying("Ash", "players"), persona("Kit")], { encounter: false });
    for (const encounter of ["Older", FIGHT]) table.world.addEncounter(encounter, ["Ash", "Kit"]);
    for (const move of ["start", ...Array(5).fill("nextRound")])
      for (const encounter of ["Older", FIGHT]) await table.turn(move, { encounter });
    await table.advanceWorldTime(20);
    await table.harm("Kit", 1);
    return table;
  }

  test("follows the older one's clock only, and world time not at all", async () => {
    expect((await inBoth()).fighter("Ash").hps).toBe(-2);
  });

  test("replays from the later one's export", async () => expectReplayed(await inBoth()));
});

test("a combatant whose actor has gone sorts last, and the others go on ticking", async () => {
  const table = await tableOf([
    dying("Doomed", "referee"),
    persona("Guard"),
    dying("Ash", "players"),
    persona("Birch", { side: "players" }),
  ]);
  await table.turn("start");
  table.world.actors.delete("Doomed");
  table.encounter.rows[0].key = null;
  for (let round = 0; round < 5; round += 1) await table.turn("nextRound");
  expect(table.tracker).toMatchObject({ order: ["Ash", "Birch", "Guard", "Doomed"], current: "Birch" });
  expect(table.fighter("Ash").hps).toBe(-2);
});

describe("nine days of rest", () => {
  const hurt = (value) => ({ value, max: 30 });
  const FIGHTERS = [
    persona("Dying", { hps: hurt(-2) }),
    persona("Anthro", { hps: hurt(5) }),
    persona("Alien", { family: "alien", hps: hurt(5) }),
    persona("Robot", { family: "robot", hps: hurt(5) }),
    ego("Ego", { guts: hurt(5) }),
    character("Kit", { hp: hurt(5) }),
  ];
  const AT_FIRST = [-2, 5, 5, 5, 5, 5];
  const life = (table) => Object.values(everyone(table)).map(({ hps, guts, hp }) => hps ?? guts ?? hp);
  const rest = (table, force) => table.passTime(9 * 86_400, { resting: true, encounter: null, force });

  async function undone() {
    const table = await tableOf(FIGHTERS);
    await table.undo(await rest(table, true));
    return table;
  }

  test("are held back by a warning that names who could die", async () => {
    const table = await tableOf(FIGHTERS);
    await expect(rest(table, false)).rejects.toThrow("could bleed to death in that time: Dying.");
    expect(life(table)).toEqual(AT_FIRST);
  });

  test("heal each fighter by its own rules, and move world time", async () => {
    const table = await tableOf(FIGHTERS);
    await rest(table, true);
    expect([life(table), table.world.time]).toEqual([[-15, 16, 23, 5, 30, 23], 9 * 86_400]);
  });

  test("are undone with their world time", async () => {
    const table = await undone();
    expect([life(table), table.world.time]).toEqual([AT_FIRST, 0]);
  });

  test("once undone, leave world time to be followed again", async () => {
    const table = await undone();
    await table.advanceWorldTime(10);
    expect(life(table)).toEqual([-3, 5, 5, 5, 5, 5]);
  });
});

test("world time that is set back undoes nothing", async () => {
  const table = await tableOf([dying("Ash", "players")]);
  await table.advanceWorldTime(10);
  await table.advanceWorldTime(-10);
  expect(table.fighter("Ash").hps).toBe(-2);
});

test("going back over a melee's end takes back the points that a player placed", async () => {
  const table = await tableOf([
    character("Ash", { weapons: [PISTOL] }),
    character("Kit", { side: "players", level: 2, hp: 40 }),
  ]);
  await table.turn("start", { rolls: { initiative: [15, 5] } });
  await table.attack("Ash", "Kit", { rolls: shotInHeart(5, 1) });
  const card = await table.turn("nextRound", { rolls: { bleed: 1, initiative: [3, 4] } });
  await table.request({ kind: "place", card, part: 0, points: { pp: 2 } }, { as: "Player 1" });
  expect(table.fighter("Kit").body).toMatchObject({ iq: 6, me: 6, pp: 8 });
  await table.turn("previousRound");
  expect(table.fighter("Kit").body).toMatchObject({ iq: 6, me: 6, pp: 6 });
});
