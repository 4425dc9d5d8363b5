// A card that the writer made stays good whatever becomes of its author, and one that a player made never is.
import { button, prompts } from "../support/cards.js";
import { expect, idFor, test } from "../support/index.js";
import { api, fighterAt, strike, tokenUuid } from "../support/play.js";
import { arena, cardById, ego, PISTOL } from "../support/scenes.js";

test.use({ panels: ["chat"] });

const duel = () =>
  arena([ego("Ash", { weapons: [PISTOL] }), ego("Kit", { side: "players" })], { settings: { automation: "ask" } });

/** Posts a copy of a card in the name of the user at this page. */
function forge(page, id) {
  return page.evaluate(async (real) => {
    const system = game.messages.get(real).system.toObject();
    return (await ChatMessage.implementation.create({ type: "card", system })).id;
  }, id);
}

const deleteUser = (page, name) => page.evaluate(async (id) => void (await game.users.get(id).delete()), idFor(name));

/** The second GM, as the writer, harms Kit by 5 and has Ash attack her. She has yet to dodge when that GM leaves. */
async function cardsOfSecondGm(table) {
  await table.start({ world: duel() });
  const first = await table.seat("Second GM", { noCanvas: true });
  const [harm] = (await api(first, "harm", tokenUuid("Kit"), 5)).cards;
  table.dice([[100, 10]]);
  const attack = await strike(first, "Ash", "Kit");
  await table.leave(first);
  return { harm, attack };
}

async function expectUndone(gm, card) {
  await button(cardById(gm, card), "Undo").click();
  await expect.poll(async () => (await fighterAt(gm, "Kit")).guts).toBe(40);
}

test("a deleted GM's cards can be undone and answered, and a deleted player's forgery cannot", async ({ table }) => {
  const { harm } = await cardsOfSecondGm(table);
  const [gm, forger] = [await table.seat("Gamemaster"), await table.seat("Player 2", { noCanvas: true })];
  const forged = await forge(forger, harm);
  await table.leave(forger);
  for (const name of ["Player 2", "Second GM"]) await deleteUser(gm, name);

  await expectUndone(gm, harm);
  await expect(button(prompts(gm), "Dodge")).toHaveCount(1);
  expect(await api(gm, "undo", forged)).toMatchObject({ ok: false });
});

test("a GM who is made a player leaves good cards, and cannot forge another", async ({ table }) => {
  const { harm } = await cardsOfSecondGm(table);
  const gm = await table.seat("Gamemaster");
  await gm.evaluate(async (id) => void (await game.users.get(id).update({ role: 1 })), idFor("Second GM"));
  await expect.poll(() => table.snapshot().messages.at(-1).author).toBe(idFor("Gamemaster"));
  const forged = await forge(await table.seat("Second GM", { noCanvas: true }), harm);

  await table.reload(gm);
  await expectUndone(gm, harm);
  expect(await api(gm, "undo", forged)).toMatchObject({ ok: false });
});

test("a world from before the list of writers keeps the cards of a GM who was deleted", async ({ table }) => {
  const { harm } = await cardsOfSecondGm(table);
  const { world } = table.sandbox;
  world.users = world.users.filter(({ name }) => name !== "Second GM");
  delete world.settings["fracas.writers"];
  await expectUndone(await table.seat("Gamemaster"), harm);
});
