/* global bootOrder */
import { expect, probeWorld, test } from "../support/probe.js";

test(
  "a seat boots in Foundry's order, under a route prefix, with one generation's API",
  { tag: "@v13" },
  async ({ table }) => {
    await table.start({ world: probeWorld(), prefix: "games/one" });
    const player = await table.seat("Player 1");
    const isNew = table.generation === 14;
    expect(
      await player.evaluate(() => ({
        bootOrder,
        generation: game.release.generation,
        newApi: [
          "operators" in foundry.data,
          "applyMode" in ChatMessage,
          game.settings.settings.has("core.messageMode"),
        ],
        oldApi: ["applyRollMode" in ChatMessage, game.settings.settings.has("core.rollMode")],
        absent: [
          globalThis.mergeObject,
          globalThis.renderTemplate,
          crypto.randomUUID,
          navigator.clipboard,
          navigator.locks,
        ],
        route: foundry.utils.getRoute("systems/probe/probe.js"),
        style: getComputedStyle(document.body).getPropertyValue("--probe"),
        greeting: game.i18n.format("PROBE.Greeting", { name: "Ann" }),
        field: (({ label, fieldPath }) => [label, fieldPath])(game.actors.getName("Ann").system.schema.fields.level),
      })),
    ).toEqual({
      bootOrder: ["init", "i18nInit", "setup with a user", "ready with a user"],
      generation: table.generation,
      newApi: [isNew, isNew, isNew],
      oldApi: [!isNew, !isNew],
      absent: Array(5).fill(undefined),
      route: "/games/one/systems/probe/probe.js",
      style: "loaded",
      greeting: "Hello, Ann",
      field: ["Level", "system.level"],
    });
    await expect(player.evaluate(() => game.i18n.localize("PROBE.Absent"))).rejects.toThrow("Missing translation");
    await expect(player.evaluate(() => foundry.utils.duplicate)).rejects.toThrow("not available");
  },
);
