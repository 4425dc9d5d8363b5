import { expect, faceWorld, test } from "../fixtures/face-system/table.js";
import { notifications, openEntry } from "../support/face.js";

test.use({ panels: ["combat", "hotbar"] });

test.beforeEach(({ table }) => table.start({ world: faceWorld() }));

test("an observer's controls are disabled, buttons too, and a stranger gets no sheet", async ({ table }) => {
  // The board is asked for, so that only the user's setting keeps the canvas off.
  const page = await table.seat("Player 2", { noCanvas: true, panels: ["actors", "board"] });
  const sheet = await openEntry(page, "actors", "Ann");
  await expect(sheet.getByLabel("Health")).toBeDisabled();
  await expect(sheet.getByRole("button", { name: "Count" })).toBeDisabled();
  await page.evaluate(() => void game.actors.getName("Thug").sheet.render({ force: true }));
  await expect(notifications(page)).toHaveText([/do not have permission/]);
  expect(await page.evaluate(() => [canvas.ready, canvas.tokens, canvas.scene])).toEqual([false, undefined, null]);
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
  await expect(dialog.locator("[onclick]")).toHaveCount(0);
  await dialog.getByRole("button", { name: "Confirm" }).click();
  expect(await values).toEqual({ "a.b": 4, blank: null });

  const refused = ask("confirm", "Sure?");
  await dialog.getByRole("button", { name: "No" }).click();
  expect(await refused).toBe(false);

  const dismissed = ask("prompt", "Well?");
  await dialog.getByRole("button", { name: "Confirm" }).press("Escape");
  expect(await dismissed).toBeNull();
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
