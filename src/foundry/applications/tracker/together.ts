import { isDown } from "../../../engine/conditions.ts";
import { weaponRefusal } from "../../../engine/weapons.ts";
import { reaches } from "../../../play/actions/measured.ts";
import { attack, type AttackRequest } from "../../actions.ts";
import { chooseTargets, confirmTargets, targetedFighters } from "../attack/targets.ts";
import { lastTargets, usualTargets, usualWeapon } from "./quick-attack.ts";
import { selectedFighters } from "./selection.ts";
import { listText, localize, weaponName } from "../words.ts";
import { cardOf } from "../../cards.ts";
import { notify } from "../../compatibility.ts";
import { optionsIn, orderOf, turnStateOf } from "../../encounters/lookup.ts";
import { combatantsOf, fighterOf, keyOf, nameOf, type FighterActor } from "../../fighters.ts";
import { TABLE_LIMITS } from "../../../play/requests.ts";
import { localSender } from "../../foresight.ts";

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
