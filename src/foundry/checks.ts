import { abilityChance, type Ability } from "../engine/ability.ts";
import { note, type Breakdown } from "../engine/breakdown.ts";
import { attributeTarget, checkDie, checkEvent } from "../engine/checks.ts";
import type { SaveKind } from "../engine/items.ts";
import type { OpenRoll } from "../engine/ruleset.ts";
import { newPart } from "../play/new-card.ts";
import { messageData } from "./applications/cards/message-data.ts";
import { weaponName } from "./applications/words.ts";
import { currentMode } from "./compatibility.ts";
import { rollFor } from "./dice.ts";
import { optionsFor } from "./encounters/lookup.ts";
import { fighterOf, keyOf, type FighterActor } from "./fighters.ts";
import { localSender } from "./foresight.ts";
import { refOf } from "./secrecy.ts";
import type { Action, Card, Part, Rolled } from "../play/card.ts";
import { readyWeapon } from "../play/job.ts";
import { plainAttack } from "../play/plain-attack.ts";
import { plainOpenRoll, plainSave } from "../play/plain-rolls.ts";
import type { Result } from "../play/problem.ts";

/* Rolls that change nothing. The client that makes one posts its card, so they work with no GM. */

type Check = Extract<Action, { kind: "check" }>;

const roll = (purpose: Rolled[0], dice: readonly number[]): Promise<Rolled[]> =>
  rollFor(purpose, dice, currentMode() !== "blind");

async function post(actor: FighterActor, of: Check["of"], label: string, part: Part): Promise<Result> {
  const card: Card = {
    action: { kind: "check", of, label },
    fighters: [{ ...refOf(actor), changes: [] }],
    parts: [part],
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

async function rollUnder(
  actor: FighterActor,
  of: Check["of"],
  label: string,
  sides: number,
  needs: number,
  breakdown: Breakdown,
): Promise<Result> {
  const rolls = await roll("check", [sides]);
  const events = [checkEvent(sides, rolls[0]?.[2] ?? 1, needs, breakdown)];
  return post(actor, of, label, { ...newPart(0, rolls), done: true, events });
}

export function rollAttribute(actor: FighterActor, key: string, modifier: number): Promise<Result> {
  const fighter = fighterOf(actor);
  const breakdown: Breakdown = [];
  const needs = (attributeTarget(fighter, key, breakdown) ?? 0) + note(breakdown, "modifier", modifier);
  return rollUnder(actor, "attribute", key, checkDie(fighter), needs, breakdown);
}

export function rollSkill(actor: FighterActor, ability: Ability, modifier: number): Promise<Result> {
  const breakdown: Breakdown = [];
  const chance = abilityChance(fighterOf(actor), ability, breakdown) ?? note(breakdown, "base", 100);
  return rollUnder(actor, "skill", ability.name, 100, chance + note(breakdown, "modifier", modifier), breakdown);
}

export async function rollWeapon(actor: FighterActor, weaponId: string, modifier: number): Promise<Result> {
  const options = optionsFor(actor);
  const weapon = readyWeapon(localSender(), keyOf(actor), weaponId, options);
  const part = await plainAttack(fighterOf(actor), { weapon, modifier, options }, roll);
  return post(actor, "weapon", weaponName(weapon), part);
}

export async function rollSave(actor: FighterActor, kind: SaveKind, intensity: number): Promise<Result> {
  const part = await plainSave(fighterOf(actor), { kind, intensity, options: optionsFor(actor) }, roll);
  return post(actor, "save", kind, part);
}

export async function rollOpenly(actor: FighterActor, open: OpenRoll, modifier: number): Promise<Result> {
  return post(actor, "openRoll", open.name, await plainOpenRoll(open, modifier, roll));
}
