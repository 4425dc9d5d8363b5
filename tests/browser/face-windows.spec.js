import { ANN, expect, faceWorld, idFor, test } from "../fixtures/face-system/table.js";
import { closeWindow, dragItem, notifications, openEntry, openSheet } from "../support/face.js";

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

test("an observer's controls are disabled, buttons too, and a stranger gets no sheet", async ({ table }) => {
  const page = await table.seat("Player 2", { noCanvas: true });
  const sheet = await openEntry(page, "actors", "Ann");
  await expect(sheet.getByLabel("Health")).toBeDisabled();
  await expect(sheet.getByRole("button", { name: "Count" })).toBeDisabled();
  await page.evaluate(() => void game.actors.getName("Thug").sheet.render({ force: true }));
  await expect(notifications(page)).toHaveText([/do not have permission/]);
  expect(await page.evaluate(() => [canvas.ready, canvas.tokens, canvas.scene])).toEqual([false, undefined, null]);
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

test(
  "an application merges its options, renders in order and refuses Foundry's known mistakes",
  { tag: "@v13" },
  async ({ table }) => {
    const page = await table.seat();
    const seen = await page.evaluate(async () => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      const calls = [];
      class Parent extends HandlebarsApplicationMixin(ApplicationV2) {
        static DEFAULT_OPTIONS = { classes: ["parent"], position: { width: 300 } };
        static PARTS = { body: { template: "systems/face/templates/item.hbs" } };
      }
      class Child extends Parent {
        static DEFAULT_OPTIONS = { classes: ["child"], position: { height: 200 } };
      }
      const steps =
        "_prepareContext _preFirstRender _preRender _renderHTML _replaceHTML _onFirstRender _onRender _onClose";
      for (const step of steps.split(" ")) {
        Child.prototype[step] = function (...values) {
          calls.push(step);
          return Parent.prototype[step].apply(this, values);
        };
      }
      for (const hook of ["renderChild", "renderParent", "closeChild"]) Hooks.on(hook, () => calls.push(hook));
      const app = await new Child().render();
      const unforced = app.rendered;
      await app.render({ force: true });
      const listed = foundry.applications.instances.has(app.id);
      await app.close();
      const order = calls.join(" ");

      const failure = (App) => new App().render({ force: true }).then(() => "rendered", String);
      const withPart = (name) =>
        class extends Parent {
          static PARTS = { body: { template: `systems/face/templates/${name}.hbs` } };
        };
      class Shadowing extends Parent {
        state = {};
      }
      class WithChildren extends Parent {
        children = [];
      }
      const failures = await Promise.all([withPart("two-roots"), Shadowing, WithChildren].map(failure));
      return { order, unforced, listed, failures, classes: app.options.classes, size: app.options.position };
    });
    expect(seen).toEqual({
      order:
        "_prepareContext _preFirstRender _preRender _renderHTML _replaceHTML _onFirstRender _onRender " +
        "renderChild renderParent _onClose closeChild",
      unforced: false,
      listed: true,
      classes: ["application", "parent", "child"],
      size: { width: 300, height: 200 },
      failures: [
        expect.stringContaining("must render a single HTML element"),
        expect.stringContaining('defines "state"'),
        expect.stringContaining(table.generation === 14 ? 'defines "children"' : "rendered"),
      ],
    });
  },
);

test("templates have core's helpers and no others", async ({ table }) => {
  const page = await table.seat();
  const render = (source) =>
    page.evaluate(
      (text) => Handlebars.compile(text)({ paces: { slow: "FACE.Pace.Slow", fast: "FACE.Pace.Fast" } }),
      source,
    );
  expect(await render('{{localize "FACE.Greeting" name="<i>"}} {{numberFormat 2 decimals=1 sign=true}}')).toBe(
    "Hello, &lt;i&gt; +2.0",
  );
  expect(await render('{{selectOptions paces selected="fast" localize=true}}')).toBe(
    '<option value="slow">Slow</option><option value="fast" selected="">Fast</option>',
  );
  expect(await render('{{ifThen (and (gte 2 2) (not (eq 1 "1"))) "yes" "no"}}')).toBe("yes");
  const unknown = () => foundry.applications.handlebars.renderTemplate("systems/face/templates/unknown-helper.hbs");
  await expect(page.evaluate(unknown)).rejects.toThrow('unknown-helper.hbs: Missing helper: "add"');
  await expect(render('{{localize "FACE.Absent"}}')).rejects.toThrow("FACE.Absent");
});

test("a dialog gives typed values, false for no, and null when dismissed", async ({ table }) => {
  const page = await table.seat();
  const ask = (kind, content) =>
    page.evaluate(
      ([name, html]) => foundry.applications.api.DialogV2[name]({ window: { title: "Ask" }, content: html }),
      [kind, content],
    );
  const dialog = page.getByRole("dialog", { name: "Ask" });

  const values = ask(
    "input",
    '<input name="a.b" type="number" value="4" onclick="fail()"><input name="blank" type="number">',
  );
  await dialog.getByRole("spinbutton").first().click();
  await dialog.getByRole("button", { name: "Confirm" }).click();
  expect(await values).toEqual({ "a.b": 4, blank: null });

  const refused = ask("confirm", "Sure?");
  await dialog.getByRole("button", { name: "No" }).click();
  expect(await refused).toBe(false);

  const dismissed = ask("prompt", "Well?");
  await dialog.getByRole("button", { name: "Confirm" }).press("Escape");
  expect(await dismissed).toBeNull();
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

test("a tour walks its steps, and fails on a target that is missing or in an inactive tab", async ({ table }) => {
  const page = await table.seat();
  const start = (...selectors) =>
    page.evaluate(async (list) => {
      const steps = list.map((selector, index) => ({
        id: `step${index}`,
        title: `Step ${index}`,
        content: "Look.",
        selector,
      }));
      await new foundry.nue.Tour({ namespace: "face", id: "walk", title: "Walk", steps }).start();
    }, selectors);
  await expect(start("#absent")).rejects.toThrow("matches nothing");
  await expect(start("#combat")).rejects.toThrow("activate it");
  await page.evaluate(() => ui.combat.activate());
  await start("#combat", "#hotbar");
  const tour = page.getByRole("dialog", { name: "Walk" });
  await tour.getByRole("button", { name: "Next" }).click();
  await expect(tour).toContainText("Step 1");
  await tour.getByRole("button", { name: "Finish" }).click();
  await expect(tour).toHaveCount(0);
});
