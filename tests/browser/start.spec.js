import { button, lastCard } from "../support/cards.js";
import { notifications } from "../support/face.js";
import { emptyWorld, expect, test } from "../support/index.js";
import { dialog } from "../support/sheets.js";
import { openQuickNpcs, quickNpcs, welcomeCard } from "../support/start.js";
import { attackButton, currentName, expectAccessible, row, rowNames, trackerButton } from "../support/tracker.js";

const welcomed = (settings = {}) => emptyWorld({ settings: { "fracas.welcomed": true, ...settings } });
const countClicks = () =>
  addEventListener("click", (event) => (window.clicks = (window.clicks ?? 0) + event.isTrusted), true);

for (const [name, scenes, noCanvas] of [
  ["a scene", undefined],
  ["no scene", []],
  ["no canvas", [], true],
]) {
  test(
    `an empty world with ${name} reaches applied damage in at most six clicks`,
    { tag: "@v13" },
    async ({ table }) => {
      await table.start({ world: emptyWorld(scenes && { scenes }) });
      const gm = await table.seat("Gamemaster", { noCanvas, before: countClicks });
      // Marlo Quill hits, the gunner fails to dodge, and the revolver does 6 + 5 + 2, less 1 for the coat.
      table.dice([
        [100, 10],
        [100, 90],
        [8, 6],
        [8, 5],
      ]);
      await button(welcomeCard(gm), "Set up a sample fight").click();
      await expect(rowNames(gm)).toHaveCount(4);
      await trackerButton(gm, "Begin combat").click();
      await expect(currentName(gm)).toHaveText("Marlo Quill");
      await attackButton(gm, "Marlo Quill").click();
      await button(dialog(gm), "Mob gunner").click();
      await expect.poll(() => gm.evaluate(() => game.actors.getName("Mob gunner").system.guts.value)).toBe(35 - 12);
      await expect(lastCard(gm)).toContainText("12");
      expect(await gm.evaluate(() => window.clicks)).toBe(4);
    },
  );
}

test("the welcome is posted once, by one of several GM tabs, and players do not see it", async ({ table }) => {
  await table.start();
  const [gm, ...others] = await Promise.all([table.seat(), table.seat(), table.seat("Second GM")]);
  for (const seat of [gm, ...others]) await expect(welcomeCard(seat)).toHaveCount(1);
  await expect.poll(() => table.snapshot().settings["fracas.welcomed"]).toBe(true);
  for (const seat of others) await table.leave(seat);
  await expect(welcomeCard(await table.seat("Player 1"))).toHaveCount(0);

  await gm.evaluate(() => game.messages.contents[0].delete());
  await table.reload(gm);
  await trackerButton(gm, "Set up a sample fight").click();
  await trackerButton(gm, "Begin combat").click();
  await expect(currentName(gm)).toBeVisible();
  await expect(welcomeCard(gm)).toHaveCount(0);
});

test("the sample is in a ruleset that the world plays, and a double click makes one", async ({ table }) => {
  await table.start({ world: emptyWorld({ settings: { "fracas.playsPulp": false } }) });
  const gm = await table.seat();
  const types = () => gm.evaluate(() => game.combats.map((combat) => combat.combatants.map(({ actor }) => actor.type)));
  const choice = welcomeCard(gm).getByRole("combobox");
  await expect(choice.locator("option:enabled")).toHaveText(["EXP", "Painful"]);
  await button(welcomeCard(gm), "Set up a sample fight").dblclick();
  await expect.poll(types).toEqual([Array(4).fill("persona")]);

  await gm.evaluate(() => game.settings.set("fracas", "playsExp", false));
  await expect(choice).toHaveCount(0);
  await button(welcomeCard(gm), "Set up a sample fight").click();
  await expect.poll(types).toEqual([Array(4).fill("persona"), Array(4).fill("character")]);
  await expect((await openQuickNpcs(gm)).getByRole("group", { name: "Ruleset" }).getByRole("radio")).toHaveCount(1);
});

test("a second sample has fresh fighters of its own", async ({ table }) => {
  const gm = await table.seat();
  await button(welcomeCard(gm), "Set up a sample fight").click();
  await expect(rowNames(gm)).toHaveCount(4);
  await gm.evaluate(() => game.actors.getName("Marlo Quill").update({ "system.guts.value": -40 }));
  await expect(row(gm, "Marlo Quill")).toContainText("Dead");
  await expect(notifications(gm).first()).toContainText("The sample fight is in the combat tracker");
  await expect.poll(() => gm.evaluate(() => ui.combat.active)).toBe(true);
  await button(welcomeCard(gm), "Set up a sample fight").click();
  await expect(row(gm, "Marlo Quill 2")).toContainText("49/49");
  await expect(rowNames(gm)).toHaveCount(4);
});

test("the tour runs to its end, with and without a fight, and points only at the system's own markup", async ({
  table,
}) => {
  const gm = await table.seat();
  const targets = async () => {
    const found = new Set();
    await button(welcomeCard(gm), "Take the tour").click();
    for (let step = 1; step <= 8; step += 1) {
      await expect(gm.locator(".tour")).toContainText(`${step} of 8`);
      for (const target of await gm.locator(".tour-target").all()) {
        found.add(await target.evaluate((element) => element.closest(".fracas") && element.outerHTML));
      }
      await button(gm.locator(".tour"), step < 8 ? "Next" : "Finish").click();
    }
    await expect(gm.locator(".tour")).toHaveCount(0);
    expect(found).not.toContain(null);
    return found.size;
  };
  expect(await targets()).toBe(4);
  await button(welcomeCard(gm), "Set up a sample fight").click();
  await expect(rowNames(gm)).toHaveCount(4);
  expect(await targets()).toBe(6);
});

test("Quick NPCs of every ruleset join the fight, armed, varied and distinctly named", async ({ table }) => {
  await table.start({ world: welcomed(), prefix: "games/foundry" });
  const gm = await table.seat();
  await quickNpcs(gm, { ruleset: "Pulp", toughness: "Weak", count: 4 });
  await quickNpcs(gm, { ruleset: "EXP", toughness: "Deadly", count: 4 });
  await quickNpcs(gm, { ruleset: "Painful", toughness: "Tough", count: 4 });
  await expect(rowNames(gm)).toHaveCount(12);
  const made = await gm.evaluate(() =>
    game.combat.combatants.map(({ name, actor }) => ({
      name,
      type: actor.type,
      side: actor.system.side,
      weapon: actor.items.find(({ type, system }) => type === "weapon" && system.slot === "wielded").name,
      worn: actor.items.some(({ type, system }) => type === "armour" && system.slot === "worn"),
    })),
  );
  expect(new Set(made.map(({ name }) => name)).size).toBe(12);
  expect(new Set(made.map(({ type, weapon }) => type + weapon)).size).toBe(12);
  expect(made.map(({ type, side, worn }) => [type, side, worn])).toEqual(
    [
      ["ego", false],
      ["persona", true],
      ["character", true],
    ].flatMap(([type, worn]) => Array(4).fill([type, "referee", worn])),
  );
  await attackButton(gm, made[4].name).click();
  await button(dialog(gm), made[8].name).click();
  await expect(lastCard(gm)).toContainText(made[4].weapon);
});

test("Quick NPCs refuses a bad number, makes none if a write fails, and can leave them out of the fight", async ({
  table,
}) => {
  await table.start({ world: welcomed() });
  const gm = await table.seat();
  await button(gm.locator("#actors"), "Quick NPCs").click();
  const form = gm.locator("#fracas-quick-npcs");
  for (const count of ["", "0", "2.5", "51"]) {
    await form.getByLabel("How many").fill(count);
    await button(form, "Create NPCs").click();
    await expect(form.getByRole("alert")).toHaveText("Type a whole number from 1 to 50.");
  }
  await form.getByLabel("Add to the encounter").uncheck();
  await form.getByLabel("How many").fill("2");
  table.failWrite({ documentName: "Actor", action: "create" });
  await button(form, "Create NPCs").click();
  await expect(form.getByRole("alert")).toContainText("No fighter was created.");
  await form.getByLabel("How many").press("Enter");
  await expect(notifications(gm).last()).toContainText("Quick NPCs: 2");
  expect(table.snapshot()).toMatchObject({ actors: { length: 2 }, folders: { length: 1 }, combats: [] });
  await expect(gm.locator(".fracas-directory-buttons")).toHaveCount(1);
  await expect((await table.seat("Player 1")).getByRole("button", { name: "Quick NPCs" })).toHaveCount(0);
});

for (const theme of ["light", "dark"]) {
  test(`the welcome card, the directory's buttons and Quick NPCs pass axe in the ${theme} theme`, async ({ table }) => {
    const gm = await table.seat("Gamemaster", { theme });
    await expect(welcomeCard(gm)).toBeVisible();
    const form = await openQuickNpcs(gm);
    await form.getByLabel("How many").fill("0");
    await button(form, "Create NPCs").click();
    await expect(form.getByRole("alert")).not.toBeEmpty();
    await expectAccessible(gm, ".fracas-welcome, .fracas-directory-buttons, .fracas-no-turns, #fracas-quick-npcs");
  });
}

/** As Babele does, gives every entry of a compendium, and every item of an entry, another name. */
function translatePacks() {
  for (const pack of game.packs) {
    const read = pack.getDocuments.bind(pack);
    const translate = (data) => ({
      ...data,
      name: `Le ${data.name}`,
      ...(data.items && { items: data.items.map(translate) }),
    });
    pack.getDocuments = async () =>
      (await read()).map((entry) => new entry.constructor(translate(entry.toObject()), { pack: pack.collection }));
  }
}

test("the sample and Quick NPCs work from translated compendia, and their guns find their ammunition", async ({
  table,
}) => {
  await table.start({ world: welcomed() });
  const gm = await table.seat();
  await gm.evaluate(translatePacks);
  await trackerButton(gm, "Set up a sample fight").click();
  await expect(row(gm, "Le Marlo Quill")).toBeVisible();
  await quickNpcs(gm, { ruleset: "Pulp", toughness: "Deadly", count: 4 });
  await expect(rowNames(gm)).toHaveCount(8);
  const linked = await gm.evaluate(() =>
    game.actors.contents.flatMap(({ items }) =>
      items.filter(({ system }) => system.reloadsFrom).map(({ system }) => Boolean(items.getName(system.reloadsFrom))),
    ),
  );
  expect(new Set(linked)).toEqual(new Set([true]));
});

test("the sample's heroes have sight", async ({ table }) => {
  await table.start({ world: welcomed() });
  const gm = await table.seat();
  await trackerButton(gm, "Set up a sample fight").click();
  await expect(rowNames(gm)).toHaveCount(4);
  const seeing = table.snapshot().scenes[0].tokens.filter(({ sight }) => sight.enabled);
  expect(seeing.map(({ name }) => name)).toEqual(["Marlo Quill", "Juno Farthing"]);
});
