import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { fightFrom } from "../../../src/files/read-fight.ts";
import { replay } from "../../../src/files/replay.ts";
import { tableOf } from "./table.js";

const PLAYER = { as: "Player 1" };
const defence = (kind) => ({ kind: "defence", defence: kind, rollWithBlow: false });
const endOf = (file) => ({ ...replay(fightFrom(file)).fighters });
const eventOf = (table, card, type) => table.card(card).parts[0].events.find((event) => event.type === type);

/** Each reference fight as its users would play it, asking the players. Gives the cards that a test looks at. */
const PLAYS = {
  async "pulp-nutsoid"(table) {
    await table.turn("start");
    await table.harm("A", 63, { pool: "mojo", rolls: { neurosis: 2 } });
    await table.harm("B", 60, { pool: "mojo", rolls: { neurosis: 1 } });
    await table.passTime(60);
    await table.gmAction("A", { name: "rest" });
    for (const name of ["intervene", "rest"]) await table.gmAction("B", { name });
  },

  async "painful-shock"(table) {
    await shock(table);
    for (const coma of [50, 12]) await table.turn("nextRound", { rolls: { coma, initiative: [3, 4] } });
  },

  async "mixed-three-ways"(table) {
    await table.turn("start");
    const converted = await table.attack("Ego", "Merc", { ...PLAYER, rolls: { strike: 499 } });
    await table.attack("Merc", "Ego", { rolls: { strike: 71 } });
    await table.attack("Ash", "Merc", { rolls: { strike: 500, damage: 2 } });
    await table.turn("nextRound");
    await table.attack("Ego", "Merc", { ...PLAYER, rolls: { strike: 500, damage: 7 } });
    const dodged = await table.attack("Merc", "Ego", { rolls: { strike: 70 } });
    await table.answer(dodged, defence("dodge"), { ...PLAYER, rolls: { defence: 71, damage: 6 } });
    await table.turn("nextRound");
    await table.attack("Ego", "Ash", { ...PLAYER, rolls: { strike: 8, defence: 12 } });
    await table.turn("nextRound");
    const rolls = { strike: 8, defence: 11, damage: 6, location: 50, deep: 11, pain: 2 };
    await table.attack("Ego", "Ash", { ...PLAYER, rolls });
    return { converted, dodged };
  },
};

/** Kit is the player's, takes the shot, and rolls the pain save. */
async function shock(table) {
  [table.actor("Ash").owners, table.actor("Kit").owners] = [[], ["Player 1"]];
  await table.turn("start", { rolls: { initiative: [15, 5] } });
  const card = await table.attack("Ash", "Kit", { rolls: { strike: 9 } });
  await table.answer(card, defence("none"), {
    ...PLAYER,
    rolls: { damage: [6, 6, 6], location: 20, deep: 5, wound: 90 },
  });
  await table.answer(card, { kind: "roll" }, { ...PLAYER, rolls: { pain: 3 } });
}

async function sitDown(name) {
  const file = JSON.parse(readFileSync(new URL(`../../cases/${name}.json`, import.meta.url), "utf8"));
  const table = await tableOf(file.fighters, { options: file.options, settings: { automation: "ask" } });
  return { file, table };
}

describe.each(Object.keys(PLAYS))("%s, played at the table,", (name) => {
  async function played() {
    const { file, table } = await sitDown(name);
    await PLAYS[name](table);
    return { file, table };
  }

  test("ends as its replay does", async () => {
    const { file, table } = await played();
    expect(Object.fromEntries(file.fighters.map((each) => [each.name, table.fighter(each.name)]))).toEqual(endOf(file));
  });

  test("exports a fight with the same end, and no edit to get there", async () => {
    const { file, table } = await played();
    expect(endOf(table.export())).toEqual(endOf(file));
    expect(table.export().steps.filter(({ why }) => why === "edit")).toEqual([]);
  });
});

test("each of the GM's actions in pulp-nutsoid makes one card", async () => {
  const { table } = await sitDown("pulp-nutsoid");
  await PLAYS["pulp-nutsoid"](table);
  expect(table.world.cards.size).toBe(6);
});

test("a pain save that fails by 12 puts its fighter in shock", async () => {
  const { table } = await sitDown("painful-shock");
  await shock(table);
  expect(table.fighter("Kit").conditions).toEqual(["shock"]);
});

test("a fighter in shock cannot attack", async () => {
  const { table } = await sitDown("painful-shock");
  await shock(table);
  await expect(table.attack("Kit", "Ash", PLAYER)).rejects.toThrow("Kit is down");
});

test("an ego, a persona and a character go by precedence", async () => {
  expect((await sitDown("mixed-three-ways")).table.tracker.order).toEqual(["Ego", "Merc", "Ash"]);
});

test("a card between rulesets holds the edge that was brought across", async () => {
  const { table } = await sitDown("mixed-three-ways");
  const { converted } = await PLAYS["mixed-three-ways"](table);
  expect(eventOf(table, converted, "strike").conversion.edge).toBe(20);
});

test("a failed dodge between rulesets takes the damage as rolled", async () => {
  const { table } = await sitDown("mixed-three-ways");
  const { dodged } = await PLAYS["mixed-three-ways"](table);
  expect(eventOf(table, dodged, "damage").total).toBe(6);
});
