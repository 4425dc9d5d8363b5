import { expect, test } from "vitest";
import { builtInRow } from "../../../src/engine/condition-rows.ts";
import { giveCondition } from "../../../src/engine/given.ts";
import { ego } from "./fighters.js";

test("a hold that is given again keeps its holder, unless another takes hold", () => {
  const fighter = ego();
  const holders = ["Actor.first", "", "Actor.second"].map((holder) => {
    giveCondition(fighter, builtInRow("held"), null, {}, holder);
    return fighter.given.map((each) => each.holder);
  });
  expect(holders).toEqual([["Actor.first"], ["Actor.first"], ["Actor.second"]]);
});
