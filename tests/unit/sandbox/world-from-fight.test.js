import { expect, test } from "vitest";
import { idFor, SCENE_ID } from "../../../sandbox/server/worlds.ts";
import { stageFight } from "../../../sandbox/world-from-fight.ts";
import { newEgo } from "../../../src/rulesets/index.ts";

const idsOf = (names) =>
  stageFight({ fighters: names.map((name) => newEgo(name)) }, { scene: SCENE_ID }).actors.map(({ _id }) => _id);

test("numbered fighters each have the id of their own name", () => {
  const names = ["Thug", "Thug 0", "Thug 1", "Thug 10", "Thug 100"];
  expect(idsOf(names)).toEqual(names.map(idFor));
  expect(new Set(idsOf(names)).size).toBe(5);
});

test("names that make one id still give every fighter its own", () => {
  const ids = idsOf(["Guard of the eastern gate 1", "Guard of the eastern gate 2", "甲", "乙", "丙"]);
  expect(new Set(ids).size).toBe(5);
  for (const id of ids) expect(id).toMatch(/^\w{16}$/);
});
