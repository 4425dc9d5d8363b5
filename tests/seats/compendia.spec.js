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
