import { abilityRolls, hasEffect } from "../../../engine/ability.ts";
import { weaponById } from "../../../engine/weapons.ts";
import { abilityOf } from "../../../files/stored/to-fighter.ts";
import { attack, useItem, type AttackRequest } from "../../actions.ts";
import { isRepeatedClick } from "./double-click.ts";
import { askAttackDetails, askModifier } from "./modifiers.ts";
import { chooseTargets, targetedFighters, type Choice } from "./targets.ts";
import { localize, weaponName } from "../words.ts";
import { rollWeapon } from "../../checks.ts";
import { notify } from "../../compatibility.ts";
import { optionsFor } from "../../encounters/lookup.ts";
import { fighterOf, nameOf, storedItems, type FighterActor } from "../../fighters.ts";
import type { Result } from "../../../play/problem.ts";

export interface StartOptions {
  /** Asks for a modifier first. */
  dialog?: boolean;
  /** In place of the user's targeted tokens. */
  targets?: readonly FighterActor[];
  /** What the dialog would have asked for. */
  details?: Pick<AttackRequest, "modifier" | "aim" | "shots">;
}

/** Says what is wrong before any dialog is filled in. The writer checks again. */
function mayStart<Used>(actor: FighterActor, used: Used | undefined): used is Used {
  if (isRepeatedClick()) return false;
  const problem = !actor.isOwner ? "FRACAS.Attack.notYours" : used ? null : "FRACAS.Attack.itemGone";
  if (problem) notify("warn", localize(problem));
  return !problem;
}

async function findTargets(
  actor: FighterActor,
  options: StartOptions,
  choice: Choice,
): Promise<readonly FighterActor[] | null> {
  const targets = options.targets ?? targetedFighters();
  return targets.length > 0 ? targets : chooseTargets(actor, choice);
}

/** Attacks the targeted tokens at once, or asks whom to attack. `weapon` is an item's id, or `UNARMED_ID`. */
export async function startAttack(
  actor: FighterActor,
  weapon: string,
  options: StartOptions = {},
): Promise<Result | null> {
  const held = weaponById(fighterOf(actor), weapon, optionsFor(actor));
  if (!mayStart(actor, held)) return null;
  const title = localize("FRACAS.Attack.title", { name: nameOf(actor), item: weaponName(held) });
  const targets = await findTargets(actor, options, { title, weapon });
  if (!targets) return null;
  const order = { attacker: actor, weapon, targets };
  const details = options.dialog ? await askAttackDetails(order, title) : { ...options.details };
  if (!details) return null;
  return targets.length > 0 ? attack({ ...order, ...details }) : rollWeapon(actor, weapon, details.modifier);
}

/** Uses an ability or a piece of gear. One that has an effect needs targets, as an attack does. */
export async function startUse(
  actor: FighterActor,
  itemId: string,
  options: StartOptions = {},
): Promise<Result | null> {
  const item = storedItems(actor).find(({ id }) => id === itemId);
  const ability = item?.type === "ability" || item?.type === "gear" ? abilityOf(item) : undefined;
  if (!mayStart(actor, ability)) return null;
  const title = localize("FRACAS.Attack.title", { name: nameOf(actor), item: ability.name });
  const friendly = ability.effect !== "harm";
  const targets = hasEffect(ability) ? await findTargets(actor, options, { title, friendly }) : [];
  if (!targets) return null;
  const asks = options.dialog && abilityRolls(ability);
  const modifier = asks ? await askModifier(actor, title, 100) : options.details?.modifier;
  return modifier === null ? null : useItem(actor, itemId, targets, modifier);
}
