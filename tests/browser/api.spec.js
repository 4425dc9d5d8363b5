import { readFileSync } from "node:fs";
import { lastCard } from "../support/cards.js";
import { expect, test } from "../support/index.js";
import { api, caseFile, fighterAt, strike, tokenUuid, worldFromFight } from "../support/play.js";
import { arena, character, PISTOL, runWorld, shotInHeart } from "../support/scenes.js";

const manual = readFileSync(new URL("../../docs/api.md", import.meta.url), "utf8");
const examples = [...manual.matchAll(/```js\n(.*?)```/gs)].map(([, code]) => code);

for (const [index, code] of examples.entries()) {
  test(`example ${index + 1} of the manual gives what it says`, async ({ table }) => {
    const gm = await runWorld(
      table,
      worldFromFight(caseFile("pulp-knife-fight"), { settings: { automation: "automatic" } }),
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

test("hooks fire once round each stage, and can change, be ignored and cancel", async ({ table }) => {
  const world = arena([character("Ash", { weapons: [PISTOL] }), character("Kit", { hp: 40 })]);
  world.actors[1].system.habits = { defence: "ask" };
  const gm = await runWorld(table, world);
  const names = [...manual.matchAll(/^\| `(fracas\.\w+)` \| `(fracas\.\w+)`/gm)].flatMap(([, before, after]) => [
    before,
    after,
  ]);
  expect(names).toHaveLength(16);
  await gm.evaluate((hooks) => {
    window.heard = [];
    for (const name of hooks) Hooks.on(name, () => void window.heard.push(name));
    Hooks.once("fracas.damage", ({ blow }) => void (blow.damage = NaN));
    Hooks.once("fracas.location", ({ blow }) => void (blow.location = "leftLeg"));
    Hooks.once("fracas.preApply", ({ blow }) => void (blow.damage += 2));
  }, names);
  table.dice(shotInHeart(5).toSpliced(5, 1));
  await strike(gm, "Ash", "Kit");
  await lastCard(gm).getByRole("button", { name: "Dodge" }).click();
  await expect.poll(() => gm.evaluate(() => window.heard)).toEqual(names);
  expect(await fighterAt(gm, "Kit")).toMatchObject({ hp: 33, wounds: ["leg"] });

  await gm.evaluate(() => Hooks.once("fracas.preDefence", () => false));
  table.dice([[20, 12]]);
  await strike(gm, "Ash", "Kit");
  await expect(lastCard(gm)).toContainText("cancelled");
  expect((await fighterAt(gm, "Kit")).hp).toBe(33);
  await table.expectDiceUsed();
});

test("bad arguments are refused with their cause, and change nothing", async ({ table }) => {
  const gm = await runWorld(table, arena([character("Ash")]));
  const ash = tokenUuid("Ash");
  const calls = [
    ["harm", "Actor.nobody", 1],
    ["harm", ash, -1],
    ["heal", ash, 1.5],
    ["harm", ash, 1, { pool: "luck" }],
    ["attack", { attacker: ash, weapon: "Spoon", targets: ash }],
    ["undo"],
  ];
  const messages = [];
  for (const call of calls) messages.push((await api(gm, ...call)).message);
  expect(messages).toEqual(
    [/needs an ego/, /"amount"/, /"amount"/, /"pool"/, /no longer on the sheet/, /That card/].map((text) =>
      expect.stringMatching(text),
    ),
  );
  await expect(api(gm, "odds", { attacker: ash, target: null })).rejects.toThrow(/needs an ego/);
  expect(table.snapshot().messages).toEqual([]);
});
