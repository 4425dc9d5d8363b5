import { describe, expect, it } from "vitest";
import { character, ego, persona, PISTOL, shotAtEgo, tableOf } from "../play/table.js";
import { notesOf, useWords, viewAt } from "./reading.js";

useWords();

const GUN = { ...PISTOL, rate: 3 };
const BOMB = { name: "Bomb", type: "weapon", system: { kind: "powered", damage: "1d20", area: true } };
const PLAYERS = { side: "players", weapons: [GUN] };
const leadOf = ({ headline }) => Object.values(headline.contest).join(" ").trim();

/** What a GM and then a player read first on the card of one shot. */
async function leads(attacker, target, rolls) {
  const table = await tableOf([attacker, target]);
  const card = await table.attack(attacker.name, target.name, { weapon: "Pistol", rolls });
  return ["Gamemaster", "Player 1"].map((name) => leadOf(viewAt(table, card, name).rows[0]));
}

describe("a card leads with", () => {
  const [VERA, ASH] = [ego("Vera", { ...PLAYERS, eye: 70 }), character("Ash", PLAYERS)];

  it("the total against the AR, which is an NPC's secret", async () => {
    const read = await leads(ego("Vera", { ...PLAYERS, eye: 70 }), persona("Bot", { ar: 640 }), {
      strike: 583,
      damage: 1,
    });
    expect(read).toEqual(["783 against 640", "783 against ?"]);
  });

  it("the bare die of an NPC whose bonus is secret", async () => {
    const thug = ego("Thug", { weapons: [GUN], eye: 70 });
    const read = await leads(thug, persona("Okra", { ...PLAYERS, ar: 640 }), { strike: 100 });
    expect(read).toEqual(["300 against 640", "100+? against 640"]);
  });

  it("the die against the to-hit", async () => {
    expect(await leads(VERA, ego("Thug"), shotAtEgo(1))).toEqual(["10 against 70%", "10 against 70%"]);
  });

  it.each([
    ["the dodge that beat a d100", VERA, ego("Thug"), { strike: 40, defence: 12 }, "40 against dodge 12"],
    ["the dodge that beat a d20", ASH, character("Thug"), { strike: 9, defence: 15 }, "9 against dodge 15"],
    ["a fumble", ASH, character("Thug"), { strike: 1 }, "1 on a natural 1"],
  ])("%s", async (_, attacker, target, rolls, lead) => {
    expect((await leads(attacker, target, rolls))[0]).toBe(lead);
  });
});

describe("the attacker's picture", () => {
  async function pictures(change) {
    const table = await tableOf([ego("Vera", PLAYERS), ego("Spy", { weapons: [PISTOL] })]);
    const spy = Object.assign(table.actor("Spy"), { portrait: "spy.webp", img: "waiter.webp" });
    change?.(spy);
    const card = await table.attack("Spy", "Vera", { rolls: { strike: 99 } });
    // Dropping a disguise later tells nothing of who it was on the earlier card.
    spy.img = "spy.webp";
    return ["Gamemaster", "Player 1"].map((name) => viewAt(table, card, name).portrait);
  }

  it.each([
    ["is to a player what an NPC's token showed", undefined, "waiter.webp"],
    ["is none of a hidden NPC", (spy) => (spy.hidden = true), ""],
    ["is none of an NPC with no token", (spy) => (spy.img = ""), ""],
    ["is the sheet's to an observer", (spy) => spy.observers.push("Player 1"), "spy.webp"],
  ])("%s", async (_, change, seen) => {
    expect(await pictures(change)).toEqual(["spy.webp", seen]);
  });
});

describe("a volley", () => {
  const crowd = () => tableOf([ego("Vera", PLAYERS), ego("Thug", { guts: 40 }), ego("Goon"), ego("Lurker")]);
  const BURST = { weapon: "Pistol", shots: 3, rolls: { strike: [10, 99, 10], defence: [90, 90], damage: [7, 4] } };

  it("at one target numbers its shots, and totals them", async () => {
    const table = await crowd();
    const { target, rows, total } = viewAt(table, await table.attack("Vera", "Thug", BURST));
    expect(target.name).toBe("Thug");
    expect(rows.map(({ line, headline }) => [line.number, headline.text, headline.points])).toEqual([
      [1, "Hit", 7],
      [2, "Miss", null],
      [3, "Hit", 4],
    ]);
    expect([total.text, total.amount, ...notesOf(total), total.notes[0].aside]).toEqual([
      "2 of 3 hit",
      "11 damage",
      "−11 Guts",
      "Ammunition: 3 left.",
      "40 → 29",
    ]);
  });

  it("follows an overruled shot in its total", async () => {
    const table = await crowd();
    const card = await table.attack("Vera", "Thug", BURST);
    await table.overrule(card, { kind: "factor", factor: 2 }, { part: 2 });
    expect(viewAt(table, card).total.amount).toBe("15 damage");
  });

  it("leaves a hidden target out of a player's count and total", async () => {
    const table = await crowd();
    table.actor("Lurker").hidden = true;
    table.actor("Vera").give(BOMB);
    const rolls = { strike: [10, 10, 10], defence: [90, 90, 90], damage: 4 };
    const card = await table.attack("Vera", ["Thug", "Lurker", "Goon"], { weapon: "Bomb", rolls });
    const totals = ["Gamemaster", "Player 1"].map((name) => viewAt(table, card, name).total);
    expect(totals).toMatchObject([
      { text: "3 of 3 hit", amount: "12 damage" },
      { text: "2 of 2 hit", amount: "8 damage" },
    ]);
  });
});

it.each([
  ["arm", { location: 33 }, "Arm wound. With that arm: −4 to strike, parry and PS; skills −40."],
  ["brain", { location: 2, wound: 1 }, "Concussed for 16 melees"],
  ["eye", { location: 2, wound: 61 }, "Blind for 4 seconds"],
])("a wound of 4 to the %s gives its figures", async (_, where, said) => {
  const table = await tableOf([ego("Vera", PLAYERS), character("Kit", { hp: 40, sdc: 0 })], { seed: 1 });
  const rolls = { strike: 12, defence: 1, damage: 4, deep: 1, ...where };
  const card = await table.attack("Vera", "Kit", { weapon: "Pistol", rolls });
  expect(notesOf(viewAt(table, card).rows[0]).join(" ")).toContain(said);
});

it.each([
  [ego, "arm", "leftArm", "With that arm: −20% to hit, −4 PS"],
  [ego, "leg", "leftLeg", "−20% to dodge, −4 Spd."],
  [persona, "hand", "leftHand", "With that hand: −200 to attack rolls, −4 PS"],
  [persona, "leg", "leftLeg", "Leg wound. −4 to Spd."],
])("a wound's penalty is in its victim's own points: %#", async (make, kind, location, said) => {
  const table = await tableOf([make("Kit")], { options: { painful: true } });
  const card = await table.gmAction("Kit", { name: "wound", kind, location, damage: 4, id: null, treated: false });
  expect(notesOf(viewAt(table, card).rows[0]).join(" ")).toContain(said);
});
