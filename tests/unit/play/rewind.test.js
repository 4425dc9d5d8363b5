import { describe, expect, test } from "vitest";
import { mayPlacePoints } from "../../../src/play/cards.ts";
import { bleedingFight, changeDie, everyone, expectReplayed, INITIATIVE, poolOfEach } from "./going-back.js";
import { turns, twoBleeding } from "./going-back.js";
import { ego, shotInHeart, tableOf } from "./table.js";

const bleeding = (...bleed) => ({ rolls: { bleed, ...INITIATIVE } });

describe("an ego who is knocked out one tick short of healing a point", () => {
  async function knockedOut() {
    const table = await tableOf([ego("Ash"), ego("Feyd")]);
    await table.turn("start");
    await table.harm("Feyd", 30);
    await turns(table, "nextRound", 9);
    await table.harm("Feyd", 11);
    return table;
  }

  test.each([1, 2, 9])("is just the same after going back %i rounds and on again", async (rounds) => {
    const table = await knockedOut();
    const before = table.actor("Feyd").fighter();
    await turns(table, "previousRound", rounds);
    await turns(table, "nextRound", rounds);
    expect([before.guts.value, table.actor("Feyd").fighter()]).toEqual([-1, before]);
  });

  test("gains nothing either if something else happens to it while the tracker is back", async () => {
    const table = await knockedOut();
    await table.turn("previousRound");
    await table.harm("Feyd", 1, { pool: "mojo" });
    await table.turn("nextRound");
    expect(table.fighter("Feyd").guts).toBe(-1);
  });
});

test("a later harm is redone in full after the healing that had no room has gone back and on again", async () => {
  const table = await tableOf([ego("Ash"), ego("Kit")]);
  await table.turn("start");
  const blow = await table.harm("Kit", 45);
  await turns(table, "nextRound", 3);
  await table.undo(blow);
  const later = await table.harm("Kit", 5);
  await table.undo(later);
  await turns(table, "previousRound", 3);
  await turns(table, "nextRound", 3);
  await table.redo(later);
  expect(table.fighter("Kit").guts).toBe(35);
});

describe("a melee's end that is gone over again", () => {
  /** Kit has bled 4 and recovered some pain. In the second melee Lu was shot and Kit treated. */
  async function secondMelee() {
    const { table } = await bleedingFight(1);
    const end = await table.turn("nextRound", bleeding(4));
    await table.attack("Ash", "Lu", { rolls: shotInHeart(5) });
    await table.gmAction("Kit", { name: "treat" });
    return { table, end };
  }

  test("sees neither the wounds nor the treatment that came after it", async () => {
    const { table } = await secondMelee();
    const before = everyone(table);
    await table.turn("previousTurn");
    await table.turn("nextRound");
    expect([poolOfEach(table, "hp"), everyone(table)]).toEqual([[20, 11, 15], before]);
  });

  test("does not see them for fighters who were harmed while the tracker was back, either", async () => {
    const { table } = await secondMelee();
    await table.turn("previousTurn");
    await table.harm(["Kit", "Lu"], 1);
    await table.turn("nextRound");
    expect(poolOfEach(table, "hp")).toEqual([20, 10, 14]);
    expectReplayed(table);
  });

  test("sees a treatment that was given while the tracker was back", async () => {
    const { table } = await twoBleeding();
    await table.turn("previousRound");
    await table.gmAction("Kit", { name: "treat" });
    await table.turn("nextRound");
    expect(poolOfEach(table, "hp")).toEqual([20, 15, 12]);
  });

  test("keeps a die that the GM changed", async () => {
    const { table, end } = await secondMelee();
    await changeDie(table, end, "bleed", 1);
    await table.turn("previousRound");
    await table.turn("nextRound");
    expect(poolOfEach(table, "hp")).toEqual([20, 14, 15]);
    expect(table.card(end).overrules).toMatchObject([{ purpose: "bleed", from: 4, to: 1 }]);
    expectReplayed(table);
  });

  test("comes out the same if its card has been deleted", async () => {
    const { table, end } = await twoBleeding();
    table.world.cards.delete(end);
    await table.turn("previousRound");
    expect(poolOfEach(table, "hp")).toEqual([20, 15, 15]);
    await table.turn("nextRound");
    expect(poolOfEach(table, "hp")).toEqual([20, 11, 12]);
  });

  test("stays undone if the GM had undone it, until it is redone", async () => {
    const { table, end } = await twoBleeding();
    await table.undo(end);
    await table.turn("previousRound");
    await table.turn("nextRound");
    expect(poolOfEach(table, "hp")).toEqual([20, 15, 15]);
    await table.redo(end);
    expect(poolOfEach(table, "hp")).toEqual([20, 11, 12]);
  });

  test("has points to place until the next melee ends, and again if that is undone", async () => {
    const { table, end } = await secondMelee();
    const mayPlace = () => mayPlacePoints(table.world, table.card(end));
    expect(mayPlace()).toBe(true);
    const passed = await table.passTime(15, { rolls: { bleed: 2 } });
    expect(mayPlace()).toBe(false);
    await table.undo(passed);
    expect(mayPlace()).toBe(true);
  });
});

describe("time that was passed on an encounter's clock", () => {
  /** Kit has bled 4 at the first melee's end, and 2 in the 15 seconds that were then passed. */
  async function passedTime() {
    const { table } = await bleedingFight();
    await table.turn("nextRound", bleeding(4));
    return { table, passed: await table.passTime(15, { rolls: { bleed: 2 } }) };
  }
  const kitAndClock = (table) => [table.fighter("Kit").hp, table.tracker.seconds];

  test("is taken back by Previous Turn, and passes again when the tracker goes on", async () => {
    const { table, passed } = await passedTime();
    await table.turn("previousTurn");
    expect(kitAndClock(table)).toEqual([15, 0]);
    await table.turn("nextRound");
    expect([...kitAndClock(table), table.card(passed).status]).toEqual([9, 30, "done"]);
    expectReplayed(table);
  });

  test("cannot be redone ahead of the tracker, and the refusal says to go on", async () => {
    const { table, passed } = await passedTime();
    await table.turn("previousTurn");
    await expect(table.redo(passed)).rejects.toThrow("Go on");
  });

  test("does not pass again if the GM had undone it, and can still be redone", async () => {
    const { table, passed } = await passedTime();
    await table.undo(passed);
    await table.turn("previousRound");
    await table.turn("nextRound");
    expect(kitAndClock(table)).toEqual([11, 15]);
    await table.redo(passed);
    expect(kitAndClock(table)).toEqual([9, 30]);
  });

  test("cannot be redone once the clock has gone on without it", async () => {
    const { table, passed } = await passedTime();
    await table.undo(passed);
    await table.turn("nextRound", bleeding(3));
    await expect(table.redo(passed)).rejects.toThrow("The clock has moved");
    expect(kitAndClock(table)).toEqual([8, 30]);
    expectReplayed(table);
  });

  test("passes later if more time is passed before it while the tracker is back", async () => {
    const { table } = await passedTime();
    await table.turn("previousRound");
    await table.passTime(15, { rolls: { bleed: 1 } });
    await table.turn("nextRound");
    expect(kitAndClock(table)).toEqual([8, 45]);
  });
});
