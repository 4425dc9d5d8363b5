import { cards, lastCard } from "../support/cards.js";
import { notifications, toggleStatus, typeInBar } from "../support/face.js";
import { expect, idFor, test } from "../support/index.js";
import { api, expectReplayed, fighterAt, give, statusesAt, strike, tokenUuid, turn } from "../support/play.js";
import { answerWarning, arena, ego, persona, PISTOL, runWorld, shotAtEgo } from "../support/scenes.js";
import { button } from "../support/sheets.js";

const attackWith = (page, attacker, weapon, target) =>
  api(page, "attack", { attacker: tokenUuid(attacker), weapon, targets: [tokenUuid(target)] });

test("armour whose value is stored blank counts as none", async ({ table }) => {
  const coat = { name: "Coat", type: "armour", system: { value: "" } };
  const gm = await runWorld(table, give(arena([ego("Ash", { weapons: [PISTOL] }), ego("Kit")]), "Kit", coat));
  table.dice(shotAtEgo(3));
  await strike(gm, "Ash", "Kit");
  expect((await fighterAt(gm, "Kit")).guts).toBe(37);
});

test("a player rolls nothing for a second action, and a GM is warned of one in a dialog", async ({ table }) => {
  const gm = await runWorld(table, arena([ego("Ash", { side: "players", weapons: [PISTOL] }), ego("Kit")]));
  const player = await table.seat("Player 1");
  await turn(gm, "startCombat");
  table.dice([...shotAtEgo(3), ...shotAtEgo(4)]);
  await strike(player, "Ash", "Kit");
  expect((await attackWith(player, "Ash", "Pistol", "Kit")).message).toContain("already acted");
  expect(await attackWith(player, "Kit", "Unarmed", "Ash")).toMatchObject({ ok: false, reason: "notYours" });
  const overruled = attackWith(gm, "Ash", "Pistol", "Kit");
  await answerWarning(gm, "Ash has already acted", "Act anyway");
  expect((await overruled).ok).toBe(true);
  expect((await fighterAt(gm, "Kit")).guts).toBe(33);
  await table.expectDiceUsed();
});

test.describe("at a token", () => {
  test.use({ panels: ["board"] });

  test("a token's bar goes below 0, to unconscious and to dead", async ({ table }) => {
    const gm = await runWorld(table, arena([ego("Kit", { guts: { value: 5, max: 50 } })]));
    await typeInBar(gm, "Kit", "-10");
    await expect.poll(() => fighterAt(gm, "Kit")).toMatchObject({ guts: -5, conditions: ["unconscious"] });
    await typeInBar(gm, "Kit", "=-25");
    await expect.poll(() => fighterAt(gm, "Kit")).toMatchObject({ guts: -25, conditions: ["dead"] });
    await typeInBar(gm, "Kit", "20");
    await expect.poll(() => statusesAt(gm, "Kit")).toEqual([]);
  });

  test("a status from a token's menu puts a fighter out, and back in, with their pool as it was", async ({ table }) => {
    const gm = await runWorld(table, arena([ego("Kit", { guts: { value: 20, max: 50 } })]));
    await toggleStatus(gm, "Kit", "out");
    await expect.poll(() => fighterAt(gm, "Kit")).toMatchObject({ guts: 20, conditions: ["out"] });
    // The menu toggles by the icon, which is written after the condition.
    await expect.poll(() => statusesAt(gm, "Kit")).toEqual(["out"]);
    await toggleStatus(gm, "Kit", "out");
    await expect.poll(() => fighterAt(gm, "Kit")).toMatchObject({ conditions: [] });
  });
});

test.describe("with the chat", () => {
  test.use({ panels: ["chat"] });

  test("a refusal is shown as a notification, and makes no card", async ({ table }) => {
    const gun = { name: "Gun", type: "weapon", system: { kind: "powered", damage: "abc" } };
    const gm = await runWorld(table, give(arena([ego("Ash"), ego("Kit")]), "Ash", gun));
    expect((await attackWith(gm, "Ash", "Gun", "Kit")).message).toMatch(/"abc", cannot be read/);
    await expect(notifications(gm).filter({ hasText: "abc" })).toHaveCount(1);
    await expect(cards(gm)).toHaveCount(0);
  });

  test("a robot whose pool is edited to below 0 restarts, on a card that offers a malfunction", async ({ table }) => {
    const gm = await runWorld(table, arena([persona("Bot", { family: "robot", hps: 110, side: "players" })]));
    await api(gm, "heal", tokenUuid("Bot"), 0);
    await gm.evaluate(
      (id) =>
        game.actors
          .get(id)
          .update({ "system.hps.value": -5 })
          .then(() => null),
      idFor("Bot"),
    );
    await expect.poll(() => fighterAt(gm, "Bot")).toMatchObject({ hps: 94, maxHps: 99 });
    table.dice([
      [100, 20],
      [6, 6],
    ]);
    await button(lastCard(gm), "Roll malfunction: Bot").click();
    await expect(lastCard(gm)).toContainText("The brain misfires");
    await expect.poll(() => table.snapshot().actors[0].system.attributes.int).toBe(8);
    await expectReplayed([gm], await api(gm, "export"));
  });
});
