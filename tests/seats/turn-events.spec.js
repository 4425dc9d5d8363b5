import { emptyWorld, expect, SCENE_ID, test } from "../support/index.js";
import { api, tokenUuid, turn } from "../support/play.js";
import { arena, character, ego, runWorld } from "../support/scenes.js";

const initiative = (...faces) => faces.map((face) => [20, face]);
const heard = (page, list) => expect.poll(() => page.evaluate((name) => window.heard[name], list));

/** Stands every token in a Region, and listens as a module would. */
function listen(page) {
  return page.evaluate((scene) => {
    const heard = (window.heard = { regions: [], hooks: [], changes: [], updates: [] });
    const region = { _triggerEvent: async (name, { token }) => void heard.regions.push(`${name} ${token.name}`) };
    for (const token of game.scenes.get(scene).tokens) token.regions.add(region);
    for (const hook of ["combatStart", "combatTurn", "combatRound"])
      Hooks.on(hook, (_, { round }, options) => heard.hooks.push(`${hook} ${round} ${options?.direction ?? 1}`));
    Hooks.on("combatTurnChange", ({ combatants }, ...states) =>
      heard.changes.push(states.map(({ combatantId }) => combatants.get(combatantId)?.name ?? "").join(">")),
    );
    Hooks.on("updateCombat", (_, changed, { direction }) => "turn" in changed && heard.updates.push(direction));
  }, SCENE_ID);
}

test(
  "Regions, modules and other trackers hear each real turn once, and no event going back",
  { tag: "@v13" },
  async ({ table }) => {
    const cast = [character("Ash", { attacks: 3 }), character("Bo"), character("Cy", { attacks: 1 })];
    const gm = await runWorld(table, arena(cast));
    const player = await table.seat("Player 1");
    await api(gm, "harm", tokenUuid("Bo"), 200);
    for (const page of [gm, player]) await listen(page);
    table.dice(initiative(15, 10, 5));
    await turn(gm, "startCombat");
    await turn(gm, "nextTurn", 3);
    await turn(gm, "previousTurn");

    for (const page of [gm, player]) {
      await heard(page, "changes").toEqual([">Ash", "Ash>Cy", "Cy>Ash", "Ash>Ash", "Ash>Ash"]);
      await heard(page, "updates").toEqual([1, 1, 1, 1, -1]);
    }
    await heard(gm, "hooks").toEqual(["combatStart 1 1", ...Array(3).fill("combatTurn 1 1"), "combatTurn 1 -1"]);
    await heard(gm, "regions").toEqual([
      ...["Ash", "Bo", "Cy"].map((name) => `tokenRoundStart ${name}`),
      ...["Ash", "Cy", "Ash"].flatMap((name) => [`tokenTurnStart ${name}`, `tokenTurnEnd ${name}`]),
      "tokenTurnStart Ash",
    ]);
    await heard(player, "regions").toEqual([]);
  },
);

test("a second pass clears its fighter's movement history", async ({ table }) => {
  const gm = await runWorld(table, arena([character("Ash", { attacks: 2 })]));
  table.dice(initiative(15));
  await turn(gm, "startCombat");
  await gm.evaluate(() => game.combat.combatant.token.update({ _movementHistory: [{ x: 0, y: 0 }] }).then(() => null));
  await turn(gm, "nextTurn");
  await expect.poll(() => gm.evaluate(() => game.combat.combatant.token.movementHistory)).toEqual([]);
});

const giveEffect = (page, name, duration) =>
  page.evaluate(
    ([uuid, data]) =>
      fromUuidSync(uuid)
        .actor.createEmbeddedDocuments("ActiveEffect", [data])
        .then(() => null),
    [tokenUuid(name), { name: duration.expiry, duration }],
  );

const expired = (page) =>
  expect.poll(() =>
    page.evaluate(() =>
      game.combat.combatants.contents.flatMap(({ actor }) =>
        actor.effects.filter(({ active }) => !active).map(({ name }) => name),
      ),
    ),
  );

test.describe("in v14", () => {
  test.skip(({ generation }) => generation < 14, "v13 expires no effects");

  test("effects expire as the fight starts, and at the end of a turn after which the order changes", async ({
    table,
  }) => {
    const gm = await runWorld(table, arena([character("Ash"), character("Bo")]));
    await giveEffect(gm, "Ash", { expiry: "combatStart" });
    table.dice(initiative(15, 5, 5, 15));
    await turn(gm, "startCombat");
    await expired(gm).toEqual(["combatStart"]);
    await giveEffect(gm, "Ash", { expiry: "turnEnd" });
    await turn(gm, "nextRound");
    await expired(gm).toEqual(["combatStart", "turnEnd"]);
  });

  test("a fight that takes world time moves it with the turn's own write, and runs an effect's seconds down", async ({
    table,
  }) => {
    const gm = await runWorld(table, arena([ego("Ash"), ego("Bo")], { settings: { fightsTakeTime: true } }));
    await turn(gm, "startCombat");
    await giveEffect(gm, "Ash", { value: 4, units: "seconds", expiry: "turnStart" });
    await gm.evaluate(() => void (game.time.advance = () => Promise.reject(new Error("A write of its own"))));
    for (const move of ["nextRound", "previousRound", "nextRound"]) await turn(gm, move);
    expect(table.snapshot().time).toBe(2);
    await expired(gm).toEqual([]);
    await turn(gm, "nextRound");
    await expired(gm).toEqual(["turnStart"]);
  });
});

for (const [name, world, takesTime] of [
  ["a new world", { users: emptyWorld().users.slice(0, 1) }, true],
  ["a world that has players", {}, false],
])
  test(`the welcome ${takesTime ? "turns on world time and mending" : "leaves world time and mending alone"} in ${name}`, async ({
    table,
  }) => {
    const gm = await runWorld(table, emptyWorld(world));
    await expect.poll(() => table.snapshot().settings["fracas.welcomed"]).toBe(true);
    expect(await gm.evaluate(() => game.settings.get("fracas", "fightsTakeTime"))).toBe(takesTime);
    expect(await gm.evaluate(() => game.settings.get("fracas", "mending"))).toBe(takesTime);
  });
