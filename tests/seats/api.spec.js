import { readFileSync } from "node:fs";
import { lastCard } from "../support/cards.js";
import { expect, test } from "../support/index.js";
import { api, caseFile, fighterAt, give, strike, tokenUuid, worldFromFight } from "../support/play.js";
import { ability, arena, character, ego, PISTOL, runWorld, shotAtEgo } from "../support/scenes.js";

const manual = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

for (const [index, code] of examples.entries()) {
  test(`example ${index + 1} of the manual gives what it says`, async ({ table }) => {
    const gm = await runWorld(
      table,
      worldFromFight(caseFile("pulp-knife-fight"), { settings: { automation: "automatic" } }),
      { panels: ["board"] },
    );
    table.dice([
      [100, 45],
      [100, 62],
      [10, 5],
    ]);
    const result = await gm.evaluate(`(async () => {${code}})()`);
    const promised = /; \/\/ (.*)\n$/.exec(code)?.[1];
    if (promised) return expect(result).toEqual(JSON.parse(promised));
    expect(result).toEqual({ ok: true, cards: [table.snapshot().messages.at(-1)._id] });
    expect((await fighterAt(gm, "Paul")).guts).toBe(34);
  });
}

test("statuses and combatants have followed by the time a call resolves, or `fracas.apply` fires", async ({
  table,
}) => {
  const gm = await runWorld(table, arena([ego("Ash", { weapons: [PISTOL] }), ego("Kit", { guts: 2 })]));
  table.delay(gm, 20);
  table.dice(shotAtEgo(20));
  const seen = await gm.evaluate(
    async ([attacker, target]) => {
      const { actor, combatant } = fromUuidSync(target);
      const states = [];
      const look = () => void states.push([[...actor.statuses].join(), combatant.defeated]);
      Hooks.once("fracas.apply", look);
      await game.fracas.attack({ attacker, targets: target }).then(look);
      await game.fracas.undo().then(look);
      await actor.toggleStatusEffect("unconscious").then(look);
      await actor.toggleStatusEffect("unconscious").then(look);
      return states;
    },
    [tokenUuid("Ash"), tokenUuid("Kit")],
  );
  expect(seen).toEqual([
    ["dead", true],
    ["dead", true],
    ["", false],
    ["unconscious", false],
    ["", false],
  ]);
});

test("an attack takes one `target`, as odds do", async ({ table }) => {
  const gm = await runWorld(table, arena([ego("Ash", { weapons: [PISTOL] }), ego("Kit")]));
  table.dice(shotAtEgo(3));
  expect(await api(gm, "attack", { attacker: tokenUuid("Ash"), target: tokenUuid("Kit") })).toMatchObject({ ok: true });
  expect((await fighterAt(gm, "Kit")).guts).toBe(37);
});

test("bad arguments are refused with their cause in plain words, and change nothing", async ({ table }) => {
  const gm = await runWorld(table, give(arena([character("Ash")]), "Ash", ability("Hex", {})));
  const ash = tokenUuid("Ash");
  const refused = [
    [/needs a fighter.*Check "targets"/, "harm", "Actor.nobody", 1],
    [/"amount": it must be at least 0, not -1/, "harm", ash, -1],
    [/"amount": it must be a whole number, not 1.5/, "heal", ash, 1.5],
    [/"amount": it is missing/, "heal", ash],
    [/"pool": it must be one of life, .*, not "luck"/, "harm", ash, 1, { pool: "luck" }],
    [/"options": it takes named values/, "harm", ash, 1, "sdc"],
    [/Ash has no Mojo/, "harm", ash, 1, { pool: "mojo" }],
    [/needs a fighter.*Check "attacker"/, "attack"],
    [/"attack": it takes named values in braces, not null/, "attack", null],
    [/no longer on the sheet.*Check "weapon"/, "attack", { attacker: ash, weapon: "Spoon", targets: ash }],
    [/"weapon": it must be a weapon/, "attack", { attacker: ash, weapon: 3, targets: ash }],
    [/needs a fighter.*Check "target"/, "attack", { attacker: ash, target: 5 }],
    [/"shots": it must be at most 10/, "attack", { attacker: ash, targets: ash, shots: 1e9 }],
    [/"aim": it must be one of head/, "attack", { attacker: ash, targets: ash, aim: "ear" }],
    [/That card/, "undo"],
    [/"card": it must be a chat message/, "undo", 7],
  ];
  for (const [message, ...call] of refused) expect((await api(gm, ...call)).message).toMatch(message);
  const rejected = [
    [/Check "attacker"/, "odds"],
    [/needs a fighter.*Check "target"/, "odds", { attacker: ash, target: null }],
    [/"modifier": it must be a whole number, not "5"/, "odds", { attacker: ash, target: ash, modifier: "5" }],
    [/"modifier": it must be a whole number, not NaN/, "odds", { attacker: ash, target: ash, modifier: NaN }],
    [/have no odds/, "odds", { attacker: ash, target: ash, weapon: "Hex" }],
    [/must be an encounter, such as game.combat, not "x"/, "export", "x"],
  ];
  for (const [message, ...call] of rejected) await expect(api(gm, ...call)).rejects.toThrow(message);
  expect(table.snapshot().messages).toEqual([]);
});

test.describe("on the card", () => {
  test.use({ panels: ["chat"] });

  test("a listener that returns false from Foundry's hook cancels the attack", async ({ table }) => {
    const gm = await runWorld(table, arena([character("Ash", { weapons: [PISTOL] }), character("Kit")]));
    await gm.evaluate(() => Hooks.once("fracas.preDefence", () => false));
    table.dice([[20, 12]]);
    await strike(gm, "Ash", "Kit");
    await expect(lastCard(gm)).toContainText("cancelled");
    await table.expectDiceUsed();
  });
});
