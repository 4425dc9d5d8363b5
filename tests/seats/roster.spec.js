import { button } from "../support/cards.js";
import { emptyWorld, expect, test } from "../support/index.js";
import { directoryButton, rosterRows, rosterText } from "../support/start.js";

test.use({ panels: ["actors"] });

async function startRoster(table, settings = {}) {
  await table.start({ world: emptyWorld({ settings: { "fracas.welcomed": true, ...settings } }), prefix: "vtt" });
  const gm = await table.seat();
  await directoryButton(gm, "Roster").click();
  return gm.locator("#fracas-roster");
}

const actors = (table) =>
  table
    .snapshot()
    .actors.map(({ name, system, items }) => [
      name,
      system.side,
      system.attributes.meat,
      system.guts.max,
      ...items.map((item) => `${item.name} ${item.system.damage}`),
    ]);

test("a stat line makes an actor, and a ruleset that the world does not play is a row's problem", async ({ table }) => {
  const roster = await startRoster(table, { "fracas.playsExp": false });
  await rosterText(roster).fill("Thug: Meat 45, Brawl 70, Guts 30, Knife +4\nRat: DEX 12, HPS 9");
  await expect(rosterRows(roster).last()).toContainText("does not offer EXP");
  await roster.getByLabel("Leave out rows with problems").check();
  await button(roster, "Create fighters").click();
  await expect(roster).toHaveCount(0);
  expect(actors(table)).toEqual([["Thug", "referee", 45, 30, "Knife +4"]]);
  expect(table.snapshot().combats).toEqual([]);
});

test("a compendium's weapon shows in the preview, and comes with its ammunition", async ({ table }) => {
  const roster = await startRoster(table);
  await rosterText(roster).fill("Gunsel: Meat 80, Armour 2, Revolver 2d8+2");
  await expect(rosterRows(roster)).toContainText([
    /armour 2.*Revolver 2d8\+2 \(powered, ammo 6, range 24 m, decay 30\)/s,
  ]);
  await button(roster, "Create fighters").click();
  await expect(roster).toHaveCount(0);
  expect(table.snapshot().actors[0].items).toMatchObject([
    { name: "Revolver", system: { kind: "powered", ammo: { value: 6, max: 6 }, reloadsFrom: "Pistol rounds" } },
    { name: "Pistol rounds" },
  ]);
});

test("a number that no sheet can hold is a problem of its row, and players' tokens are friendly", async ({ table }) => {
  const roster = await startRoster(table);
  const lines = [
    "name,type,side,level,weapon,rate",
    "Ada,persona,players,1,Gun,10",
    "Bo,persona,,0,,",
    "Cy,ego,,,Gun,30",
  ];
  await rosterText(roster).fill(lines.join("\n"));
  await expect(rosterRows(roster)).toContainText([
    "Ada",
    "level: a sheet holds at least 1, not 0",
    "Gun: rate: a sheet holds at most 10, not 30",
  ]);
  await rosterText(roster).fill([...lines.slice(0, 2), "Di,ego,referee,,,"].join("\n"));
  await expect(roster.getByRole("status")).toHaveText("2 ready");
  await button(roster, "Create fighters").click();
  await expect
    .poll(() => table.snapshot().actors.map(({ prototypeToken }) => prototypeToken.disposition))
    .toEqual([1, -1]);
});
