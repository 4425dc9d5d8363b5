import { abilityChance, type Ability } from "../engine/ability.ts";
import { damageOf, rollSum } from "../engine/attack/damage.ts";
import { homeRating } from "../engine/attack/edge.ts";
import { strikeDie } from "../engine/attack/stages.ts";
import { term, type Breakdown } from "../engine/breakdown.ts";
import { attributeTarget, checkDie, checkEvent } from "../engine/checks.ts";
import type { Host } from "../engine/host.ts";
import { messageData } from "./applications/cards/message-data.ts";
import { problemText } from "./applications/words.ts";
import { currentMode, notify } from "./compatibility.ts";
import { rollFor } from "./dice.ts";
import { optionsFor } from "./encounters/lookup.ts";
import { fighterOf, keyOf, type FighterActor } from "./fighters.ts";
import { localSender } from "./foresight.ts";
import { refOf } from "./secrecy.ts";
import type { Action, Card, CardEvent, Rolled } from "../play/card.ts";
import { newPart, readyWeapon } from "../play/job.ts";
import { Refused, type Result } from "../play/problem.ts";
import { toDiePoints } from "../rulesets/exp/ratings.ts";

/* Rolls that change nothing. The seat that makes one posts its card, so they work with no GM. */

type Check = Extract<Action, { kind: "check" }>;

const roll = (purpose: Rolled[0], dice: number[]): Promise<Rolled[]> =>
  rollFor(purpose, dice, currentMode() !== "blind");

async function post(
  actor: FighterActor,
  of: Check["of"],
  label: string,
  rolls: Rolled[],
  events: CardEvent[],
): Promise<Result> {
  const card: Card = {
    action: { kind: "check", of, label },
    fighters: [{ ...refOf(actor), changes: [] }],
    parts: [{ ...newPart(0, rolls), done: true, events }],
    overrules: [],
    status: "done",
    sender: game.user.id,
    mode: currentMode(),
    ownDice: false,
    encounter: "",
    moment: null,
    order: 0,
  };
  const message = await ChatMessage.implementation.create({ ...messageData(card), blind: card.mode === "blind" });
  return { ok: true, cards: message ? [message.id] : [] };
}

function refuse({ problem }: Refused): Result {
  notify("warn", problemText(problem));
  return { ok: false, problem };
}

async function rollUnder(
  actor: FighterActor,
  of: Check["of"],
  label: string,
  sides: number,
  needs: number,
  working: Breakdown,
): Promise<Result> {
  const rolls = await roll("check", [sides]);
  return post(actor, of, label, rolls, [checkEvent(sides, rolls[0]?.[2] ?? 1, needs, working)]);
}

export async function rollAttribute(actor: FighterActor, key: string, modifier = 0): Promise<Result> {
  const fighter = fighterOf(actor);
  const working: Breakdown = [];
  const target = attributeTarget(fighter, key, working);
  if (target === null) return refuse(new Refused("noSuchAttribute", { key }));
  return rollUnder(actor, "attribute", key, checkDie(fighter), target + term(working, "modifier", modifier), working);
}

export function rollSkill(actor: FighterActor, ability: Ability, modifier = 0): Promise<Result> {
  const working: Breakdown = [];
  const chance = abilityChance(fighterOf(actor), ability, working) ?? term(working, "base", 100);
  return rollUnder(actor, "skill", ability.name, 100, chance + term(working, "modifier", modifier), working);
}

/** An attack roll in the fighter's own ruleset, and its damage, at nobody: the GM judges it, and nothing is spent. */
export async function rollWeapon(actor: FighterActor, weaponId: string, modifier = 0): Promise<Result> {
  const [fighter, options] = [fighterOf(actor), optionsFor(actor)];
  const weapon = readyWeapon(localSender(), keyOf(actor), weaponId, options);
  const sides = strikeDie(fighter, options);
  const scaled = fighter.type === "persona" && sides !== 1000;
  const working: Breakdown = [];
  const own = homeRating(fighter, weapon, options, scaled ? undefined : working);
  const rating =
    (scaled ? term(working, "scaled", toDiePoints(own, options)) : own) + term(working, "modifier", modifier);

  const sum: Breakdown = [];
  const damage = damageOf(fighter, weapon, options, sum);
  const strike = await roll("strike", [sides]);
  const faces = await roll(
    "damage",
    damage.dice.map((die) => die.sides),
  );
  const face = strike[0]?.[2] ?? 1;
  const host: Host = { options, roll: () => face, rollDice: () => faces.map((rolled) => rolled[2]) };
  const dice: [number, number][] = [];
  const total = rollSum(damage, fighter, host, sum, dice);

  const attempt: CardEvent =
    fighter.type === "ego"
      ? { type: "strikeUnder", face, working, needs: rating, success: face <= rating, conversion: null }
      : {
          type: "strike",
          sides,
          face,
          working,
          total: face + rating,
          needs: 0,
          success: true,
          conversion: null,
          cap: null,
          critical: false,
        };
  return post(
    actor,
    "weapon",
    weapon.name,
    [...strike, ...faces],
    [attempt, { type: "damage", dice, working: sum, total }],
  );
}
