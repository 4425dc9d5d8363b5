import { expect, faceWorld, idFor, test } from "../fixtures/face-system/table.js";
import { tracker } from "../support/face.js";

test.use({ panels: ["chat", "combat"] });

test("the chat's list of modes sets the generation's own setting", { tag: "@v13" }, async ({ table }) => {
  await table.start({ world: faceWorld() });
  const gm = await table.seat();
  await gm.getByLabel("Roll mode").selectOption("Blind to GMs");
  const [key, value] = table.generation === 13 ? ["rollMode", "blindroll"] : ["messageMode", "blind"];
  expect(await gm.evaluate((name) => game.settings.get("core", name), key)).toBe(value);
});

test("the tracker's context menus work with the generation's own keys", { tag: "@v13" }, async ({ table }) => {
  const combatants = ["Ann", "Thug"].map((name) => ({ _id: idFor(name), name, actorId: idFor(name) }));
  await table.start({ world: faceWorld({ combats: [{ active: true, combatants }] }) });
  const gm = await table.seat();
  const names = tracker(gm).locator(".combatant .name");
  await names.filter({ hasText: "Thug" }).click({ button: "right" });
  await gm.getByRole("menuitem", { name: "Remove from encounter" }).click();
  await expect(names).toHaveText(["Ann"]);
  await tracker(gm).getByRole("button", { name: "Encounter menu" }).click();
  await gm.getByRole("menuitem", { name: "Delete encounter" }).click();
  await gm.getByRole("button", { name: "Yes" }).click();
  await expect.poll(() => table.snapshot().combats).toEqual([]);
});
