import { isDown } from "../../../engine/conditions.ts";
import type { Fighter } from "../../../engine/fighter.ts";
import type { Weapon } from "../../../engine/items.ts";
import type { Options } from "../../../engine/options.ts";
import { readyWeapons, unarmed, weaponRefusal } from "../../../engine/weapons.ts";
import { startAttack, startEscape } from "../attack/start-attack.ts";
import { preferLiving, targetedFighters } from "../attack/targets.ts";
import { optionsIn } from "../../encounters/lookup.ts";
import { actorByKey, encounterOf, fighterOf, isFighter, type FighterActor } from "../../fighters.ts";
import { isUnseen, refOf } from "../../secrecy.ts";
import { manoeuvreWays, ownWays, useFrom, type Way } from "../attack/ways.ts";

/** The first usable weapon, or else the first, so that the refusal names it. */
export function usualWeapon(fighter: Fighter, options: Options): Weapon {
  const ready = readyWeapons(fighter, options);
  return ready.find((weapon) => !weaponRefusal(fighter, weapon, options)) ?? ready[0] ?? unarmed(fighter, options);
}

/** Gives each combatant's last target, while that target stands and this user can see it. Each is looked up once. */
export function lastTargets(combat: Combat.Implementation): (combatantId: string) => FighterActor[] {
  const options = optionsIn(combat);
  const found = new Map<string, FighterActor[]>();
  const lookUp = (key: string): FighterActor[] => {
    const actor = actorByKey(key);
    if (!actor || isDown(fighterOf(actor), options)) return [];
    return isUnseen(refOf(actor, combat)) ? [] : [actor];
  };
  return (combatantId) => {
    const key = encounterOf(combat).targets[combatantId] ?? "";
    const targets = found.get(key) ?? lookUp(key);
    found.set(key, targets);
    return targets;
  };
}

/** Targeted tokens come before the last target. */
export function usualTargets(actor: FighterActor, last: FighterActor[]): readonly FighterActor[] {
  const targeted = targetedFighters().filter((other) => other !== actor);
  return targeted.length > 0 ? preferLiving(targeted) : last;
}

/** A row's attack button. With no targets, `startAttack` asks for some. */
export async function attackFromRow(
  combat: Combat.Implementation,
  combatantId: string,
  chooseAnew: boolean,
): Promise<void> {
  const actor = combat.combatants.get(combatantId)?.actor;
  if (!isFighter(actor)) return;
  const targets = chooseAnew ? [] : usualTargets(actor, lastTargets(combat)(combatantId));
  await startAttack(actor, usualWeapon(fighterOf(actor), optionsIn(combat)).id, { targets });
}

/** The ways of the usual weapon. Manoeuvres are made bare-handed if that is no melee weapon. */
export function usualWays(fighter: Fighter, options: Options): Way[] {
  const weapon = usualWeapon(fighter, options);
  const melee = weapon.kind === "melee" ? weapon : unarmed(fighter, options);
  return [...ownWays(fighter, weapon, options), ...manoeuvreWays(melee)];
}

/** One of an opened row's ways to attack. The button that carries no way opens the attack dialog. */
export async function attackInWay(
  combat: Combat.Implementation,
  combatantId: string,
  { weapon, use }: Partial<Way>,
): Promise<void> {
  const actor = combat.combatants.get(combatantId)?.actor;
  if (!isFighter(actor)) return;
  const targets = usualTargets(actor, lastTargets(combat)(combatantId));
  const id = weapon ?? usualWeapon(fighterOf(actor), optionsIn(combat)).id;
  await startAttack(actor, id, { targets, use: useFrom(use), dialog: !use });
}

export async function escapeFromRow(combat: Combat.Implementation, combatantId: string): Promise<void> {
  const actor = combat.combatants.get(combatantId)?.actor;
  if (isFighter(actor)) await startEscape(actor);
}
