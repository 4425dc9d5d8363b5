import { expect, test } from "../support/index.js";

test("every document of every compendium loads", { tag: "@v13" }, async ({ table }) => {
  const gm = await table.seat();
  const packs = await gm.evaluate(() =>
    Promise.all(
      game.packs.map(async (pack) => {
        const documents = await pack.getDocuments();
        return {
          name: pack.collection,
          listed: pack.index.size,
          loaded: documents.filter(({ invalid }) => !invalid).length,
        };
      }),
    ),
  );
  expect(packs).toHaveLength(10);
  for (const { name, listed, loaded } of packs) {
    expect(listed, name).toBeGreaterThan(0);
    expect(loaded, name).toBe(listed);
  }
});

for (const [pack, name, weapon, bars] of [
  ["pulp-fighters", "Marlo Quill", "Revolver", ["guts", "mojo"]],
  ["exp-fighters", "Dame Halcyon", "Sword (long)", ["hps", null]],
  ["painful-fighters", "Tobias Rook", "Pump shotgun", ["hp", "sdc"]],
]) {
  test(`${name} comes from ${pack} armed, with bars and nothing to repair`, async ({ table }) => {
    const gm = await table.seat();
    const imported = await gm.evaluate(
      async ([pack, name]) => {
        const [source] = await game.packs.get(`fracas.${pack}`).getDocuments({ name });
        const actor = await Actor.implementation.create(source.toObject());
        await actor.sheet.render(true);
        const { bar1, bar2 } = actor.prototypeToken;
        const repairs = [actor, ...actor.items].flatMap(({ system }) => system.repairs);
        return { bars: [bar1.attribute, bar2.attribute], repairs };
      },
      [pack, name],
    );
    expect(imported).toEqual({ bars, repairs: [] });
    await expect(gm.locator(".fracas").getByText(weapon).first()).toBeVisible();
  });
}
