import { describe, expect, test } from "vitest";
import { publicInitiative } from "../../../src/play/turns/public-initiative.ts";
import { turnStateOf } from "../../../src/play/turns/turn-state.ts";
import { character, ego, FIGHT, persona, tableOf } from "./table.js";

const EGOS = [ego("Ash", { brawl: 70 }), ego("Bo", { brawl: 60 }), ego("Cy"), ego("Di", { brawl: 40 })];
const CHARACTERS = ["Ash", "Bo", "Cy"].map((name) => character(name, { attacks: 2 }));

async function begun(fighters, initiative, how) {
  const table = await tableOf(fighters, how);
  await table.turn("start", { rolls: initiative && { initiative } });
  return table;
}

function remove(table, id, rolls) {
  table.encounter.rows = table.encounter.rows.filter((row) => row.id !== id);
  return table.review(rolls);
}

const changeLineup = (table, change, id, rolls) =>
  table.request({ kind: "lineup", encounter: FIGHT, combatants: [id], change }, { rolls });

/** Whose turn it is after each of some Next Turns. */
async function nextTurns(table, count) {
  const turns = [];
  while (turns.length < count) {
    await table.turn("nextTurn");
    turns.push(table.tracker.current);
  }
  return turns;
}

test("Next Turn skips the unconscious and the dead", async () => {
  const table = await begun(EGOS);
  await table.harm("Bo", 45);
  await table.harm("Cy", 60);
  expect(await nextTurns(table, 1)).toEqual(["Di"]);
});

test("the order follows a sheet, and the turn stays with its fighter", async () => {
  const table = await begun(EGOS);
  await nextTurns(table, 3);
  table.actor("Di").system.attributes.brawl = 95;
  await table.review();
  expect(table.tracker).toMatchObject({ order: ["Di", "Ash", "Bo", "Cy"], current: "Di" });
});

test("Next Turn skips those who have acted already", async () => {
  const table = await begun(EGOS);
  await table.attack("Bo", "Ash", { rolls: { strike: 99 } });
  expect(await nextTurns(table, 1)).toEqual(["Cy"]);
});

describe("removing the fighter whose turn it is", () => {
  test("gives the turn to the next", async () => {
    const table = await begun(EGOS);
    await remove(table, "Ash");
    expect(table.tracker).toMatchObject({ round: 1, current: "Bo" });
  });

  test("begins the next round if it was the last", async () => {
    const table = await begun(EGOS);
    await nextTurns(table, 3);
    await remove(table, "Di");
    expect(table.tracker).toMatchObject({ round: 2, seconds: 2, current: "Ash" });
  });

  test("begins the next round if all who follow it are down", async () => {
    const table = await begun(EGOS);
    await table.harm("Di", 60);
    await nextTurns(table, 2);
    await remove(table, "Cy");
    expect(table.tracker).toMatchObject({ round: 2, current: "Ash" });
  });

  test("begins the next pass if attacks are left", async () => {
    const table = await begun(CHARACTERS, [15, 10, 5]);
    await nextTurns(table, 2);
    await remove(table, "Cy");
    expect(table.tracker).toMatchObject({ round: 1, pass: 2, current: "Ash" });
  });

  test("runs no clock if nobody is left", async () => {
    const table = await begun([ego("Ash")]);
    await remove(table, "Ash");
    expect(table.tracker).toMatchObject({ round: 1, seconds: 0, current: "" });
  });
});

describe("a reroll skips nobody", () => {
  test("when a waiting fighter rises above the present one", async () => {
    const table = await begun(CHARACTERS, [15, 10, 5]);
    await changeLineup(table, "reroll", "Cy", { initiative: 20 });
    expect(await nextTurns(table, 5)).toEqual(["Cy", "Bo", "Cy", "Ash", "Bo"]);
  });

  test("when the present fighter falls below those waiting", async () => {
    const table = await begun(CHARACTERS, [15, 10, 5]);
    await changeLineup(table, "reroll", "Ash", { initiative: 1 });
    expect(await nextTurns(table, 5)).toEqual(["Bo", "Cy", "Bo", "Cy", "Ash"]);
  });
});

test("a waiting fighter who changes sides keeps its turn", async () => {
  const table = await begun(["Ash", "Bo"].map((name) => persona(name)));
  table.actor("Bo").system.side = "players";
  await table.review();
  await table.turn("nextTurn");
  expect(table.tracker).toMatchObject({ round: 1, current: "Bo" });
});

describe("when the only ego leaves a fight among characters", () => {
  async function egoLeft() {
    const table = await begun([...CHARACTERS, ego("Di", { brawl: 5 })]);
    await table.turn("pass");
    await remove(table, "Di");
    return table;
  }

  test("the round keeps its order", async () => {
    expect((await egoLeft()).tracker).toMatchObject({ round: 1, order: ["Ash", "Bo", "Cy"], current: "Bo" });
  });

  test("initiative begins with the next round, two seconds on", async () => {
    const table = await egoLeft();
    await table.turn("nextRound", { rolls: { initiative: [5, 10, 15] } });
    expect(table.tracker).toMatchObject({ round: 2, seconds: 2, order: ["Cy", "Bo", "Ash"] });
  });

  test("a turn let go before then costs no attack", async () => {
    const table = await egoLeft();
    await table.turn("nextRound", { rolls: { initiative: [5, 10, 15] } });
    expect(turnStateOf(table.world, table.encounter, "Ash", table.actor("Ash").fighter()).attacksLeft).toBe(2);
  });

  test("going back and on again comes to the same place", async () => {
    const table = await egoLeft();
    await table.turn("nextRound", { rolls: { initiative: [5, 10, 15] } });
    const ahead = table.tracker;
    await table.turn("previousRound");
    await table.turn("nextRound");
    expect(table.tracker).toEqual(ahead);
  });
});

test("an order that the GM chooses holds at once, and skips nobody", async () => {
  const table = await begun([ego("Ash", { brawl: 70 }), ego("Bo", { side: "players" })]);
  table.encounter.system.order = "sides";
  await table.review();
  expect(table.tracker).toMatchObject({ round: 1, order: ["Bo", "Ash"], current: "Bo" });
});

describe("a fighter with two rows", () => {
  async function twice(fighters, initiative) {
    const table = await tableOf(fighters);
    table.encounter.rows.push({ id: "Again", key: "Ash", hidden: false });
    await table.turn("start", { rolls: initiative && { initiative } });
    return table;
  }
  const miss = { rolls: { strike: 99 } };

  test("has one action a round", async () => {
    const table = await twice(EGOS);
    await table.attack("Ash", "Bo", miss);
    expect(await nextTurns(table, 1)).toEqual(["Bo"]);
  });

  test("has one set of attacks a melee", async () => {
    const table = await twice(CHARACTERS.slice(0, 2), [15, 10, 5]);
    await nextTurns(table, 3);
    await table.turn("nextTurn", { rolls: { initiative: [15, 10, 5] } });
    expect(table.tracker.round).toBe(2);
  });

  test("gains no action from losing the row that acted", async () => {
    const table = await twice(EGOS);
    await table.attack("Ash", "Bo", miss);
    await remove(table, "Ash");
    await expect(table.attack("Ash", "Bo")).rejects.toMatchObject({ problem: { key: "alreadyActed" } });
  });

  test("shows as having acted on a row that joins afterwards", async () => {
    const table = await begun(EGOS);
    await table.attack("Ash", "Bo", miss);
    table.encounter.rows.push({ id: "Again", key: "Ash", hidden: false });
    await table.review();
    expect(turnStateOf(table.world, table.encounter, "Again", table.actor("Ash").fighter()).acted).toBe(true);
  });

  test("is given its action back through either row", async () => {
    const table = await twice(EGOS);
    await table.attack("Ash", "Bo", miss);
    await changeLineup(table, "refund", "Again");
    await expect(table.attack("Ash", "Bo", miss)).resolves.toBeDefined();
  });
});

describe("the initiative that other trackers show", () => {
  const shown = (table) => Object.fromEntries(publicInitiative(table.world, table.encounter));

  test("counts places down while an NPC's precedence is secret", async () => {
    expect(shown(await begun(EGOS))).toEqual({ Ash: 4, Bo: 3, Cy: 2, Di: 1 });
  });

  test("is the precedence once that is revealed", async () => {
    const table = await begun(EGOS, undefined, { settings: { revealArmour: true } });
    expect(shown(table)).toEqual({ Ash: 1750, Bo: 1500, Cy: 1250, Di: 1000 });
  });

  test("breaks a tie without the bonus that decided it", async () => {
    const table = await begun([character("Ash"), character("Bo", { bonuses: { initiative: 7 } })], [15, 8]);
    expect(shown(table)).toEqual({ Bo: 15, Ash: 14.99 });
  });

  test("puts one who has delayed last", async () => {
    const table = await begun(CHARACTERS, [15, 10, 5]);
    await table.turn("delay");
    expect(shown(table)).toEqual({ Bo: 10, Cy: 5, Ash: 4.99 });
  });
});
