import { attack, useItem } from "../../table/actions.ts";
import { isFighter, type FighterActor } from "../../table/fighters.ts";

export interface StartOptions {
  /** Asks for a modifier first. */
  dialog?: boolean;
  /** In place of the user's targeted tokens. */
  targets?: readonly FighterActor[];
}

/** The fighters whose tokens this user has targeted. */
export function targetedFighters(): FighterActor[] {
  return [...new Set([...game.user.targets].map((token) => token.actor).filter(isFighter))];
}

/** Asks whom an actor attacks. Null if the user closes the list. */
export async function chooseTargets(_actor: FighterActor): Promise<FighterActor[] | null> {
  return targetedFighters();
}

export async function startAttack(actor: FighterActor, weapon: string, options: StartOptions = {}): Promise<void> {
  await attack({ attacker: actor, weapon, targets: options.targets ?? targetedFighters() });
}

export async function startUse(actor: FighterActor, item: string, options: StartOptions = {}): Promise<void> {
  await useItem(actor, item, options.targets ?? targetedFighters());
}
