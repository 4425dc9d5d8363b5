import { expect, test } from "../support/index.js";

const FIGHTERS = [
  ["pulp-fighters", "Marlo Quill", "Revolver", ["guts", "mojo"]],
  ["exp-fighters", "Dame Halcyon", "Sword (long)", ["hps", null]],
  ["painful-fighters", "Tobias Rook", "Pump shotgun", ["hp", "sdc"]],
];

test("a fighter of each ruleset comes from its pack armed, with bars and nothing to repair", async ({ table }) => {
  const gm = await table.seat("Gamemaster", { noCanvas: true });
  for (const [pack, name, weapon, bars] of FIGHTERS) {
    const { sheet, ...imported } = await gm.evaluate(
      async ([pack, name]) => {
        const [source] = await game.packs.get(`fracas.${pack}`).getDocuments({ name });
        const actor = await Actor.implementation.create(source.toObject());
        await actor.sheet.render(true);
        const { bar1, bar2 } = actor.prototypeToken;
        const repairs = [actor, ...actor.items].flatMap(({ system }) => system.repairs);
        return { sheet: actor.sheet.id, bars: [bar1.attribute, bar2.attribute], repairs };
      },
      [pack, name],
    );
    expect(imported, name).toEqual({ bars, repairs: [] });
    await expect(gm.locator(`[id="${sheet}"]`).getByText(weapon).first()).toBeVisible();
  }
});
