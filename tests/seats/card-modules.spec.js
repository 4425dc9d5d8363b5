// What other modules get from a card.
import { cardWorld } from "../support/card-world.js";
import { lastCard, undoCard } from "../support/cards.js";
import { chatMessages } from "../support/face.js";
import { expect, idFor, SCENE_ID, test } from "../support/index.js";
import { strike, tokenUuid } from "../support/play.js";

test.use({ panels: ["chat"] });

/** Grimsby, whom players know as Foe 1, misses Vera. */
async function missed(table, options) {
  const fighting = ["Grimsby", "Vera"];
  await table.start({ world: cardWorld({ only: fighting, fighting }) });
  const gm = await table.seat("Gamemaster", options);
  table.dice([[100, 99]]);
  await strike(gm, "Grimsby", "Vera", { weapon: "Cosh" });
  await expect(lastCard(gm)).toContainText("Miss");
  return gm;
}

/** Listens as soon as there are hooks, and so before the system does. */
function earlyModule() {
  Object.defineProperty(globalThis, "Hooks", {
    configurable: true,
    set(hooks) {
      Object.defineProperty(globalThis, "Hooks", { value: hooks });
      hooks.on("renderChatMessageHTML", (_message, element) => {
        const title = element.querySelector(".fracas-card-title strong")?.textContent;
        element.querySelector(".message-content").append(`A module saw: ${title}`);
      });
    },
  });
}

test("a module's render hook finds the card in place, and what it adds stays", async ({ table }) => {
  const gm = await missed(table, { before: earlyModule });
  await undoCard(lastCard(gm));
  await expect(chatMessages(gm)).toContainText("A module saw: Grimsby attacks");
});

test("a card's speaker and flags give its token and item, under the name that players know", async ({ table }) => {
  const gm = await missed(table, { dice3d: 0 });
  const [{ speaker, flags }] = table.snapshot().messages;
  expect(speaker).toEqual({ scene: SCENE_ID, token: idFor("Grimsby"), actor: idFor("Grimsby"), alias: "Foe 1" });
  expect(flags.fracas).toMatchObject({
    actorId: idFor("Grimsby"),
    tokenUuid: tokenUuid("Grimsby"),
    itemId: idFor("Cosh"),
    itemUuid: `Actor.${idFor("Grimsby")}.Item.${idFor("Cosh")}`,
    targetUuids: [tokenUuid("Vera")],
  });
  expect(await gm.evaluate(() => game.dice3d.calls[0].speaker)).toEqual(speaker);
});

test("a card is exported as text, with no secret name", async ({ table }) => {
  const gm = await missed(table);
  const text = await gm.evaluate(() => game.messages.contents[0].export());
  expect(text).toMatch(/\] Foe 1\nFoe 1 attacks, Cosh\nVera: Miss\n {2}Strike: 99, against a hidden number: fails$/);
});
