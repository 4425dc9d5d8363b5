import { expect } from "vitest";
import { fightFrom } from "../../../src/files/read-fight.ts";
import { replay } from "../../../src/files/replay.ts";
import { turnStateOf } from "../../../src/play/turns/turn-state.ts";
import { character, PISTOL, shotInHeart, tableOf } from "./table.js";

/* What the tests of undo, overrule and rewind share. */

export const INITIATIVE = { initiative: [15, 5, 4] };

export function everyone(table) {
  return Object.fromEntries(table.world.fighterKeys().map((key) => [key, table.fighter(key)]));
}

export const poolOfEach = (table, pool) => Object.values(everyone(table)).map((fighter) => fighter[pool]);

export const turnState = (table, name) => turnStateOf(table.world, table.encounter, name, table.actor(name).fighter());

export function expectReplayed(table, file = table.export()) {
  expect({ ...replay(fightFrom(file)).fighters }).toEqual(everyone(table));
}

export async function turns(table, move, times) {
  for (let done = 0; done < times; done += 1) await table.turn(move);
}

/** Overrules a part's first die of a purpose. */
export function changeDie(table, card, purpose, face, { part = 0, ...how } = {}) {
  const roll = table.card(card).parts[part].rolls.findIndex(([each]) => each === purpose);
  return table.overrule(card, { kind: "die", roll, face }, { part, ...how });
}

export const halve = (table, card, how) => table.overrule(card, { kind: "factor", factor: 0.5 }, how);

/** In the first melee, Ash has shot Kit through the heart for 5 of 20 HP. Lu is unhurt. */
export async function bleedingFight(pain = 20) {
  const table = await tableOf([character("Ash", { weapons: [PISTOL] }), character("Kit"), character("Lu")]);
  await table.turn("start", { rolls: INITIATIVE });
  const hit = await table.attack("Ash", "Kit", { rolls: shotInHeart(5, pain) });
  return { table, hit };
}

/** Lu has been shot like Kit, and the melee has ended: Kit has bled to 11 HP, and Lu to 12. */
export async function twoBleeding() {
  const { table, hit } = await bleedingFight();
  await table.attack("Ash", "Lu", { rolls: shotInHeart(5), force: true });
  const end = await table.turn("nextRound", { rolls: { bleed: [4, 3], ...INITIATIVE } });
  return { table, hit, end };
}
