import { describe, expect, test } from "vitest";
import { askedUser } from "../../../src/play/secrecy.ts";
import { character, ego, PISTOL, shotAtEgo, shotInHeart, tableOf } from "./table.js";

const ASK = { settings: { automation: "ask" } };
const PLAYERS = { side: "players" };
const defence = (kind) => ({ kind: "defence", defence: kind, rollWithBlow: false });
const questionOf = (table, id) => table.card(id).parts[0].question;

/** Ash has hit Kit, who is Player 1's and has yet to say whether to dodge. */
async function awaitingDodge() {
  const table = await tableOf([ego("Ash", { weapons: [PISTOL] }), ego("Kit", PLAYERS)], ASK);
  return { table, id: await table.attack("Ash", "Kit", { rolls: { strike: 10 } }) };
}

describe("a defence", () => {
  test("is its owner's to choose", async () => {
    const { table, id } = await awaitingDodge();
    await table.answer(id, defence("dodge"), { as: "Player 1", rolls: { defence: 5 } });
    expect(table.card(id).parts[0].blow.outcome).toBe("defended");
  });

  test("is not another player's, even one who claims a GM's overrule", async () => {
    const { table, id } = await awaitingDodge();
    const answer = table.answer(id, defence("none"), { as: "Player 2", force: true });
    await expect(answer).rejects.toMatchObject({ problem: { key: "notYours" } });
  });

  test("may be chosen by the GM", async () => {
    const { table, id } = await awaitingDodge();
    await table.answer(id, defence("none"), { rolls: { damage: 7 } });
    expect(table.fighter("Kit").guts).toBe(33);
  });

  test("is no longer asked for once the defender is down", async () => {
    const { table } = await awaitingDodge();
    await table.harm("Kit", 41, { rolls: { damage: 3 } });
    expect(table.fighter("Kit").guts).toBe(-4);
  });
});

describe("an open attack", () => {
  test("finishes although its weapon is deleted", async () => {
    const { table, id } = await awaitingDodge();
    table.actor("Ash").belongings = [];
    await table.answer(id, defence("dodge"), { rolls: { defence: 90, damage: 6 } });
    expect(table.fighter("Kit").guts).toBe(34);
  });

  test.each(["Ash", "Kit"])("stops, and says why, when %s is deleted", async (name) => {
    const { table, id } = await awaitingDodge();
    table.world.actors.delete(name);
    await table.review();
    const { status, parts } = table.card(id);
    expect([status, parts[0].events.at(-1)]).toEqual(["done", { type: "stopped", reason: "gone" }]);
  });
});

describe("a pain save", () => {
  async function awaitingSave() {
    const table = await tableOf(
      [character("Ash", { weapons: [PISTOL] }), character("Kit", { ...PLAYERS, hp: 40 })],
      ASK,
    );
    table.actor("Kit").habits.defence = "dodge";
    table.actor("Kit").owners.push("Player 2");
    table.world.users.push({ id: "Assistant", name: "Assistant", isGM: true, active: true });
    const id = await table.attack("Ash", "Kit", { rolls: { ...shotInHeart(5), pain: [] } });
    return { table, id, asked: () => askedUser(table.world, table.card(id), questionOf(table, id)).name };
  }

  test("is asked of one of two connected owners", async () => {
    expect((await awaitingSave()).asked()).toBe("Player 1");
  });

  test("is asked of one of two GMs when no owner is connected", async () => {
    const { table, asked } = await awaitingSave();
    for (const name of ["Player 1", "Player 2"]) table.user(name).active = false;
    expect(asked()).toBe("Gamemaster");
  });

  test.each(["Player 1", "Gamemaster"])("holds the hit back until %s rolls it", async (as) => {
    const { table, id } = await awaitingSave();
    expect(table.fighter("Kit").hp).toBe(40);
    await table.answer(id, { kind: "roll" }, { as, rolls: { pain: 20 } });
    expect(table.fighter("Kit").hp).toBe(35);
  });

  test("is not rolled by a default that was taken for the defence before it", async () => {
    const table = await tableOf([ego("Ash", { weapons: [PISTOL] }), character("Kit", PLAYERS)], ASK);
    const id = await table.attack("Ash", "Kit", { rolls: { strike: 12 } });
    const defaultOfOpen = () => ({ kind: "usual", asked: JSON.stringify(questionOf(table, id)) });
    const late = defaultOfOpen();
    await table.answer(id, defence("none"), { rolls: { damage: 4, location: 20, deep: 99 } });
    await table.answer(id, late);
    expect(questionOf(table, id)).toMatchObject({ kind: "roll", purpose: "pain" });
    await table.answer(id, defaultOfOpen(), { rolls: { pain: 20 } });
    expect(table.card(id).status).toBe("done");
  });

  test("that waits sees what struck meanwhile", async () => {
    const table = await tableOf([ego("Ash", { weapons: [PISTOL] }), character("Kit", PLAYERS)], ASK);
    const id = await table.attack("Ash", "Kit", { rolls: { strike: 12 } });
    await table.answer(id, defence("none"), { rolls: { damage: 4, location: 20, deep: 99 } });
    await table.harm("Kit", 19, { pool: "sdc", rolls: { wound: 1 } });
    await table.answer(id, { kind: "roll" }, { rolls: { pain: 20 } });
    expect(table.fighter("Kit")).toMatchObject({ sdc: 0, hp: 17, wounds: ["heart"] });
  });
});

test.each([
  ["discards", false, 40],
  ["applies", true, 34],
])("under GM confirms, a hit waits until the GM %s it", async (_, apply, guts) => {
  const table = await tableOf([ego("Ash", { weapons: [PISTOL] }), ego("Kit")], { settings: { automation: "confirm" } });
  const id = await table.attack("Ash", "Kit", { rolls: shotAtEgo(6) });
  expect(table.fighter("Kit").guts).toBe(40);
  await table.answer(id, { kind: "confirm", apply });
  expect([table.fighter("Kit").guts, questionOf(table, id)]).toEqual([guts, null]);
});

test("standing answers resolve a Painful hit between players with no question", async () => {
  const club = { name: "Club", damage: "1d20" };
  const table = await tableOf([character("Ash", { ...PLAYERS, weapons: [club] }), character("Kit", PLAYERS)], ASK);
  table.actor("Ash").habits.aim = "neck";
  Object.assign(table.actor("Kit").habits, { defence: "parry", rollWithBlow: true, pain: "roll" });
  const rolls = { strike: 15, defence: 9, damage: 9, rollWithBlow: 15, location: 12, deep: 1, pain: 20 };
  await table.attack("Ash", "Kit", { rolls });
  expect(table.fighter("Kit")).toMatchObject({ hp: 16, wounds: ["neck"] });
});
