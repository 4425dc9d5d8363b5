import { isDown } from "../../../engine/conditions.ts";
import type { Fighter } from "../../../engine/fighter.ts";
import type { Weapon } from "../../../engine/items.ts";
import type { Options } from "../../../engine/options.ts";
import { readyWeapons, unarmed, weaponRefusal } from "../../../engine/weapons.ts";
import { reaches } from "../../../play/actions/measured.ts";
import { attack, type AttackRequest } from "../../actions.ts";
import { startAttack, startEscape } from "../attack/start-attack.ts";
import { chooseTargets, confirmTargets, preferLiving, targetedFighters } from "../attack/targets.ts";
import { selectedFighters } from "./selection.ts";
import { listText, localize, weaponName } from "../words.ts";
import { cardOf } from "../../cards.ts";
import { notify } from "../../compatibility.ts";
import { optionsIn, orderOf, turnStateOf } from "../../encounters/lookup.ts";
import {
  actorByKey,
  combatantsOf,
  encounterOf,
  fighterOf,
  isFighter,
  keyOf,
  nameOf,
  type FighterActor,
} from "../../fighters.ts";
import { isUnseen, refOf } from "../../secrecy.ts";
import { TABLE_LIMITS } from "../../../play/requests.ts";
import { localSender } from "../../foresight.ts";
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

/** The selected fighters of an encounter that no player owns, less any that are targeted themselves. */
export function selectedNpcs(combat: Combat.Implementation): { actor: FighterActor; id: string }[] {
  const targeted = targetedFighters();
  return selectedFighters().flatMap((actor) => {
    const id = combatantsOf(combat, keyOf(actor))[0]?.id;
    return id && !actor.hasPlayerOwner && !targeted.includes(actor) ? { actor, id } : [];
  });
}

function tellOf(key: string, actors: readonly FighterActor[]): void {
  if (actors.length > 0) notify("info", localize(key, { names: listText(actors.map(nameOf)) }));
}

/** The selected NPCs attack in one request. Several targets are dealt out among them in turn. */
export async function attackTogether(combat: Combat.Implementation, chooseAnew: boolean): Promise<void> {
  const [options, order, last] = [optionsIn(combat), orderOf(combat), lastTargets(combat)];
  const selected = selectedNpcs(combat);
  if (selected.length === 0) return notify("warn", localize("FRACAS.Tracker.noneSelected"));
  const able = selected.flatMap(({ actor, id }) => {
    const fighter = fighterOf(actor);
    const weapon = usualWeapon(fighter, options);
    const { acted, attacksLeft } = turnStateOf(combat, id, fighter, order);
    if (isDown(fighter, options) || acted || attacksLeft < 1 || weaponRefusal(fighter, weapon, options)) return [];
    return { actor, weapon, usual: chooseAnew ? [] : usualTargets(actor, last(id)) };
  });
  if (able.length === 0) return notify("warn", localize("FRACAS.Tracker.noneAble"));
  if (able.length > TABLE_LIMITS.targets)
    return notify("warn", localize("FRACAS.Tools.tooMany", { most: TABLE_LIMITS.targets }));

  const [targeted, aimless] = [
    !chooseAnew && targetedFighters().length > 0,
    able.find(({ usual }) => usual.length === 0),
  ];
  const asker = targeted ? able[0] : aimless;
  const aiming = { item: asker ? weaponName(asker.weapon) : "" };
  let chosen: readonly FighterActor[] | null = [];
  if (asker)
    chosen = await (targeted ? confirmTargets(asker.actor, asker.usual, aiming) : chooseTargets(asker.actor, aiming));
  if (!chosen) return;
  const [sender, distant] = [localSender(), [] as FighterActor[]];
  const orders = able.flatMap(({ actor, weapon, usual }, index): AttackRequest[] => {
    const offered = targeted || usual.length === 0 ? chosen : usual;
    const choices = offered.filter((other) =>
      reaches(sender, { attacker: keyOf(actor), target: keyOf(other), weapon }),
    );
    if (choices.length === 0 && offered.length > 0) distant.push(actor);
    const target = choices[index % choices.length];
    return target && !chosen.includes(actor) ? [{ attacker: actor, weapon: weapon.id, targets: [target] }] : [];
  });
  const attackers = orders.map(({ attacker }) => attacker);
  tellOf(
    "FRACAS.Tracker.leftOut",
    selected.map(({ actor }) => actor).filter((actor) => !able.some((other) => other.actor === actor)),
  );
  tellOf("FRACAS.Tracker.outOfReach", distant);
  if (orders.length === 0) return;
  const result = await attack(...orders);
  if (!result.ok) return;
  const attacked = result.cards.map((id) => cardOf(game.messages.get(id))?.fighters[0]?.key);
  tellOf(
    "FRACAS.Tracker.tooLate",
    attackers.filter((actor) => !attacked.includes(keyOf(actor))),
  );
}
