import { emptyWorld, expect, idFor, test } from "../support/index.js";
import { untilQuiet } from "../support/writer.js";

const OWNED = { [idFor("Player 1")]: 3 };

/** Ann is Player 1's, and Bo is nobody's. Neither token has sight. */
function blindWorld(settings = {}) {
  const names = ["Ann", "Bo"];
  return emptyWorld({
    actors: names.map((name) => ({ _id: idFor(name), name, type: "ego", ownership: name === "Ann" ? OWNED : {} })),
    tokens: names.map((name, index) => ({
      _id: idFor(name),
      name,
      actorId: idFor(name),
      x: 200 * index,
      sight: { enabled: false },
    })),
    settings: { "fracas.welcomed": true, ...settings },
  });
}

const sightOf = (seat, name) =>
  seat.evaluate(
    (wanted) =>
      [game.actors.getName(wanted).prototypeToken, game.scenes.active.tokens.getName(wanted)].map(
        (token) => token?.sight.enabled,
      ),
    name,
  );

test("a player's board is dark until a GM opens a world that an earlier release stored", async ({ table }) => {
  await table.start({ world: blindWorld() });
  const player = await table.seat("Player 1", { panels: ["board"] });
  await expect(player.locator("#board [data-dark]")).toHaveCount(1);
  await expect(player.locator("#board .token")).toHaveCount(0);
  await table.seat();
  await expect(player.locator("#board .token")).toHaveCount(2);
  expect([await sightOf(player, "Ann"), await sightOf(player, "Bo")]).toEqual([
    [true, true],
    [false, false],
  ]);
});

test("sight that a GM has taken away stays away", async ({ table }) => {
  await table.start({ world: blindWorld({ "fracas.sightGiven": true }) });
  const gm = await table.seat();
  await untilQuiet(table, [gm]);
  expect(await sightOf(gm, "Ann")).toEqual([false, false]);
});

test("giving an actor to a player gives sight to its tokens, placed and to come", async ({ table }) => {
  await table.start({ world: blindWorld({ "fracas.sightGiven": true }) });
  const gm = await table.seat();
  await gm.evaluate(
    (ownership) =>
      game.actors
        .getName("Bo")
        .update({ ownership })
        .then(() => {}),
    OWNED,
  );
  await expect.poll(() => sightOf(gm, "Bo")).toEqual([true, true]);
});

test("a new actor has sight if a player owns it or it is on the players' side", async ({ table }) => {
  const gm = await table.seat();
  const made = await gm.evaluate(
    (kinds) =>
      Actor.createDocuments(kinds.map((kind) => ({ name: "New", type: "ego", ...kind }))).then((actors) =>
        actors.map(({ prototypeToken }) => prototypeToken.sight.enabled),
      ),
    [{ ownership: OWNED }, { system: { side: "players" } }, {}],
  );
  expect(made).toEqual([true, true, false]);
});
