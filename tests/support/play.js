// Worlds made from fight files, and what a test needs to compare a table with a replay.
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { stageFight } from "../../sandbox/world-from-fight.ts";
import { fightFrom } from "../../src/files/read-fight.ts";
import { fighterResult, replay } from "../../src/files/replay.ts";
import { toFighter } from "../../src/files/stored/to-fighter.ts";
import { DEFAULT_OPTIONS } from "../../src/rulesets/index.ts";
import { emptyWorld, idFor, SCENE_ID } from "./index.js";

export const FIGHT_ID = idFor("Fight");

export function caseFile(name) {
  return JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url), "utf8"));
}

const checked = (file) => fightFrom({ format: "fracas-fight/1", ...file });

/**
 * A world with a fight file's fighters on the board, and in an encounter that has not begun unless `encounter` is false.
 * `owners` gives fighters to users; by default Player 1 owns the players' side, and the rest are unlinked NPCs.
 * `settings` are the system's, by key.
 */
export function worldFromFight(file, { owners, namesShown, settings = {}, encounter = true } = {}) {
  const { actors, tokens, combatants } = stageFight(checked(file), { scene: SCENE_ID, owners, namesShown });
  const named = Object.entries({ welcomed: true, ...file.options, ...settings });
  return emptyWorld({
    actors,
    tokens,
    combats: encounter ? [{ _id: FIGHT_ID, scene: SCENE_ID, active: true, combatants }] : [],
    settings: Object.fromEntries(named.map(([key, value]) => [`fracas.${key}`, value])),
  });
}

/** The UUID of a fighter's token. */
export const tokenUuid = (name) => `Scene.${SCENE_ID}.Token.${idFor(name)}`;

/** Every token's fighter as this seat has it, by name, in the form in which a replay reports it. */
export async function fightersAt(page, options = {}) {
  const actors = await page.evaluate(
    (scene) =>
      game.scenes
        .get(scene)
        .tokens.filter((token) => token.actor)
        .map(({ name, actor }) => ({
          name,
          type: actor.type,
          system: actor.system.toObject(),
          items: actor.items.map((item) => ({
            id: item.id,
            name: item.name,
            type: item.type,
            sort: item.sort,
            system: item.system.toObject(),
          })),
        })),
    SCENE_ID,
  );
  return Object.fromEntries(
    actors.map((actor) => {
      const fighter = toFighter(actor, { name: actor.name, side: "players", handDamageTable: [] });
      return [actor.name, fighterResult(fighter, { ...DEFAULT_OPTIONS, ...options })];
    }),
  );
}

/** Waits until every seat holds the end state that `fracas replay` gives for a fight file. */
export async function expectReplayed(seats, file) {
  const { fighters } = replay(checked(file));
  for (const seat of seats) await expect.poll(() => fightersAt(seat, file.options)).toEqual({ ...fighters });
}

/** Calls `game.fracas` at a seat. Fighters are given as `tokenUuid(name)`. */
export const api = (page, name, ...values) =>
  page.evaluate(([method, given]) => game.fracas[method](...given), [name, values]);

/** Attacks through the API, and gives the card's id. */
export async function strike(page, attacker, targets, details = {}) {
  const result = await api(page, "attack", {
    attacker: tokenUuid(attacker),
    targets: [targets].flat().map(tokenUuid),
    ...details,
  });
  expect(result).toMatchObject({ ok: true });
  return result.cards[0];
}

/** Calls one of the encounter's own methods, such as `nextRound`, some times over. */
export function turn(page, method, times = 1) {
  return page.evaluate(
    async ([id, name, count]) => {
      for (let done = 0; done < count; done += 1) await game.combats.get(id)[name]();
    },
    [FIGHT_ID, method, times],
  );
}

export const fighterAt = async (page, name) => (await fightersAt(page))[name];

/** The icons on a fighter's token, in alphabetical order. */
export const statusesAt = (page, name) =>
  page.evaluate((uuid) => [...fromUuidSync(uuid).actor.statuses].sort(), tokenUuid(name));

/** Adds items to a fighter in a world that has not been started. */
export function give(world, name, ...items) {
  world.actors
    .find((actor) => actor.name === name)
    .items.push(...items.map((item) => ({ _id: idFor(item.name), ...item })));
  return world;
}
