import { readFight } from "../../src/files/read-fight.ts";
import { stateAfter } from "../../src/files/run-step.ts";
import { button } from "../support/cards.js";
import { notifications } from "../support/face.js";
import { emptyWorld, expect, test } from "../support/index.js";
import { api, strike, tokenUuid, turn } from "../support/play.js";
import { namesInFight, welcomeCard } from "../support/start.js";
import { FEYD, fightWorld, PAUL, thugs } from "../support/tracker-fights.js";
import { untilQuiet } from "../support/writer.js";

// Tokens are placed only where there is a canvas.
test.use({ panels: ["board"] });

const WELCOMED = { settings: { "fracas.welcomed": true } };
const file = (rest) => ({ format: "fracas-fight/1", title: "A <knife> fight", fighters: [PAUL, FEYD], ...rest });
const offer = (page) => page.locator("dialog.dialog");
const setting = (page, key) => page.evaluate((wanted) => game.settings.get("fracas", wanted), key);

function expectNothingMade(table) {
  const { actors, folders, combats, scenes } = table.snapshot();
  expect([actors, folders, combats, scenes[0].tokens]).toEqual([[], [], [], []]);
}

const expectInFight = (page, names) => expect.poll(() => namesInFight(page)).toEqual(names);
const gutsOf = (page, name) =>
  page.evaluate((wanted) => game.combat.combatants.getName(wanted).actor.system.guts, name);
const exportFight = async (page) => JSON.stringify(await api(page, "export"));

/**
 * Drops a file on the tracker. A seat that draws no tracker has one just for this. `content` is text, a list of bytes,
 * a number of spaces, or an object to write as JSON.
 */
function importFight(page, content) {
  return page.evaluate(async (given) => {
    const text =
      typeof given === "number" ? " ".repeat(given) : typeof given === "string" ? given : JSON.stringify(given);
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Array.isArray(given) ? new Uint8Array(given) : text], "fight.json"));
    const { rendered } = ui.combat;
    await ui.combat.render({ force: true });
    ui.combat.element.dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
    if (!rendered) await ui.combat.close({ animate: false });
  }, content);
}

test(
  "an exported fight replays to the table's state, though the chat is cleared",
  { tag: "@v13" },
  async ({ table }) => {
    await table.start({ world: fightWorld([PAUL, FEYD], { settings: { automation: "automatic" } }) });
    const gm = await table.seat("Gamemaster", { noCanvas: true });
    const expectGuts = (name, value) => expect.poll(() => gutsOf(gm, name)).toMatchObject({ value, max: 40 });
    await turn(gm, "startCombat");
    table.dice([
      [100, 45],
      [100, 62],
      [10, 5],
    ]);
    await strike(gm, "Feyd", "Paul");
    await expectGuts("Paul", 34);
    // Past ten entries, the journal's numbers sort otherwise than its keys.
    await turn(gm, "nextRound", 10);
    await api(gm, "harm", tokenUuid("Feyd"), 9);
    await expectGuts("Feyd", 31);
    await expectGuts("Paul", 35);
    await gm.evaluate(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)));

    const text = await exportFight(gm);
    const { steps } = JSON.parse(text);
    expect([steps[0], steps.at(-1)]).toMatchObject([
      { attack: "Feyd", target: "Paul" },
      { harm: "Feyd", amount: 9 },
    ]);
    const { fighters, clock } = stateAfter(readFight(text));
    expect([fighters.get("Paul").guts.value, fighters.get("Feyd").guts.value, clock]).toEqual([35, 31, 20]);
  },
);

for (const [where, scenes, placed] of [
  ["on a map", {}, 4],
  ["with no map", { scenes: [] }, 0],
]) {
  test(`an import sets up the fighters in order ${where}, and exports as it came`, async ({ table }) => {
    await table.start({ world: emptyWorld({ ...WELCOMED, ...scenes }) });
    const gm = await table.seat();
    const fight = file({
      fighters: [...thugs(3), { ...PAUL, guts: { value: 12, max: 40 } }],
      options: { order: "sides", painful: true },
    });
    await importFight(gm, { ...fight, steps: [{ join: FEYD }] });
    await expectInFight(gm, ["Paul", "Thug 1", "Thug 2", "Thug 3"]);
    await untilQuiet(table, [gm]);
    expect(await gutsOf(gm, "Paul")).toMatchObject({ value: 12, max: 40 });
    expect(table.snapshot().scenes.flatMap(({ tokens }) => tokens)).toHaveLength(placed);
    const { actors, folders } = table.snapshot();
    expect(folders).toMatchObject([{ name: "A <knife> fight" }]);
    expect(actors.map(({ name, folder, prototypeToken }) => [name, folder, prototypeToken.actorLink])).toEqual(
      ["Thug 1", "Thug 2", "Thug 3", "Paul", "Feyd"].map((name) => [name, folders[0]._id, name === "Paul"]),
    );
    expect(await setting(gm, "painful")).toBe(false);
    const exported = readFight(await exportFight(gm));
    const { fighters, options } = readFight(JSON.stringify(fight));
    expect(exported).toMatchObject({ fighters, options });
  });
}

test.describe("an exported fight", () => {
  test.use({ panels: ["chat", "board"] });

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

  test("is imported with the same sheets, at its start or at its end", async ({ table }) => {
    await table.start({ world: emptyWorld({ settings: { "fracas.automation": "automatic" } }) });
    table.seedDice(1);
    const gm = await table.seat();
    await button(welcomeCard(gm), "Set up a sample fight").click();
    await expect(notifications(gm).first()).toContainText("The sample fight is in the combat tracker");
    await gm.evaluate(async () => void (await game.combat.startCombat()));
    const stood = { start: await sheets(gm) };
    expect(stood.start).toHaveLength(4);
    await gm.evaluate(async () => {
      const [marlo, gunner] = ["Marlo Quill", "Mob gunner"].map((name) => game.actors.getName(name));
      await game.fracas.attack({ attacker: marlo, targets: [gunner] });
      await game.fracas.harm(marlo, 9);
      await game.combat.nextRound();
      await game.actors.getName("Marlo Quill").items.getName("Pistol rounds").update({ "system.quantity": 1 });
      await game.actors.getName("Juno Farthing").update({ "system.attributes.eye": 10 });
      await game.combat.combatants.getName("Lantern cultist").delete();
    });
    await expect.poll(() => namesInFight(gm)).toHaveLength(3);
    await expect.poll(() => gm.evaluate(() => game.combat.system.lineup.length)).toBe(3);
    stood.end = await sheets(gm);
    const text = await exportFight(gm);

    for (const moment of ["start", "end"]) {
      const before = await gm.evaluate(() => game.combat.id);
      await importFight(gm, text);
      await button(offer(gm), `At its ${moment}`).click();
      await expect.poll(() => gm.evaluate(() => game.combat.id)).not.toBe(before);
      await expect.poll(() => namesInFight(gm)).toHaveLength(stood[moment].length);
      await expect.poll(() => sheets(gm)).toEqual(stood[moment]);
      await expect(offer(gm)).toHaveCount(0);
    }
  });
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
  await button(offer(gm), "Keep the world's").press("Escape");
  await expect(offer(gm)).toHaveCount(0);
  expectNothingMade(table);

  await importFight(gm, fight);
  await offer(gm).getByRole("button", { name: "Keep the world's" }).click();
  await expectInFight(gm, ["Paul", "Feyd"]);
  await untilQuiet(table, [gm]);
  expect(await setting(gm, "dodgeTies")).toBe(true);

  await importFight(gm, { ...fight, fighters: thugs(1) });
  await offer(gm).getByRole("button", { name: "Adopt the file's" }).click();
  await expectInFight(gm, ["Thug 1"]);
  await expect.poll(async () => [await setting(gm, "dodgeTies"), await setting(gm, "expDie")]).toEqual([false, "d20"]);
});

test("a broken file says where and what, and changes nothing", async ({ table }) => {
  const gm = await table.seat();
  const broken = [
    [file({ fighters: [PAUL, { ...FEYD, brwal: 3 }] }), /fighters\[1\].*"brwal".*"brawl"/],
    [file({ fighters: [{ ...PAUL, guts: 0 }] }), /Paul: guts.max: a sheet holds at least 1, not 0/],
    ['{ "format": ', /line 1/],
    [[0x89, 0x50, 0x4e, 0x47, 0, 0], /the file is not text/],
    [16 * 2 ** 20 + 5, /over the limit of 16 MB/],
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

test("a player who drops a fight file is told to send it to a GM", async ({ table }) => {
  await table.start({ world: emptyWorld(WELCOMED) });
  const player = await table.seat("Player 1");
  await importFight(player, file());
  await expect(notifications(player)).toContainText("Only a GM can import a fight");
  expectNothingMade(table);
});
