import { cardWorld } from "../support/card-world.js";
import { button, cards, lastCard, undoCard } from "../support/cards.js";
import { expect, idFor, test } from "../support/index.js";
import { aimCrowd, crowdWorld } from "../support/round-trips.js";
import { loadDice } from "../support/writer.js";

test.use({ panels: ["chat", "board"] });

/** Text floats for only two seconds, so each seat keeps a list of what it has drawn. */
function listFloats() {
  globalThis.floats = [];
  const drawn = (records) => records.flatMap(({ addedNodes }) => [...addedNodes]);
  new MutationObserver((records) => {
    for (const node of drawn(records)) if (node.matches?.(".scrolling-text")) globalThis.floats.push(node.textContent);
  }).observe(document, { childList: true, subtree: true });
}

const expectFloats = (page, texts) => expect.poll(() => page.evaluate(() => globalThis.floats)).toEqual(texts);
const edit = (page, name, value) =>
  page.evaluate(
    ([id, guts]) => game.actors.get(id).update({ "system.guts.value": guts }).then(Boolean),
    [idFor(name), value],
  );

test("damage floats once for those who may know it, and not again after a reload", async ({ table }) => {
  await table.start({
    world: cardWorld({ only: ["Paul", "Grimsby", "Lurker"], settings: { automation: "automatic" } }),
  });
  const [gm, player] = [await table.seat(), await table.seat("Player 2")];
  for (const page of [gm, player]) await page.evaluate(listFloats);

  // A player reads an NPC's damage on its card, but not an edit of its sheet, nor anything of a hidden one.
  await gm.evaluate((id) => game.fracas.harm(game.actors.get(id), 5), idFor("Grimsby"));
  await edit(gm, "Grimsby", 90);
  await gm.evaluate((id) => game.fracas.harm(game.actors.get(id), 3), idFor("Lurker"));
  await edit(gm, "Paul", 39);
  await expectFloats(gm, ["−5 Guts", "−2 Guts", "−3 Guts", "−1 Guts"]);
  await expectFloats(player, ["−5 Guts", "−1 Guts"]);

  await gm.evaluate((id) => game.fracas.harm(game.actors.get(id), 7), idFor("Paul"));
  await player.addInitScript(listFloats);
  await table.reload(player);
  await expect(cards(player).last()).toContainText("−7 Guts");
  await undoCard(lastCard(gm));
  await expectFloats(player, ["+7 Guts"]);
});

test("those who attack together float one total, and so does undoing them all", async ({ table }) => {
  await table.start({ world: crowdWorld(3) });
  const gm = await table.seat("Gamemaster", { before: loadDice, panels: ["chat", "board", "combat"] });
  await gm.evaluate(listFloats);
  const attack = await aimCrowd(gm);
  await attack();
  await expect(lastCard(gm)).toContainText("3 of 3 hit");
  await button(lastCard(gm), "Undo all").click();
  await expectFloats(gm, ["−6 Guts", "+6 Guts"]);
});
