import { ANN, expect, faceWorld, idFor, test } from "../fixtures/face-system/table.js";
import { closeWindow, dragItem, notifications, openSheet } from "../support/face.js";

test.beforeEach(({ table }) => table.start({ world: faceWorld() }));

const stored = (table) => table.snapshot().actors[0];

test("a sheet saves typed values, and a re-render keeps the focus and the scroll but not typed text", async ({
  table,
}) => {
  const page = await table.seat("Player 1");
  const sheet = await openSheet(page, "Ann");
  await sheet.getByLabel("Health").fill("7");
  await sheet.getByLabel("Health").press("Tab");
  await expect(sheet.getByLabel("Health")).toHaveAttribute("value", "7");
  await sheet.getByLabel("Brave").check();
  await expect.poll(() => stored(table).system).toMatchObject({ health: { value: 7 }, brave: true });

  const tools = Array.from({ length: 20 }, (_, index) => ({ name: `Tool ${index}`, type: "tool" }));
  await page.evaluate(([uuid, items]) => fromUuidSync(uuid).createEmbeddedDocuments("Item", items), [ANN, tools]);
  await expect(sheet.getByRole("listitem")).toHaveCount(20);
  const main = sheet.locator('[data-application-part="main"]');
  await sheet.getByLabel("Name").focus();
  await sheet.getByLabel("Name").evaluate((input) => (input.value = "Half typed"));
  await main.evaluate((part) => (part.scrollTop = 30));
  await page.evaluate((uuid) => fromUuidSync(uuid).update({ "system.health.value": 3 }), ANN);
  await expect(sheet.getByLabel("Health")).toHaveValue("3");
  await expect(sheet.getByLabel("Name")).toBeFocused();
  await expect(sheet.getByLabel("Name")).toHaveValue("Ann");
  expect(await main.evaluate((part) => part.scrollTop)).toBe(30);
});

test("a sheet has tabs, rich text, actions, an image, a title that follows the name, and a frame that moves", async ({
  table,
}) => {
  const page = await table.seat();
  const sheet = await openSheet(page, "Ann");
  for (const button of ["left", "middle", "right"])
    await sheet.getByRole("button", { name: "Count" }).click({ button });
  expect(await page.evaluate(() => globalThis.clicks)).toEqual([0, 2]);

  await sheet.getByAltText("Portrait").click();
  await page.getByLabel("Image path").fill("icons/svg/skull.svg");
  await page.getByLabel("Image path").press("Enter");
  await expect.poll(() => stored(table).img).toBe("icons/svg/skull.svg");

  await sheet.getByText("Notes").click();
  await expect(sheet.getByLabel("Health")).toBeHidden();
  await sheet.getByRole("button", { name: "Edit text" }).click();
  await page.keyboard.insertText(`Foe: @UUID[Actor.${idFor("Thug")}]`);
  await sheet.getByRole("button", { name: "Save text" }).click();
  await expect(sheet.locator("a.content-link")).toHaveText("Thug");

  await page.evaluate((uuid) => fromUuidSync(uuid).update({ name: "<b>Anne</b>" }), ANN);
  await expect(sheet.getByRole("heading")).toHaveText("Hero: <b>Anne</b>");

  const before = await sheet.boundingBox();
  await page.mouse.move(before.x + 200, before.y + 15);
  await page.mouse.down();
  await page.mouse.move(before.x + 150, before.y + 55);
  await page.mouse.up();
  expect(await sheet.boundingBox()).toEqual({ ...before, x: before.x - 50, y: before.y + 40 });
  await sheet.locator("a.content-link").click();
  await expect(page.getByRole("form", { name: "Hero: Thug" })).toBeVisible();
  await closeWindow(sheet);
});

test("an item dropped on a sheet is copied once, however often the sheet has rendered", async ({ table }) => {
  const page = await table.seat();
  const sheet = await openSheet(page, "Ann");
  await page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .sheet.render()
        .then(() => null),
    ANN,
  );
  await dragItem(page, "Rope", sheet);
  await expect(sheet.getByRole("listitem")).toHaveText(["Rope"]);
  expect(stored(table).items).toHaveLength(1);
});

test("notifications and tooltips treat their text as HTML unless it is escaped for them", async ({ table }) => {
  const page = await table.seat();
  await page.evaluate(() => {
    ui.notifications.info("Hello, <b>Gun</b><script>fail()</script>");
    ui.notifications.warn("FACE.Greeting", { format: { name: "<b>Gun</b>" } });
  });
  await expect(notifications(page)).toHaveText(["Hello, Gun", "Hello, <b>Gun</b>"]);

  const count = (await openSheet(page, "Ann")).getByRole("button", { name: "Count" });
  await count.hover();
  await expect(page.getByRole("tooltip").locator("b")).toHaveText("bold");
  await page.mouse.move(0, 0);
  await count.evaluate((button) => (button.dataset.tooltipText = "<b>plain</b>"));
  await count.hover();
  await expect(page.getByRole("tooltip")).toHaveText("<b>plain</b>");
});
