// Tokens, where Fracas meets a habit of Foundry's that ordinary play in the sandbox would not show.
import { expect, idFor, SCENE_ID, test } from "../support/index.js";
import { api, caseFile, tokenUuid, worldFromFight } from "../support/play.js";
import { dropOnTracker, rows } from "../support/tracker.js";

const duel = caseFile("pulp-knife-fight");
const piece = (page, name) => page.locator(`[data-token-id="${idFor(name)}"]`);

test("a token shows a pool below 0, and its condition's icon", { tag: "@v13" }, async ({ table }) => {
  await table.start({ world: worldFromFight(duel) });
  const gm = await table.seat();
  const { max } = await gm.evaluate((uuid) => ({ ...fromUuidSync(uuid).actor.system.guts }), tokenUuid("Feyd"));
  await api(gm, "harm", tokenUuid("Feyd"), max + max / 5);
  const top = piece(gm, "Feyd").locator("[data-bar=bar1] > span").last();
  await expect(top).toHaveAttribute("style", /left: 80%; width: 20%/);
  await expect(piece(gm, "Feyd").locator("[data-status-id=unconscious]")).toHaveCount(1);
});

test(
  "tokens made together are numbered apart, and stand on the level in view",
  { tag: "@v13" },
  async ({ table, generation }) => {
    await table.start({ world: worldFromFight(duel, { encounter: false }) });
    const gm = await table.seat();
    const folder = await gm.evaluate(async () => {
      if (game.release.generation >= 14) canvas.level = { id: "gallery000000000", elevation: { base: 6 } };
      const { id, uuid } = await Folder.create({ type: "Actor", name: "Gang" });
      const thug = { name: "Thug", type: "ego", folder: id, prototypeToken: { appendNumber: true } };
      await Actor.createDocuments([thug, thug, thug]);
      return uuid;
    });
    await dropOnTracker(gm, { type: "Folder", uuid: folder });
    await expect(rows(gm)).toHaveCount(3);
    const made = table
      .snapshot()
      .scenes.find(({ _id }) => _id === SCENE_ID)
      .tokens.slice(-3);
    expect(made.map(({ name }) => name)).toEqual(["Thug (1)", "Thug (2)", "Thug (3)"]);
    expect(made[0]).toMatchObject(generation === 14 ? { level: "gallery000000000", elevation: 6 } : { elevation: 0 });
  },
);
