import { button, lastCard } from "../support/cards.js";
import { notifications } from "../support/face.js";
import { emptyWorld, expect, test } from "../support/index.js";
import { directoryButton, namesInFight, welcomeCard } from "../support/start.js";

const welcomed = () => emptyWorld({ settings: { "fracas.welcomed": true } });

async function openQuickNpcs(page) {
  await directoryButton(page, "Quick NPCs").click();
  return page.locator("#fracas-quick-npcs");
}

/** `ruleset` and `toughness` are as the window labels them. */
async function quickNpcs(page, { ruleset, toughness, count }) {
  const form = await openQuickNpcs(page);
  await form.getByRole("radio", { name: ruleset }).check();
  await form.getByRole("radio", { name: toughness }).check();
  await form.getByLabel("How many").fill(String(count));
  await form.getByLabel("Add to the encounter").check();
  await button(form, "Create NPCs").dblclick();
  await expect(form).toHaveCount(0);
}

async function setUpSample(gm) {
  await button(welcomeCard(gm), "Set up a sample fight").click();
  await expect(notifications(gm).first()).toContainText("The sample fight is in the combat tracker");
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

test.describe("the welcome", () => {
  test.use({ panels: ["chat", "actors"] });

  test("the welcome is posted once, by one of several GM tabs, and players do not see it", async ({ table }) => {
    await table.start();
    const [gm, ...others] = await Promise.all([table.seat(), table.seat(), table.seat("Second GM")]);
    for (const seat of [gm, ...others]) await expect(welcomeCard(seat)).toHaveCount(1);
    await expect.poll(() => table.snapshot().settings["fracas.welcomed"]).toBe(true);
    for (const seat of others) await table.leave(seat);
    await expect(welcomeCard(await table.seat("Player 1"))).toHaveCount(0);

    await gm.evaluate(() => game.messages.contents[0].delete());
    await table.reload(gm);
    // The tab that answers this has become the writer, which is when it would post the welcome.
    const harmed = await gm.evaluate(async () => game.fracas.harm(await Actor.create({ name: "Kit", type: "ego" }), 1));
    expect(harmed).toMatchObject({ ok: true });
    await expect(lastCard(gm)).toContainText("Kit");
    await expect(welcomeCard(gm)).toHaveCount(0);
  });

  test("the sample is in a ruleset that the world plays, and a double click makes one", async ({ table }) => {
    await table.start({ world: emptyWorld({ settings: { "fracas.playsPulp": false } }) });
    const gm = await table.seat();
    const types = () =>
      gm.evaluate(() => game.combats.map((combat) => combat.combatants.map(({ actor }) => actor.type)));
    const choice = welcomeCard(gm).getByRole("combobox");
    await expect(choice.locator("option:not([disabled])")).toHaveText(["EXP", "Painful"]);
    await button(welcomeCard(gm), "Set up a sample fight").dblclick();
    await expect.poll(types).toEqual([Array(4).fill("persona")]);
    await expect(notifications(gm).first()).toContainText("The sample fight is in the combat tracker");

    await gm.evaluate(() => game.settings.set("fracas", "playsExp", false));
    await expect(choice).toHaveCount(0);
    await button(welcomeCard(gm), "Set up a sample fight").click();
    await expect.poll(types).toEqual([Array(4).fill("persona"), Array(4).fill("character")]);
    await expect((await openQuickNpcs(gm)).getByRole("group", { name: "Ruleset" }).getByRole("radio")).toHaveCount(1);
  });

  test("the sample and Quick NPCs work from translated compendia, and their guns find their ammunition", async ({
    table,
  }) => {
    const gm = await table.seat();
    await gm.evaluate(translatePacks);
    await setUpSample(gm);
    expect(await namesInFight(gm)).toContain("Le Marlo Quill");
    await quickNpcs(gm, { ruleset: "Pulp", toughness: "Deadly", count: 4 });
    await expect.poll(() => namesInFight(gm)).toHaveLength(8);
    const linked = await gm.evaluate(() =>
      game.actors.contents.flatMap(({ items }) =>
        items
          .filter(({ system }) => system.reloadsFrom)
          .map(({ system }) => Boolean(items.getName(system.reloadsFrom))),
      ),
    );
    expect(new Set(linked)).toEqual(new Set([true]));
  });
});

test.describe("on a map", () => {
  test.use({ panels: ["chat", "board"] });

  test("the sample's heroes have sight", async ({ table }) => {
    const gm = await table.seat();
    await setUpSample(gm);
    expect(await namesInFight(gm)).toHaveLength(4);
    const seeing = table.snapshot().scenes[0].tokens.filter(({ sight }) => sight.enabled);
    expect(seeing.map(({ name }) => name)).toEqual(["Marlo Quill", "Juno Farthing"]);
  });
});

test.describe("Quick NPCs", () => {
  test.use({ panels: ["actors"] });

  test("of every ruleset join the fight, armed, varied and distinctly named", async ({ table }) => {
    await table.start({ world: welcomed(), prefix: "games/foundry" });
    const gm = await table.seat();
    await quickNpcs(gm, { ruleset: "Pulp", toughness: "Weak", count: 4 });
    await quickNpcs(gm, { ruleset: "EXP", toughness: "Deadly", count: 4 });
    await quickNpcs(gm, { ruleset: "Painful", toughness: "Tough", count: 4 });
    await expect.poll(() => namesInFight(gm)).toHaveLength(12);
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
  });

  test("refuses a bad number, makes none if a write fails, and can leave them out of the fight", async ({ table }) => {
    await table.start({ world: welcomed() });
    const gm = await table.seat();
    const form = await openQuickNpcs(gm);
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
});
