import { isDown } from "../../../engine/conditions.ts";
import type { Fighter } from "../../../engine/fighter.ts";
import { isByMelee, isBySide, orderValue, type Order } from "../../../engine/order.ts";
import { mayEscape } from "../../../play/actions/escape.ts";
import { RULESET_OF } from "../../../rulesets/index.ts";
import { LINEUP_CHANGES, LINEUP_ICONS, offers } from "./lineup.ts";
import { lastTargets, usualTargets, usualWays, usualWeapon } from "./quick-attack.ts";
import { vitalsOf } from "./vitals.ts";
import { waitingByFighter } from "./waiting.ts";
import { listText, localize, numeral, weaponName } from "../words.ts";
import { optionsIn, orderOf, turnStateOf } from "../../encounters/lookup.ts";
import { encounterOf, fighterOf, isFighter, type FighterActor } from "../../fighters.ts";
import { isUnseen, knows, refOf, shownName, viewer } from "../../secrecy.ts";
import type { Ref } from "../../../play/card.ts";
import { playersName } from "../../../play/secrecy.ts";
import type { Place } from "../../../play/encounter.ts";
import { holds } from "../../conditions.ts";
import { moveLeftView } from "../../map/movement.ts";
import { conditionControls } from "../conditions/views.ts";

/** An NPC's precedence would give away its attributes. Null where there is nothing to show. */
function valueText(fighter: Fighter, ref: Ref, order: Order, place: Place | undefined): string | null {
  if (isBySide(order)) return localize(`FRACAS.Side.${fighter.side}`);
  if (isByMelee(order)) return typeof place?.value === "number" ? numeral(place.value) : null;
  return knows(ref, "armour") ? numeral(orderValue({ fighter }, order)) : null;
}

/** A combatant whose actor has gone keeps its name from players as an NPC would. */
function goneRow({ name, token }: Combatant.Implementation, place: Place | undefined): object {
  const ref = { key: "", name: name ?? "", npc: true, alias: place?.alias ?? 0, hidden: token?.hidden ?? false };
  return { name: shownName(ref), unseen: isUnseen(ref), gone: true, down: true };
}

/** Reads what all the rows share once, and gives what this user may see of each combatant. */
export function rowsOf(
  combat: Combat.Implementation,
  openedId: string,
): (combatant: Combatant.Implementation) => object {
  const { lineup, delayed, pass } = encounterOf(combat);
  const places = new Map(lineup.map((place) => [place.id, place]));
  const [options, order, waiting, last] = [optionsIn(combat), orderOf(combat), waitingByFighter(), lastTargets(combat)];

  const allHolds = holds();

  const attackOf = (actor: FighterActor, fighter: Fighter, id: string, name: string): object => {
    const targets = usualTargets(actor, last(id)).map((target) => shownName(refOf(target, combat)));
    const target = listText(targets);
    const slots = { name, target, weapon: weaponName(usualWeapon(fighter, options)) };
    return { target, label: localize(target ? "FRACAS.Tracker.attackTarget" : "FRACAS.Tracker.attack", slots) };
  };

  return (combatant) => {
    const { actor } = combatant;
    const id = combatant.id ?? "";
    const opened = id === openedId;
    const changes = LINEUP_CHANGES.filter((change) => opened && offers(combat, id, change));
    const controls = {
      opened,
      changes: changes.map((change) => ({
        change,
        icon: LINEUP_ICONS[change],
        label: `FRACAS.Tracker.lineup.${change}`,
      })),
    };
    if (!isFighter(actor)) return { ...controls, ...goneRow(combatant, places.get(id)) };
    const [fighter, ref] = [fighterOf(actor), refOf(actor, combat)];
    const [name, down] = [shownName(ref), isDown(fighter, options)];
    const { acted, attacksLeft } = turnStateOf(combat, id, fighter, order);
    const counted = attacksLeft !== Infinity && !down && knows(ref, "armour");
    const current = combat.started && combat.combatant === combatant;
    return {
      ...controls,
      ...vitalsOf(fighter, options, knows(ref, "pools")),
      ...waiting(ref.key),
      controls: conditionControls(actor, fighter, options, allHolds),
      key: ref.key,
      unseen: isUnseen(ref),
      concealed: ref.hidden,
      playersName: playersName(viewer, ref),
      name,
      down,
      acted,
      ruleset: RULESET_OF[fighter.type],
      value: valueText(fighter, ref, order, places.get(id)),
      attacks:
        counted &&
        localize(attacksLeft === 1 ? "FRACAS.Tracker.oneAttack" : "FRACAS.Tracker.attacks", { count: attacksLeft }),
      move: !down && moveLeftView(combatant),
      delayed: !acted && delayed.some((turn) => turn.id === id && turn.round === combat.round && turn.pass === pass),
      attack: actor.isOwner && !down && attackOf(actor, fighter, id, name),
      mayPlay: game.user.isGM && combat.started && (current || opened) && !actor.hasPlayerOwner && !acted && !down,
      ways: opened && actor.isOwner && !down && usualWays(fighter, options),
      mayEscape: actor.isOwner && !acted && mayEscape(fighter, options),
      mayPass: current && actor.isOwner && !acted && !down,
    };
  };
}
