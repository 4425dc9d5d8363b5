import { describe, expect, it } from "vitest";
import { listLines } from "../../../src/play/actions/listed-lines.ts";
import { Draft } from "../../../src/play/draft/draft.ts";
import { notesOf, stepOf, useWords, viewAt, wordsOf } from "../cards/reading.js";
import { changeDie, everyone, expectReplayed, turnState } from "./going-back.js";
import { character, ego, persona, PISTOL, shotAtEgo, tableOf } from "./table.js";

useWords();

const BURST = { name: "Burst", ammo: 3, rounds: "1d3", rate: 2 };
const RIFLE = { name: "Rifle", kind: "powered", damage: "1d6", ammo: 7, modes: [BURST] };
const STUN = { save: "body", condition: "stunned", seconds: "1d4x2" };
const STUNNER = { name: "Stunner", kind: "powered", damage: "0", effects: [STUN] };
const HITS = { strike: 10, defence: 90 };
const ASKING = { settings: { automation: "ask" } };

const duel = (weapon, how) =>
  tableOf([ego("Vera", { side: "players", weapons: [weapon] }), ego("Thug", { guts: 40 })], how);
const given = (table, name) =>
  table
    .actor(name)
    .fighter()
    .given.map((each) => each.name);
const itemOf = (table, owner, name) =>
  table
    .actor(owner)
    .items()
    .find((item) => item.name === name).system;
const questions = (table, card) => table.card(card).parts.map(({ question }) => question);
const stepsOf = (table) => table.export().steps.map((step) => Object.keys(step)[0]);

async function expectUndoneAndRedone(table, card, before) {
  const after = everyone(table);
  await table.undo(card);
  expect(everyone(table)).toEqual(before);
  await table.redo(card);
  expect(everyone(table)).toEqual(after);
  expectReplayed(table);
}

describe("a mode", () => {
  it("has its own rate, ammunition and rounds, and is undone, redone and replayed", async () => {
    const table = await duel(RIFLE);
    const before = everyone(table);
    const rolls = { strike: [10, 99], defence: 90, rounds: 2, damage: [3, 4] };
    const card = await table.attack("Vera", "Thug", { use: { mode: "Burst" }, shots: 2, rolls });
    expect([table.fighter("Thug").guts, itemOf(table, "Vera", "Rifle").ammo.value]).toEqual([33, 1]);
    expect(viewAt(table, card).title.details).toEqual(["Rifle", "Burst"]);
    expect(stepsOf(table)).toEqual(["attack", "attack"]);
    await expectUndoneAndRedone(table, card, before);
  });

  it("rolls its damage again when the GM changes its rounds", async () => {
    const table = await duel(RIFLE);
    const card = await table.attack("Vera", "Thug", {
      use: { mode: "Burst" },
      rolls: { ...HITS, rounds: 1, damage: 3 },
    });
    await changeDie(table, card, "rounds", 3, { rolls: { damage: [5, 6] } });
    expect([table.fighter("Thug").guts, itemOf(table, "Vera", "Rifle").ammo.value]).toEqual([26, 4]);
  });

  it.each([
    ["a name that the weapon lacks", "Spray", {}, 'Rifle has no mode called "Spray". It has: Burst.'],
    [
      "rounds that cannot be read",
      "Burst",
      { rounds: "lots" },
      "Edit the rounds of Rifle, Burst. “lots” is not a formula",
    ],
    ["too many rounds", "Burst", { rounds: "2d100" }, "could come to more than 100"],
    ["too little ammunition", "Burst", { ammo: 8 }, "Burst takes 8 ammunition, and Rifle has 7 left"],
  ])("is refused for %s, and nothing is spent", async (_, mode, edit, message) => {
    const table = await duel(RIFLE);
    await table.turn("start");
    Object.assign(itemOf(table, "Vera", "Rifle").modes[0], edit);
    await expect(table.attack("Vera", "Thug", { use: { mode } })).rejects.toThrow(message);
    expect([itemOf(table, "Vera", "Rifle").ammo.value, turnState(table, "Vera").acted]).toEqual([7, false]);
  });

  const costing = (actions) => ({ ...PISTOL, modes: [{ name: "Slow", actions }] });
  const SLOW = { use: { mode: "Slow" }, rolls: { strike: 100 } };

  it("that costs two actions takes the next turn too, until it is undone", async () => {
    const table = await duel(costing(2));
    await table.turn("start");
    const card = await table.attack("Vera", "Thug", SLOW);
    await table.turn("nextRound");
    expect(turnState(table, "Vera").acted).toBe(true);
    await table.undo(card);
    expect(turnState(table, "Vera").acted).toBe(false);
    await table.redo(card);
    expect(turnState(table, "Vera").acted).toBe(true);
  });

  it("that costs nothing leaves the action, also when it is redone", async () => {
    const table = await duel(costing(0));
    await table.turn("start");
    const card = await table.attack("Vera", "Thug", SLOW);
    await table.undo(card);
    await table.redo(card);
    expect(turnState(table, "Vera").acted).toBe(false);
  });

  it("takes as many of the melee's attacks under initiative, and needs them", async () => {
    const table = await tableOf([character("Ash", { weapons: [costing(3)] }), character("Kit")]);
    await table.turn("start", { rolls: { initiative: [15, 5] } });
    const missing = { ...SLOW, rolls: { strike: 1 } };
    await table.attack("Ash", "Kit", missing);
    expect(turnState(table, "Ash").attacksLeft).toBe(1);
    await table.turn("nextTurn");
    await table.turn("nextTurn");
    await expect(table.attack("Ash", "Kit", missing)).rejects.toThrow("That takes 3 attacks, and Ash has 1 left");
  });
});

describe("a weapon's effect", () => {
  it("heads the card in place of no damage, and follows an overruled save", async () => {
    const table = await duel(STUNNER);
    const before = everyone(table);
    const card = await table.attack("Vera", "Thug", { rolls: { ...HITS, save: 99, duration: 3 } });
    const row = () => viewAt(table, card, "Player 1").rows[0];
    expect([row().headline.text, row().headline.amount, ...notesOf(row())]).toEqual([
      "Hit",
      "Stunned",
      "Body save failed.",
    ]);
    expect(stepsOf(table)).toEqual(["attack"]);
    await expectUndoneAndRedone(table, card, before);
    await changeDie(table, card, "save", 1);
    expect([given(table, "Thug"), row().headline.amount]).toEqual([[], "Resisted"]);
  });

  it("waits for a player to roll their own save", async () => {
    const table = await tableOf([ego("Thug", { weapons: [STUNNER] }), persona("Okra", { side: "players" })], ASKING);
    const card = await table.attack("Thug", "Okra", { rolls: { strike: 990 } });
    expect(questions(table, card)).toEqual([{ kind: "roll", fighter: 1, purpose: "save", dice: [20] }]);
    await table.answer(card, { kind: "roll" }, { as: "Player 1", rolls: { save: 1, duration: 2 } });
    expect(given(table, "Okra")).toEqual(["stunned"]);
  });

  it.each([
    [{ seconds: "soon" }, "Edit effect 1 of Stunner. “soon” is not a formula"],
    [{ contest: "agility" }, "has both a save and a contest"],
    [{ condition: "Dead" }, 'gives "Dead", which only the rules can work out'],
  ])("is refused with %j", async (edit, message) => {
    const table = await duel(STUNNER);
    Object.assign(itemOf(table, "Vera", "Stunner").effects[0], edit);
    await expect(table.attack("Vera", "Thug")).rejects.toThrow(message);
  });

  it("of an ability needs a target, and does not fall on its user", async () => {
    const table = await duel(PISTOL);
    const effects = itemOf(await duel(STUNNER), "Vera", "Stunner").effects;
    table.actor("Vera").give({ name: "Daze", type: "ability", system: { use: { roll: "none", effects } } });
    await expect(table.use("Vera", "Daze")).rejects.toThrow("needs a target");
    await table.use("Vera", "Daze", "Thug", { rolls: { save: 99, duration: 1 } });
    expect(given(table, "Thug")).toEqual(["stunned"]);
  });
});

describe("a manoeuvre", () => {
  const won = (manoeuvre) => ({ weapon: "unarmed", use: { manoeuvre }, rolls: { ...HITS, contest: [20, 1] } });

  it("holds its target until an escape, which takes the action", async () => {
    const table = await duel(PISTOL);
    await table.turn("start");
    const grapple = await table.attack("Thug", "Vera", won("grapple"));
    expect(viewAt(table, grapple).rows[0].headline).toMatchObject({ text: "Grappled", amount: "" });
    const before = everyone(table);
    const card = await table.escape("Vera", { as: "Player 1", rolls: { contest: [20, 1] } });
    expect([given(table, "Vera"), turnState(table, "Vera").acted]).toEqual([[], true]);
    expect(viewAt(table, card).rows[0].headline.text).toBe("Breaks free");
    expect(stepsOf(table)).toEqual(["attack", "escape"]);
    await expectUndoneAndRedone(table, card, before);
    await changeDie(table, card, "contest", 1);
    expect(given(table, "Vera")).toEqual(["held"]);
  });

  it("cannot be escaped by one who is not held, and a hold given by hand needs its holder named", async () => {
    const table = await duel(PISTOL);
    await expect(table.escape("Vera")).rejects.toThrow("Vera is not held.");
    await table.gmAction("Vera", { name: "give", condition: "held", seconds: null });
    await expect(table.escape("Vera")).rejects.toThrow("Nothing says who holds Vera");
    await table.escape("Vera", { from: "Thug", rolls: { contest: [20, 1] } });
    expect(given(table, "Vera")).toEqual([]);
  });

  it("disarms, and gives the weapon back when it is undone or its contest is overruled", async () => {
    const table = await duel(PISTOL);
    const before = everyone(table);
    const card = await table.attack("Thug", "Vera", won("disarm"));
    expect(itemOf(table, "Vera", "Pistol").slot).toBe("inventory");
    expect(notesOf(viewAt(table, card).rows[0])).toContain("Drops Pistol.");
    await expectUndoneAndRedone(table, card, before);
    await changeDie(table, card, "contest", 1);
    expect(itemOf(table, "Vera", "Pistol").slot).toBe("wielded");
    expectReplayed(table);
  });

  it("is refused with a gun", async () => {
    const table = await duel(PISTOL);
    await expect(table.attack("Vera", "Thug", { use: { manoeuvre: "trip" } })).rejects.toThrow("needs a melee weapon");
  });
});

describe("paired weapons", () => {
  const weapons = [
    { name: "Sword", damage: "1d8" },
    { name: "Dagger", damage: "1d4", hand: "left" },
    { name: "Pike", damage: "2d6", hand: "both" },
  ];
  const fight = (paired, how) =>
    tableOf([character("Ash", { paired, weapons }), character("Kit", { side: "players" })], how);
  const BOTH = { use: { second: "Dagger" } };

  it("strike in one action, and the defender parries one and dodges the other", async () => {
    const table = await fight(true);
    await table.turn("start", { rolls: { initiative: [15, 5] } });
    const card = await table.attack("Ash", "Kit", { ...BOTH, rolls: { strike: [10, 10], defence: [19, 19] } });
    expect(viewAt(table, card).rows.map(({ headline }) => headline.text)).toEqual(["Parried", "Dodged"]);
    expect(["Ash", "Kit"].map((name) => turnState(table, name).attacksLeft)).toEqual([3, 3]);
    expect(table.export().steps.map(({ weapon }) => weapon)).toEqual(["Sword", "Dagger"]);
  });

  it("no longer offer a parry once the defender has chosen one", async () => {
    const table = await fight(true, ASKING);
    const card = await table.attack("Ash", "Kit", { ...BOTH, rolls: { strike: [10, 10] } });
    await table.answer(
      card,
      { kind: "defence", defence: "parry", rollWithBlow: false },
      { part: 1, rolls: { defence: 19 } },
    );
    expect(questions(table, card)[0].choices).toEqual(["dodge", "none"]);
  });

  it.each([
    [false, "Dagger"],
    [true, "Pike"],
    [true, "Sword"],
  ])("are refused where paired is %s and the second is the %s", async (paired, second) => {
    await expect((await fight(paired)).attack("Ash", "Kit", { use: { second } })).rejects.toThrow("cannot strike with");
  });
});

describe("a defender", () => {
  it("with an automatic dodge spends no attack on it", async () => {
    const table = await tableOf([character("Ash", { weapons: [PISTOL] }), character("Kit", { autoDodge: true })]);
    await table.turn("start", { rolls: { initiative: [15, 5] } });
    await table.attack("Ash", "Kit", { rolls: { strike: 10, defence: 19 } });
    expect(turnState(table, "Kit").attacksLeft).toBe(4);
  });

  it("adds a modifier in answering, which the export keeps", async () => {
    const table = await tableOf([ego("Thug", { weapons: [PISTOL] }), ego("Vera", { side: "players" })], ASKING);
    const card = await table.attack("Thug", "Vera", { rolls: { strike: 30 } });
    const reply = { kind: "defence", defence: "dodge", rollWithBlow: false, modifier: 20 };
    await table.answer(card, reply, { as: "Player 1", rolls: { defence: 40 } });
    expect(viewAt(table, card).rows[0].headline.text).toBe("Dodged");
    expect(table.export().steps).toMatchObject([{ defenceModifier: 20 }]);
  });
});

describe("lines", () => {
  const CLOAK = { name: "Cloak", type: "gear", system: { modifiers: [{ key: "combat.defence", amount: 137 }] } };

  async function cloaked() {
    const table = await tableOf([
      persona("Okra", { side: "players", weapons: [{ ...PISTOL, range: 10 }] }),
      persona("Spy"),
    ]);
    table.actor("Spy").give(CLOAK);
    await table.gmAction("Spy", { name: "give", condition: "prone", seconds: null });
    return table;
  }

  function listed(table, as, stated) {
    const sender = { draft: new Draft(table.world, table.progress), user: table.user(as), request: { force: false } };
    const aimed = { attacker: "Okra", target: "Spy", weapon: table.actor("Okra").fighter().weapons[0] };
    return listLines(sender, aimed, stated).lines.map(({ id, amount, on, counts }) => [id, amount, on, counts]);
  }

  it("are listed with those that are off, outweighed or in the way", async () => {
    expect(
      listed(await cloaked(), "Gamemaster", { distance: 11, cover: 50, concealment: 90, ignore: ["exposed:prone"] }),
    ).toEqual([
      ["distance", null, true, true],
      ["cover", -125, true, true],
      ["exposed:prone", -80, false, false],
      ["combat.defence:Cloak", -137, true, true],
      ["concealment", -80, true, false],
    ]);
  });

  it("tell a player nothing of an NPC's gear, in the dialog or on the card", async () => {
    const table = await cloaked();
    expect(listed(table, "Player 1", {})).toEqual([["exposed:prone", -80, true, true]]);
    const card = await table.attack("Okra", "Spy", { rolls: { strike: 200 } });
    const [open, secret] = ["Gamemaster", "Player 1"].map((user) => viewAt(table, card, user).rows[0]);
    expect(stepOf(open, "Strike")).toContain("− 80 Prone − 137 Cloak");
    expect(wordsOf(secret)).not.toMatch(/Cloak|137/);
    expect(Number(secret.headline.contest.roll)).toBe(Number(open.headline.contest.roll.replace("−", "-")) + 137);
  });

  it("that were switched off are named on the card", async () => {
    const table = await duel(PISTOL);
    const card = await table.attack("Vera", "Thug", { use: { cover: 50, ignore: ["cover"] }, rolls: shotAtEgo(1) });
    expect(viewAt(table, card).title.details).toEqual(["Pistol", "without cover"]);
  });
});
