import { describe, expect, it } from "vitest";
import { fightFrom } from "../../../src/files/read-fight.ts";
import { replay } from "../../../src/files/replay.ts";
import { ego, persona, PISTOL, shotAtEgo, tableOf } from "./table.js";

const bullets = (quantity, system) => ({ name: "Bullets", type: "gear", system: { quantity, ...system } });

async function armed() {
  const table = await tableOf([
    ego("Vera", { side: "players" }),
    ego("Thug", { weapons: [{ ...PISTOL, toHit: 10 }] }),
    ego("Boss", { weapons: [{ ...PISTOL, toHit: 10 }] }),
    persona("Ash", { side: "players" }),
  ]);
  table.actor("Ash").owners = ["Player 2"];
  table.actor("Thug").give(bullets(10));
  const give = (from, to, item, count, how) => table.request({ kind: "give", from, to, items: [{ item, count }] }, how);
  const things = (who) =>
    table
      .actor(who)
      .items()
      .map(({ name, system }) => `${system.quantity} ${name} ${system.slot}`)
      .sort();
  return { table, give, things };
}

describe("handing an item over", () => {
  it("moves it into the inventory, and undo puts it back as it was", async () => {
    const { table, give, things } = await armed();
    const before = table.actor("Thug").item("Pistol");
    const id = await give("Thug", "Vera", "Pistol", 1);
    expect([things("Thug"), things("Vera")]).toEqual([["10 Bullets equipped"], ["1 Pistol inventory"]]);
    await table.undo(id);
    expect([table.actor("Thug").item("Pistol"), things("Vera")]).toEqual([before, []]);
    await table.redo(id);
    expect([things("Thug"), things("Vera")]).toEqual([["10 Bullets equipped"], ["1 Pistol inventory"]]);
  });

  it("splits a stack, and merges it with its like", async () => {
    const { table, give, things } = await armed();
    await give("Thug", "Vera", "Bullets", 4);
    const id = await give("Thug", "Vera", "Bullets", 6);
    expect([things("Thug"), things("Vera")]).toEqual([["1 Pistol wielded"], ["10 Bullets inventory"]]);
    await table.undo(id);
    expect([things("Thug")[1], things("Vera")]).toEqual(["6 Bullets equipped", ["4 Bullets inventory"]]);
  });

  it("merges with a stack that still names another ruleset than its owner's", async () => {
    const { table, give, things } = await armed();
    table.actor("Ash").give(bullets(1, { ruleset: "pulp" }));
    await give("Thug", "Ash", "Bullets", 3);
    expect(things("Ash")).toContain("4 Bullets equipped");
  });

  it("fills an empty stack, which undo leaves in place", async () => {
    const { table, give, things } = await armed();
    table.actor("Vera").give(bullets(0));
    const id = await give("Thug", "Vera", "Bullets", 3);
    expect(things("Vera")).toEqual(["3 Bullets equipped"]);
    await table.undo(id);
    expect(things("Vera")).toEqual(["0 Bullets equipped"]);
  });

  it("keeps apart what only shares a name, and guns that each hold their own shots", async () => {
    const { table, give, things } = await armed();
    table.actor("Vera").give(bullets(2, { description: "Silver" }));
    await give("Thug", "Vera", "Bullets", 3);
    for (const from of ["Thug", "Boss"]) await give(from, "Vera", "Pistol", 1);
    expect(things("Vera")).toEqual([
      "1 Pistol inventory",
      "1 Pistol inventory",
      "2 Bullets equipped",
      "3 Bullets inventory",
    ]);
  });

  it("turns a weapon's modifier into the receiver's points", async () => {
    const { table, give } = await armed();
    await give("Thug", "Ash", "Pistol", 1);
    expect(table.actor("Ash").items().at(-1).system).toMatchObject({ ruleset: "exp", toHit: 100 });
  });

  it("is not undone once the receiver has used some up", async () => {
    const { table, give, things } = await armed();
    const id = await give("Thug", "Vera", "Bullets", 4);
    table.actor("Vera").items()[0].system.quantity = 3;
    await expect(table.undo(id)).rejects.toThrow("Vera does not have 4 × Bullets");
    expect(things("Thug")).toContain("6 Bullets equipped");
  });

  it.each([
    ["more than there are", ["Thug", "Vera", "Bullets", 11], "Thug does not have 11 × Bullets"],
    ["an item that has gone", ["Thug", "Vera", "Rope", 1], "no longer on the sheet"],
    ["a fighter's own item", ["Thug", "Thug", "Bullets", 1], "has that already"],
    ["a player's taking from an NPC", ["Thug", "Vera", "Bullets", 1, { as: "Player 1" }], "Thug is not your fighter"],
    ["a player's giving to an NPC", ["Vera", "Thug", "Bullets", 1, { as: "Player 1" }], "Thug is not your fighter"],
  ])("refuses %s", async (_, request, reason) => {
    const { table, give, things } = await armed();
    table.actor("Vera").give(bullets(2));
    await expect(give(...request)).rejects.toThrow(reason);
    expect([things("Thug")[1], things("Vera")]).toEqual(["10 Bullets equipped", ["2 Bullets equipped"]]);
  });

  it("takes a player's action in a fight, which undo gives back", async () => {
    const { table, give } = await armed();
    table.actor("Vera").give(bullets(2));
    await table.turn("start");
    const pass = () => give("Vera", "Ash", "Bullets", 1, { as: "Player 1" });
    const id = await pass();
    await expect(pass()).rejects.toMatchObject({ problem: { key: "alreadyActedPlayer" } });
    await table.undo(id);
    expect(table.card(await pass()).status).toBe("done");
  });

  it("tells players nothing of what passes between NPCs", async () => {
    const { table, give } = await armed();
    expect(table.card(await give("Thug", "Boss", "Bullets", 1)).mode).toBe("gm");
  });

  it("leaves a fight that replays to the same end", async () => {
    const { table, give } = await armed();
    await table.attack("Thug", "Vera", { rolls: shotAtEgo(5) });
    await give("Thug", "Vera", "Pistol", 1);
    await table.request({ kind: "move", fighter: "Vera", item: table.actor("Vera").items()[0].id, slot: "wielded" });
    await table.attack("Vera", "Thug", { rolls: shotAtEgo(7) });
    const { fighters } = replay(fightFrom(table.export()));
    for (const name of ["Vera", "Thug"]) expect({ ...fighters[name] }).toEqual(table.fighter(name));
  });
});
