import { violationsInBothThemes } from "../support/axe.js";
import { expect, faceWorld, idFor, test } from "../fixtures/face-system/table.js";
import * as face from "../support/face.js";

const names = (page) =>
  page.evaluate(() => ({
    controlled: canvas.tokens.controlled.map(({ name }) => name),
    targets: [...game.user.targets].map(({ name }) => name),
  }));

test("a player selects, moves and opens only their own token, and targets any", async ({ table }) => {
  await table.start({ world: faceWorld() });
  const page = await table.seat("Player 1");
  const ann = (await face.token(page, "Ann")).locator(".token-body");
  const thug = await face.token(page, "Thug");
  await ann.click();
  await thug.click();
  await page.keyboard.press("t");
  expect(await names(page)).toEqual({ controlled: ["Ann"], targets: ["Thug"] });
  await face.targetToken(page, "Ann", { add: true });
  expect((await names(page)).targets).toEqual(["Thug", "Ann"]);
  await face.targetToken(page, "Ann");
  expect((await names(page)).targets).toEqual(["Ann"]);
  await face.clearTargets(page);
  expect(await thug.evaluate((node) => node.outerHTML)).not.toMatch(/Thug|token-bar/);

  const { x, y } = await ann.boundingBox();
  await page.mouse.move(x + 30, y + 30);
  await page.mouse.down();
  await page.mouse.move(x + 100, y + 105);
  await page.mouse.up();
  await expect.poll(() => table.snapshot().scenes[0].tokens[0]).toMatchObject({ x: 400, y: 300 });
  await ann.dblclick();
  await expect(page.getByRole("form", { name: "Hero: Ann" })).toBeVisible();
});

test("the HUD changes bars and statuses, and a dropped actor becomes a token", async ({ table }) => {
  await table.start({ world: faceWorld() });
  const page = await table.seat();
  const thug = await face.token(page, "Thug");
  for (const [typed, value] of [
    ["-3", "7"],
    ["+1", "8"],
    ["4", "4"],
    ["=-5", "0"],
  ]) {
    await face.typeInBar(page, "Thug", typed);
    await expect(thug.locator("[data-bar]")).toHaveAttribute("data-value", value);
  }
  await face.toggleStatus(page, "Thug", "prone");
  await expect(thug.getByAltText("Prone")).toBeVisible();

  const sheet = await face.openSheet(page, "Thug");
  await sheet.getByLabel("Health").fill("6");
  await sheet.getByLabel("Health").press("Tab");
  await expect(thug.locator("[data-bar]")).toHaveAttribute("data-value", "6");
  await face.typeInBar(page, "Thug", "-1");
  await expect(sheet.getByLabel("Health")).toHaveValue("5");
  await face.closeWindow(sheet);

  await face.dragActor(page, "Thug", page.locator("#board"));
  const second = await face.token(page, "Thug", { index: 1 });
  await second.click();
  await expect(page.locator("#token-hud").getByLabel("health")).toHaveValue("10");
  await page.getByRole("button", { name: "Delete token" }).click();
  await expect(second).toHaveCount(0);
  expect((await names(page)).controlled).toEqual([]);
});

test("the tracker runs an encounter from two seats, and a subclass can take drops", async ({ table }) => {
  await table.start({ world: faceWorld() });
  const [gm, player] = [await table.seat(), await table.seat("Player 1")];
  const click = (page, name) => face.tracker(page).getByRole("button", { name, exact: true }).click();
  const rows = (page, filter = "") => face.tracker(page).locator(`.combatant${filter} .name`);
  await face.toggleCombat(gm, "Thug");
  await face.toggleCombat(gm, "Ann");
  table.dice([
    [20, 3],
    [20, 15],
  ]);
  await click(gm, "Roll all");
  await expect(rows(player)).toHaveText(["Ann", "Thug"]);
  await click(gm, "Begin combat");
  await click(player, "End turn");
  await expect(rows(gm, ".active")).toHaveText("Thug");
  await expect(face.tracker(player).getByRole("button")).toHaveCount(0);
  await click(gm, "Next turn");
  await expect(face.tracker(player)).toContainText("Round 2");

  await face.tracker(gm).getByRole("button", { name: "Hidden" }).last().click();
  await expect(rows(player)).toHaveText(["Ann"]);
  await rows(gm).last().click({ button: "right" });
  await gm.getByRole("menuitem", { name: "Remove from encounter" }).click();
  await expect(rows(gm)).toHaveText(["Ann"]);
  await face.dragActor(gm, "Thug", face.tracker(gm));
  expect(await gm.evaluate(() => globalThis.dropped)).toEqual({ type: "Actor", uuid: `Actor.${idFor("Thug")}` });

  await click(gm, "Create encounter");
  await expect(rows(player)).toHaveCount(0);
  await click(gm, "Encounter 1");
  await expect(rows(player)).toHaveText(["Ann"]);
  await click(gm, "Encounter menu");
  await gm.getByRole("menuitem", { name: "Delete encounter" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(face.tracker(player)).toContainText("Not started");
});

test("the chat log draws a recent batch, follows changes of visibility and can be cleared", async ({ table }) => {
  const author = idFor("Gamemaster");
  const messages = Array.from({ length: 130 }, (_, index) => ({ author, content: `Line ${index}`, timestamp: index }));
  await table.start({ world: faceWorld({ messages }) });
  const [gm, player] = [await table.seat("Gamemaster", { noCanvas: true }), await table.seat("Player 1")];
  const log = face.chatMessages(player);
  await expect(log).toHaveCount(100);
  await expect(log.last()).toBeInViewport();
  expect((await player.locator("#chat").boundingBox()).width).toBe(300);

  const whisper = (ids) => gm.evaluate((to) => void game.messages.contents[128].update({ whisper: to }), ids);
  await whisper([author]);
  await expect(log).toHaveCount(99);
  await whisper([]);
  await expect(log.nth(98)).toContainText("Line 128");
  await player.locator(".chat-scroll").evaluate((node) => (node.scrollTop = 0));
  await expect(log).toHaveCount(130);

  await gm.getByRole("button", { name: "Clear chat log" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect(log).toHaveCount(0);
});

test("lists, the hotbar, keys and settings work", async ({ table }) => {
  const macros = [
    { name: "Cheer", type: "script", command: "ui.notifications.info('Hooray')", author: idFor("Gamemaster") },
  ];
  await table.start({ world: faceWorld({ macros }) });
  const page = await table.seat();
  await page.getByRole("button", { name: "Create actor" }).click();
  await page.getByLabel("Name").fill("Bea");
  await page.getByRole("button", { name: "Create", exact: true }).click();
  const sheet = page.getByRole("form", { name: "Hero: Bea" });
  await sheet.getByLabel("Name").press("Shift+W");
  await face.closeWindow(sheet);
  await page.keyboard.press("w");
  await page.keyboard.press("Shift+W");
  expect(await page.evaluate(() => globalThis.waves)).toBe(1);

  await page.evaluate(() =>
    Hooks.on("hotbarDrop", (_bar, data, slot) => (data.type === "Item" ? !(globalThis.claimed = slot) : true)),
  );
  await face.dragItem(page, "Rope", face.hotbarSlot(page, 3));
  await face.dragEntry(page, "macros", "Cheer", face.hotbarSlot(page, 2));
  await expect(face.hotbarSlot(page, 2)).toHaveAccessibleName("Slot 2: Cheer");
  await expect(face.hotbarSlot(page, 3)).toHaveAccessibleName("Slot 3: empty");
  expect(await page.evaluate(() => globalThis.claimed)).toBe(3);
  await page.keyboard.press("2");
  await expect(face.notifications(page)).toHaveText(["Hooray"]);

  const settings = await face.openSettings(page);
  await expect(settings).toContainText("How fast the heroes go.");
  await settings.getByLabel("Pace").selectOption("Fast");
  await settings.getByLabel("Theme").selectOption("Dark");
  await settings.getByLabel("d20").selectOption("Entered by hand");
  await settings.getByRole("button", { name: "Save changes" }).click();
  await expect(settings).toHaveCount(0);
  await table.reload(page);
  await expect(page.locator("body")).toHaveClass(/theme-dark/);
  const read = () => [game.settings.get("face", "pace"), game.settings.get("core", "diceConfiguration").d20];
  expect(await page.evaluate(read)).toEqual(["fast", "manual"]);
});

test("the table is accessible in both themes, with tracker and chat in view at 1280 by 800", async ({ table }) => {
  await table.start({ world: faceWorld(), prefix: "games/one" });
  const page = await table.seat("Gamemaster", { viewport: { width: 1280, height: 800 } });
  await face.toggleCombat(page, "Thug");
  await face.toggleCombat(page, "Ann");
  await face.targetToken(page, "Thug");
  await face.tracker(page).getByRole("button", { name: "Roll NPCs" }).click();
  await face.tracker(page).getByRole("button", { name: "Begin combat" }).click();
  await expect(face.tracker(page)).toContainText("Round 1");
  await expect(face.tracker(page)).toBeInViewport({ ratio: 1 });
  await expect(face.chatMessages(page).last()).toBeInViewport({ ratio: 1 });
  const violations = async () => {
    await page.mouse.move(0, 0);
    return violationsInBothThemes(page);
  };
  await face.openSheet(page, "Ann");
  expect(await violations()).toEqual([]);
  await face.openSettings(page);
  await page.evaluate(
    () => void foundry.applications.api.DialogV2.confirm({ window: { title: "Ask" }, content: "Sure?" }),
  );
  await expect(page.getByRole("dialog")).toBeVisible();
  expect(await violations()).toEqual([]);
});
