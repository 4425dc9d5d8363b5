// A reference fight, played at a table.
import { expect } from "@playwright/test";
import { api, caseFile, expectReplayed, worldFromFight } from "./play.js";
import { untilQuiet } from "./writer.js";

/** Starts a reference fight with a GM and the player who owns the players' side. */
export async function sitDown(table, name) {
  const file = caseFile(name);
  await table.start({ world: worldFromFight(file) });
  return { file, gm: await table.seat("Gamemaster"), player: await table.seat("Player 1") };
}

/** The table, and the table's own export, both end where the reference fight does. */
export async function expectSameEnd(table, { file, gm, player }) {
  await expectReplayed([gm, player], file);
  await table.expectDiceUsed();
  // The journal is written after the fighters.
  await untilQuiet(table, [gm]);
  const exported = await api(gm, "export");
  await expectReplayed([gm], exported);
  expect(exported.steps.filter((step) => step.why === "edit")).toEqual([]);
}
