import { readRoster } from "../../src/files/read-roster.ts";
import { violationsInBothThemes } from "../support/axe.js";
import { button } from "../support/cards.js";
import { notifications } from "../support/face.js";
import { emptyWorld, expect, test } from "../support/index.js";
import { openRoster, rosterRows, rosterText } from "../support/start.js";
import { rowNames } from "../support/tracker.js";

const AWKWARD = `O'Neil's 3" <b>Gun</b> & Co`;
const ROWS = `name\tside\tmeat\tguts\tweapon\tdamage\n${AWKWARD}\tplayers\t45%\t30\tKnife\t+4\nLefty\t\tlots\t20\tCosh\t+3\n`;

async function seatWithRoster(table, settings = {}) {
  await table.start({ world: emptyWorld({ settings: { "fracas.welcomed": true, ...settings } }), prefix: "vtt" });
  const gm = await table.seat("Gamemaster", { noCanvas: true });
  return [gm, await openRoster(gm)];
}

async function dropFile(roster, name, bytes) {
  const dataTransfer = await roster.page().evaluateHandle(
    ([fileName, content]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(content)], fileName));
      return transfer;
    },
    [name, [...bytes]],
  );
  await roster.dispatchEvent("drop", { dataTransfer });
}

/** `scope` is "This encounter" or "All actors". Gives the downloaded bytes. */
async function exportRoster(roster, scope) {
  const [download] = await Promise.all([roster.page().waitForEvent("download"), button(roster, scope).click()]);
  return Buffer.concat(await (await download.createReadStream()).toArray());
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

test("pasted rows show their problems accessibly, are mended in place and join the fight", async ({ table }) => {
  const [gm, roster] = await seatWithRoster(table);
  await expect(rosterText(roster)).toBeFocused();
  expect(await violationsInBothThemes(gm, "#fracas-roster")).toEqual([]);
  await rosterText(roster).fill(ROWS);
  await expect(roster.getByRole("status")).toHaveText("1 ready, 1 with problems");
  await expect(rosterRows(roster)).toHaveCount(2);
  expect(await violationsInBothThemes(gm, "#fracas-roster")).toEqual([]);
  await expect(rosterRows(roster).first()).toContainText(AWKWARD);
  await expect(rosterRows(roster).last()).toContainText(/3\s+Lefty\s+meat.*"lots"/);
  await button(roster, "Create fighters").click();
  await expect(roster.getByRole("alert")).toContainText("Mend the rows");
  expect(actors(table)).toEqual([]);

  await rosterText(roster).fill(ROWS.replace("lots", "60"));
  await expect(roster.getByRole("status")).toHaveText("2 ready");
  await roster.getByLabel("Add to the encounter").check();
  await button(roster, "Create fighters").dblclick();
  await expect(rowNames(gm)).toHaveText(["Lefty", AWKWARD]);
  await expect(roster).toHaveCount(0);
  expect(actors(table)).toEqual([
    [AWKWARD, "players", 45, 30, "Knife +4"],
    ["Lefty", "referee", 60, 20, "Cosh +3"],
  ]);
});

test("an export says what it leaves out, and fixes no hand damage that the world's table gave", async ({ table }) => {
  const [gm, roster] = await seatWithRoster(table, { "fracas.handDamageTable": [{ meat: 0, damage: "1d4" }] });
  await gm.evaluate(() => Actor.create({ name: "Ada", type: "ego", items: [{ name: "Flask", type: "gear" }] }));
  expect(String(await exportRoster(roster, "All actors"))).not.toContain("handDamage");
  await expect(notifications(gm).filter({ hasText: "A roster leaves out" })).toContainText("items (1): Flask");
});

test("a file is dropped or chosen in any common encoding, and a bad one leaves the text alone", async ({ table }) => {
  const [gm, roster] = await seatWithRoster(table);
  await dropFile(roster, "gang.csv", Buffer.from("\ufeffName;Meat;Guts\r\nZoë;45;30\r\n", "utf16le"));
  await expect(rosterRows(roster)).toContainText(["Zoë"]);
  const [chooser] = await Promise.all([gm.waitForEvent("filechooser"), button(roster, "Choose a file").click()]);
  await chooser.setFiles({
    name: "gang.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("name,meat\nRené,50\n", "latin1"),
  });
  await expect(rosterRows(roster)).toContainText(["René"]);
  await dropFile(roster, "gang.xlsx", [0x50, 0x4b, 3, 4, 20, 0, 0, 0]);
  await expect(roster.getByRole("alert")).toContainText("gang.xlsx cannot be read: the file is not text");
  await openRoster(gm);
  await expect(rosterText(roster)).toHaveValue("name,meat\nRené,50\n");
  await rosterText(roster).fill('{ "fighters": [] }');
  await expect(roster.getByRole("region", { name: "Preview" })).toContainText("this is JSON, not a roster");
});

test("the encounter and the world export as CSV that reads back, with no formula in it", async ({ table }) => {
  const [gm, roster] = await seatWithRoster(table);
  await button(roster, "This encounter").click();
  await expect(roster.getByRole("alert")).toHaveText("The encounter has no fighters to export.");
  await rosterText(roster).fill("Thug: Meat 45, Brawl 70, Guts 30, Knife +4");
  await roster.getByLabel("Add to the encounter").check();
  await button(roster, "Create fighters").click();
  await expect(roster).toHaveCount(0);
  await gm.evaluate(async () => {
    await Actor.create({ name: "=1+1", type: "persona" });
    await game.combat.combatants.contents[0].actor.update({ "system.guts.value": 12 });
  });

  await expect(rosterText(await openRoster(gm))).toHaveValue("");
  await expect(rosterRows(roster)).toHaveCount(0);
  const fighting = readRoster(await exportRoster(roster, "This encounter")).rows.map(({ fighter }) => fighter);
  expect(fighting).toMatchObject([
    { name: "Thug", side: "referee", guts: { value: 12, max: 30 }, weapons: [{ damage: "+4" }] },
  ]);
  const world = await exportRoster(roster, "All actors");
  expect(readRoster(world).rows.map(({ fighter }) => fighter.name)).toEqual(["Thug", "=1+1"]);
  expect(world.toString()).not.toMatch(/(^|,)"?[=+@]/m);
});
