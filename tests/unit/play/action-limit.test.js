import { describe, expect, test } from "vitest";
import { ego, PISTOL, shotAtEgo, tableOf } from "./table.js";

const WEAPONS = [
  { name: "Axe", damage: "+3" },
  { ...PISTOL, rate: 2 },
  { ...PISTOL, name: "Rifle", rate: 3 },
];
const FOES = ["Bo", "Cy", "Di"];
const PLAYER = { as: "Player 1" };
const misses = (count) => ({ strike: Array(count).fill(99) });
const refusal = (key) => ({ problem: { key } });

async function fight() {
  const table = await tableOf([ego("Ash", { side: "players", weapons: WEAPONS }), ...FOES.map((name) => ego(name))]);
  await table.turn("start");
  return table;
}

function struck(table, id) {
  const { fighters, parts } = table.card(id);
  return parts.map(({ fighter }) => fighters[fighter].name);
}

describe("a weapon's rate", () => {
  test("keeps a player's axe from attacking three foes in one action", async () => {
    const table = await fight();
    await expect(table.attack("Ash", FOES, PLAYER)).rejects.toThrow("Axe makes one attack in one action");
  });

  test("is shared among the targets, so that a two-shot pistol does not fire twice at each of two", async () => {
    const table = await fight();
    const attack = table.attack("Ash", ["Bo", "Cy"], { ...PLAYER, weapon: "Pistol", shots: 2 });
    await expect(attack).rejects.toThrow("Pistol makes at most 2 attacks in one action");
  });

  test("may be split unevenly", async () => {
    const table = await fight();
    const card = await table.attack("Ash", ["Bo", "Cy"], {
      ...PLAYER,
      weapon: "Rifle",
      shots: [1, 2],
      rolls: misses(3),
    });
    expect(struck(table, card)).toEqual(["Bo", "Cy", "Cy"]);
  });

  test("does not count the dead, or a target named twice", async () => {
    const table = await fight();
    await table.harm("Bo", 99);
    const card = await table.attack("Ash", ["Bo", "Cy", "Cy"], { ...PLAYER, rolls: misses(1) });
    expect(struck(table, card)).toEqual(["Cy"]);
  });

  test("does not limit how many an area weapon catches", async () => {
    const table = await fight();
    table.actor("Ash").item("Axe").system.area = true;
    expect(struck(table, await table.attack("Ash", FOES, { ...PLAYER, rolls: misses(3) }))).toEqual(FOES);
  });

  test("holds a player who claims a GM's overrule", async () => {
    const table = await fight();
    await expect(table.attack("Ash", FOES, { ...PLAYER, force: true })).rejects.toMatchObject(refusal("oneShot"));
  });

  test("lets a GM attack more targets", async () => {
    const table = await fight();
    expect(struck(table, await table.attack("Ash", FOES, { rolls: misses(3) }))).toEqual(FOES);
  });

  test("holds even a GM's shots at one target", async () => {
    const table = await fight();
    await expect(table.attack("Ash", "Bo", { weapon: "Pistol", shots: 3 })).rejects.toMatchObject(
      refusal("tooManyShots"),
    );
  });
});

describe("a second action in a turn", () => {
  async function afterOne() {
    const table = await fight();
    await table.attack("Ash", "Bo", { ...PLAYER, weapon: "Pistol", rolls: shotAtEgo(3) });
    return table;
  }

  test("is refused to a player, even one who claims a GM's overrule", async () => {
    const table = await afterOne();
    const again = table.attack("Ash", "Bo", { ...PLAYER, force: true });
    await expect(again).rejects.toMatchObject(refusal("alreadyActedPlayer"));
  });

  test("gets a GM a warning that can be overruled", async () => {
    const table = await afterOne();
    await expect(table.attack("Ash", "Bo")).rejects.toMatchObject({
      problem: { key: "alreadyActed", overrulable: true },
    });
  });

  test("goes through once the GM overrules", async () => {
    const table = await afterOne();
    await table.attack("Ash", "Bo", { weapon: "Pistol", force: true, rolls: shotAtEgo(4) });
    expect(table.fighter("Bo").guts).toBe(33);
  });
});

describe("fighters who attack together", () => {
  const THUGS = ["T1", "T2", "T3", "T4"];
  const KILL = { strike: [10, 99, 99, 99], defence: 90, damage: 20 };

  async function gang() {
    const heroes = [ego("Ann", { side: "players", guts: { value: 1, max: 10 } }), ego("Bob", { side: "players" })];
    const table = await tableOf([...heroes, ...THUGS.map((name) => ego(name, { weapons: [PISTOL] }))]);
    await table.turn("start");
    return table;
  }

  /** Deals the thugs to these targets, and gives who attacked whom. */
  async function together(table, targets, rolls) {
    const declared = { weapon: "Pistol", shots: 1, modifier: 0, aim: null, rolls: [] };
    const attacks = targets.map((target, at) => ({ ...declared, attacker: THUGS[at], targets: [target] }));
    await table.request({ kind: "attack", attacks }, { rolls });
    const cards = [...table.world.cards.values()].filter(({ action }) => action.kind === "attack");
    return cards.map(({ fighters }) => fighters.map(({ name }) => name).join(" on "));
  }

  test("turn on the living when one of two targets dies", async () => {
    const attacks = await together(await gang(), ["Ann", "Bob", "Ann", "Bob"], KILL);
    expect(attacks).toEqual(["T1 on Ann", "T2 on Bob", "T3 on Bob", "T4 on Bob"]);
  });

  test("are not refused whole because the first one's target is dead", async () => {
    const table = await gang();
    await table.harm("Ann", 99);
    expect(await together(table, ["Ann", "Bob"], misses(2))).toEqual(["T1 on Bob", "T2 on Bob"]);
  });

  test("do not turn on a target from another side than their own target's", async () => {
    const attacks = await together(await gang(), ["Ann", "T4", "Ann"], { ...KILL, strike: [10, 99] });
    expect(attacks).toEqual(["T1 on Ann", "T2 on T4"]);
  });

  test("keep their action if no target is left", async () => {
    const table = await gang();
    await together(table, ["Ann", "Ann"], { ...KILL, strike: 10 });
    expect(struck(table, await table.attack("T2", "Bob", { rolls: misses(1) }))).toEqual(["Bob"]);
  });

  test("are told if every target was dead to begin with", async () => {
    const table = await gang();
    await table.harm("Ann", 99);
    await expect(together(table, ["Ann", "Ann"])).rejects.toThrow("Ann is dead");
  });
});
