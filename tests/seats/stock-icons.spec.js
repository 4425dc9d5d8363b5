import { expect, test } from "../support/index.js";

test("a stock icon follows the family or kind, and a chosen picture stays", async ({ table }) => {
  const gm = await table.seat();
  const icons = await gm.evaluate(async () => {
    const actor = await Actor.create({ name: "Zed", type: "persona", system: { family: "alien" } });
    const [own, chosen] = await actor.createEmbeddedDocuments("Item", [
      { name: "Club", type: "weapon" },
      { name: "Heirloom", type: "weapon", img: "icons/svg/skull.svg" },
    ]);
    const seen = () => [actor.img, actor.prototypeToken.texture.src, own.img, chosen.img];
    const before = seen();
    await actor.update({ "system.family": "robot" });
    for (const item of [own, chosen]) await item.update({ "system.kind": "powered" });
    const all = [...before, ...seen()];
    return Promise.all(all.map(async (path) => (await fetch(path)).ok && path.match(/([\w-]+)\.svg/)[1]));
  });
  expect(icons.slice(0, 4)).toEqual(["alien-bug", "alien-bug", "spiked-bat", "skull"]);
  expect(icons.slice(4)).toEqual(["robot-golem", "robot-golem", "ray-gun", "skull"]);
});
