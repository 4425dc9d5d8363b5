import { readFight } from "../../src/files/read-fight.ts";
import { stateAfter } from "../../src/files/run-step.ts";
import { notifications, targetToken } from "../support/face.js";
import { emptyWorld, expect, test } from "../support/index.js";
import { FEYD, fightWorld, PAUL, thugs } from "../support/tracker-fights.js";
import {
  attackButton,
  expectAccessible,
  exportFight,
  importFight,
  moveTurn,
  row,
  rowNames,
  doGmAction,
} from "../support/tracker.js";

const file = (rest) => ({ format: "fracas-fight/1", title: "A <knife> fight", fighters: [PAUL, FEYD], ...rest });
const offer = (page) => page.locator("dialog.dialog");
const setting = (page, key) => page.evaluate((wanted) => game.settings.get("fracas", wanted), key);

function expectNothingMade(table) {
  const { actors, folders, combats, scenes } = table.snapshot();
  expect([actors, folders, combats, scenes[0].tokens]).toEqual([[], [], [], []]);
}

test(
  "an exported fight replays to the table's state, though the chat is cleared",
  { tag: "@v13" },
  async ({ table }) => {
    await table.start({ world: fightWorld([PAUL, FEYD], { settings: { automation: "automatic" } }) });
    const gm = await table.seat();
    await moveTurn(gm, "Begin combat");
    await targetToken(gm, "Paul");
    table.dice([
      [100, 45],
      [100, 62],
      [10, 5],
    ]);
    await attackButton(gm, "Feyd").click();
    await expect(row(gm, "Paul")).toContainText("Guts 34/40");
    // Past ten entries, the journal's numbers sort otherwise than its keys.
    for (let round = 0; round < 10; round += 1) await moveTurn(gm, "Next round");
    await doGmAction(gm, ["Feyd"], "Harm", { Amount: 9 });
    await expect(row(gm, "Feyd")).toContainText("Guts 31/40");
    await expect(row(gm, "Paul")).toContainText("Guts 35/40");
    await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));

    const { name, text } = await exportFight(gm);
    expect(name).toBe("fracas-arena.json");
    const { steps } = JSON.parse(text);
    expect([steps[0], steps.at(-1)]).toMatchObject([
      { attack: "Feyd", target: "Paul" },
      { harm: "Feyd", amount: 9 },
    ]);
    const { fighters, clock } = stateAfter(readFight(text));
    expect([fighters.get("Paul").guts.value, fighters.get("Feyd").guts.value, clock]).toEqual([35, 31, 20]);
  },
);

for (const [where, scenes] of [
  ["on a map", {}],
  ["with no map", { scenes: [] }],
]) {
  test(`an import sets up the fighters in order ${where}, and exports as it came`, async ({ table }) => {
    await table.start({ world: emptyWorld(scenes) });
    const gm = await table.seat();
    const fight = file({
      fighters: [...thugs(3), { ...PAUL, guts: { value: 12, max: 40 } }],
      options: { order: "sides", painful: true },
    });
    await importFight(gm, { ...fight, steps: [{ join: FEYD }] });
    await expect(rowNames(gm)).toHaveText(["Paul", "Thug 1", "Thug 2", "Thug 3"]);
    await expect(row(gm, "Paul")).toContainText("Guts 12/40");
    const { actors, folders } = table.snapshot();
    expect(folders).toMatchObject([{ name: "A <knife> fight" }]);
    expect(actors.map(({ name, folder, prototypeToken }) => [name, folder, prototypeToken.actorLink])).toEqual(
      ["Thug 1", "Thug 2", "Thug 3", "Paul", "Feyd"].map((name) => [name, folders[0]._id, name === "Paul"]),
    );
    expect(await setting(gm, "painful")).toBe(false);
    const exported = readFight((await exportFight(gm)).text);
    const { fighters, options } = readFight(JSON.stringify(fight));
    expect(exported).toMatchObject({ fighters, options });
  });
}

test.describe("an exported fight is imported with the same sheets", () => {
  /** Each fighter in the encounter in view, in order of joining, less what ties it to its world. */
  const sheets = (page) =>
    page.evaluate(() => {
      const places = game.combat.system.lineup.toSorted((a, b) => a.joined - b.joined);
      const kept = ({ name, type, img, system }) => ({ name, type, img, system: { ...system, stamps: [] } });
      return places.map(({ id }) => {
        const data = game.combat.combatants.get(id).actor.toObject();
        return { ...kept(data), items: data.items.map(kept) };
      });
    });

  for (const moment of ["start", "end"]) {
    test(`at its ${moment}`, async ({ table }) => {
      await table.start({ world: emptyWorld({ settings: { "fracas.automation": "automatic" } }) });
      table.seedDice(1);
      const gm = await table.seat();
      await gm.getByRole("button", { name: "Set up a sample fight" }).first().click();
      await expect(rowNames(gm)).toHaveCount(4);
      await moveTurn(gm, "Begin combat");
      const stood = { start: await sheets(gm) };
      await gm.evaluate(async () => {
        const [marlo, gunner] = ["Marlo Quill", "Mob gunner"].map((name) => game.actors.getName(name));
        await game.fracas.attack({ attacker: marlo, targets: [gunner] });
        await game.fracas.harm(marlo, 9);
      });
      await moveTurn(gm, "Next round");
      await gm.evaluate(async () => {
        await game.actors.getName("Marlo Quill").items.getName("Pistol rounds").update({ "system.quantity": 1 });
        await game.actors.getName("Juno Farthing").update({ "system.attributes.eye": 10 });
        await game.combat.combatants.getName("Lantern cultist").delete();
      });
      await expect(rowNames(gm)).toHaveCount(3);
      await expect.poll(() => gm.evaluate(() => game.combat.system.lineup.length)).toBe(3);
      stood.end = await sheets(gm);
      const first = await gm.evaluate(() => game.combat.id);

      await importFight(gm, (await exportFight(gm)).text);
      await offer(gm)
        .getByRole("button", { name: `At its ${moment}` })
        .click();
      await expect.poll(() => gm.evaluate(() => game.combat.id)).not.toBe(first);
      await expect(rowNames(gm)).toHaveCount(stood[moment].length);
      await expect.poll(() => sheets(gm)).toEqual(stood[moment]);
    });
  }
});

test("other options are offered: dismissed, nothing is made; kept or adopted, the fight is", async ({ table }) => {
  const gm = await table.seat();
  const fight = file({ options: { dodgeTies: false, expDie: "d20" } });
  await importFight(gm, fight);
  await expect(offer(gm).getByRole("cell")).toHaveText([
    "Pulp: An equal roll dodges",
    "On",
    "Off",
    "EXP: Attack die",
    "d1000",
    "d20",
  ]);
  await gm.keyboard.press("Escape");
  await expect(offer(gm)).toHaveCount(0);
  expectNothingMade(table);

  await importFight(gm, fight);
  await offer(gm).getByRole("button", { name: "Keep the world's" }).click();
  await expect(rowNames(gm)).toHaveText(["Paul", "Feyd"]);
  expect(await setting(gm, "dodgeTies")).toBe(true);

  await importFight(gm, { ...fight, fighters: thugs(1) });
  await offer(gm).getByRole("button", { name: "Adopt the file's" }).click();
  await expect(rowNames(gm)).toHaveText(["Thug 1"]);
  await expect.poll(async () => [await setting(gm, "dodgeTies"), await setting(gm, "expDie")]).toEqual([false, "d20"]);
});

test("a broken file says where and what, and changes nothing", async ({ table }) => {
  const gm = await table.seat();
  const broken = [
    [file({ fighters: [PAUL, { ...FEYD, brwal: 3 }] }), /fighters\[1\].*"brwal".*"brawl"/],
    [file({ fighters: [{ ...PAUL, guts: 0 }] }), /Paul: guts.max: a sheet holds at least 1, not 0/],
    ['{ "format": ', /line 1/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0]), /the file is not text/],
    [Buffer.alloc(16 * 2 ** 20 + 5, " "), /over the limit of 16 MB/],
  ];
  for (const [content, message] of broken) {
    await importFight(gm, content);
    await expect(notifications(gm).filter({ hasText: message })).toContainText(
      "Nothing was imported. Mend the file and try again",
    );
  }
  expectNothingMade(table);
});

for (const documentName of ["Actor", "Token", "Combatant"]) {
  test(`an import whose ${documentName}s cannot be stored removes what it had made`, async ({ table }) => {
    const gm = await table.seat();
    table.failWrite({ documentName, action: "create" });
    table.expectError("Nothing was imported");
    await importFight(gm, file());
    await expect(notifications(gm).filter({ hasText: "Nothing was imported" })).toHaveCount(1);
    expectNothingMade(table);
  });
}

for (const theme of ["light", "dark"]) {
  test(`the offer is accessible in the ${theme} theme`, async ({ table }, testInfo) => {
    const gm = await table.seat("Gamemaster", { theme });
    await importFight(gm, file({ options: { dodgeTies: false, comaBase: 40 } }));
    await expect(offer(gm)).toBeVisible();
    await gm.screenshot({ path: testInfo.outputPath("offer.png") });
    await expectAccessible(gm, "dialog.dialog");
  });
}
