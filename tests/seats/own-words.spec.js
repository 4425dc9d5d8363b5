import { tracker } from "../support/face.js";
import { expect, test } from "../support/index.js";
import { give, turn } from "../support/play.js";
import { ability, arena, character, ego, persona, PISTOL, runWorld } from "../support/scenes.js";
import { setSetting, sheetFor } from "../support/sheet-world.js";
import { field } from "../support/sheets.js";

const pistolSheet = (page) => sheetFor(page, "Vera", "Pistol");

const pistol = { name: "Pistol", type: "weapon", system: { kind: "powered", damage: PISTOL.damage, range: 20 } };
const gunman = (fighter, settings) => give(arena([fighter("Vera")], { settings }), "Vera", pistol);
const PULP_ONLY = { playsExp: false, playsPainful: false };

test("a Pulp table meets melees and penetration only once it takes up the Painful Rules", async ({ table }) => {
  const gm = await runWorld(table, gunman(ego, PULP_ONLY), { panels: ["combat"] });
  await turn(gm, "startCombat");
  await expect(tracker(gm)).toContainText("0 s");
  await expect(tracker(gm)).not.toContainText("Melee");
  await expect(field(await pistolSheet(gm), "Damage")).toHaveValue(PISTOL.damage);
  await expect(field(await pistolSheet(gm), "Penetration value")).toHaveCount(0);

  await setSetting(gm, "painful", true);
  await expect(tracker(gm)).toContainText("Melee 1");
  await expect(field(await pistolSheet(gm), "Penetration value")).toHaveValue("4");
});

test("an EXP table is offered dodges only once it plays a game that has them", async ({ table }) => {
  const world = arena([persona("Vera")], { settings: { playsPulp: false, playsPainful: false } });
  give(world, "Vera", ability("Glare", { effect: "harm", amount: "1d4" }));
  give(world, "Vera", { name: "Dazed", type: "condition", system: {} });
  const gm = await runWorld(table, world);
  for (const name of ["Glare", "Dazed"]) {
    await expect(field(await sheetFor(gm, "Vera", name), "Name")).toHaveValue(name);
    await expect(await sheetFor(gm, "Vera", name)).not.toContainText(/dodge/i);
  }
  await setSetting(gm, "playsPulp", true);
  for (const name of ["Glare", "Dazed"]) await expect(await sheetFor(gm, "Vera", name)).toContainText(/dodge/i);
});

for (const [name, world, hint] of [
  ["Pulp", gunman(ego, PULP_ONLY), "a tenth of this from the to-hit"],
  ["Painful", gunman(character, { playsPulp: false, playsExp: false }), "a fiftieth of this from the strike"],
]) {
  test(`a ${name} table is told a weapon's decay by its own die`, async ({ table }) => {
    const sheet = await pistolSheet(await runWorld(table, world));
    await expect(sheet).toContainText(hint);
    await expect(sheet).not.toContainText("d1000");
  });
}
