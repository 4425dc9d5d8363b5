import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { character, PISTOL, shotInHeart, tableOf } from "./table.js";

const manual = readFileSync(new URL("../../../docs/api.md", import.meta.url), "utf8");
const NAMES = [...manual.matchAll(/^\| `(fracas\.\w+)` +\| `(fracas\.\w+)`/gm)].flatMap((row) => row.slice(1));

async function duel(hooks) {
  const table = await tableOf([character("Ash", { weapons: [PISTOL] }), character("Kit", { hp: 40 })]);
  for (const [name, listener] of Object.entries(hooks)) table.world.hooks[name] = [listener];
  return table;
}

test("each of the manual's sixteen hooks fires once, in order, although the attack waits for an answer", async () => {
  const heard = [];
  const table = await duel(Object.fromEntries(NAMES.map((name) => [name, () => void heard.push(name)])));
  table.actor("Kit").habits.defence = "ask";
  const { strike, ...rolls } = shotInHeart(5);
  const id = await table.attack("Ash", "Kit", { rolls: { strike } });
  await table.answer(id, { kind: "defence", defence: "dodge", rollWithBlow: false }, { rolls });
  expect([heard.length, heard]).toEqual([16, NAMES]);
});

test("a hook can change the location and the damage", async () => {
  const table = await duel({
    "fracas.location": ({ blow }) => void (blow.location = "leftLeg"),
    "fracas.preApply": ({ blow }) => void (blow.damage += 2),
  });
  await table.attack("Ash", "Kit", { rolls: { ...shotInHeart(5), wound: [] } });
  expect(table.fighter("Kit")).toMatchObject({ hp: 33, wounds: ["leg"] });
});

test("a hook's value that is not valid is ignored, with a warning", async () => {
  const table = await duel({ "fracas.damage": ({ blow }) => void (blow.damage = NaN) });
  await table.attack("Ash", "Kit", { rolls: shotInHeart(5) });
  expect([table.fighter("Kit").hp, table.world.warnings.length]).toEqual([35, 1]);
});

test("a hook that comes before a stage can cancel the rest", async () => {
  const table = await duel({ "fracas.preDefence": () => false });
  const { parts } = table.card(await table.attack("Ash", "Kit", { rolls: { strike: 12 } }));
  expect([table.fighter("Kit").hp, parts[0].events.at(-1)]).toEqual([40, { type: "stopped", reason: "cancelled" }]);
});
