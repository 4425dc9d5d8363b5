import { isDown } from "../../../engine/conditions.ts";
import type { Fighter } from "../../../engine/fighter.ts";
import type { Weapon } from "../../../engine/items.ts";
import type { Options } from "../../../engine/options.ts";
import { readyWeapons, unarmed, weaponRefusal } from "../../../engine/weapons.ts";
import { startAttack, type StartOptions } from "../attack/start-attack.ts";
import { preferLiving, targetedFighters } from "../attack/targets.ts";
import { optionsIn } from "../../encounters/lookup.ts";
import { actorByKey, encounterOf, fighterOf, type FighterActor } from "../../fighters.ts";
import { isUnseen, refOf } from "../../secrecy.ts";
import { manoeuvreWays, ownWays, type Way } from "../attack/ways.ts";

/** A combatant of an encounter, by its id, and its fighter. */
export interface FighterRow {
  combat: Combat.Implementation;
  id: string;
  actor: FighterActor;
}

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

/** A row's attack, by default with the usual weapon on the usual targets. With no targets, `startAttack` asks for some. */
export function attackFromRow(
  { combat, id, actor }: FighterRow,
  options: StartOptions,
  weapon?: string,
): Promise<unknown> {
  const targets = options.targets ?? usualTargets(actor, lastTargets(combat)(id));
  return startAttack(actor, weapon ?? usualWeapon(fighterOf(actor), optionsIn(combat)).id, { ...options, targets });
}

/** The ways of the usual weapon. Manoeuvres are made bare-handed if that is no melee weapon. */
export function usualWays(fighter: Fighter, options: Options): Way[] {
  const weapon = usualWeapon(fighter, options);
  const melee = weapon.kind === "melee" ? weapon : unarmed(fighter, options);
  return [...ownWays(fighter, weapon, options), ...manoeuvreWays(melee)];
}
