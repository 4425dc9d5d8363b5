import { isDead } from "../../../engine/conditions.ts";
import { chooseFighters, type TargetQuestion } from "./choose.ts";
import { listText, localize } from "../words.ts";
import { encountersOf } from "../../encounters/lookup.ts";
import {
  combatantsOf,
  encounterOf,
  fighterOf,
  fightersAmong,
  isFoe,
  keyOf,
  nameOf,
  type FighterActor,
} from "../../fighters.ts";
import { isUnseen, refOf, shownName } from "../../secrecy.ts";

/** What is being aimed. */
export interface Aiming extends TargetQuestion {
  /** The name of the weapon, ability or gear. */
  item: string;
  /** For help and not harm. */
  friendly?: boolean;
}

/** The fighters whose tokens this user has targeted. */
export function targetedFighters(): FighterActor[] {
  return fightersAmong([...game.user.targets].map((token) => token.actor));
}

/** The living among some targets. If there are none the dead stay, so that the refusal names one. */
export function preferLiving(targets: readonly FighterActor[]): readonly FighterActor[] {
  const living = targets.filter((target) => !isDead(fighterOf(target)));
  return living.length > 0 ? living : targets;
}

/**
 * Whom an actor might mean, likeliest first. Only help is offered to the actor itself. Outside a fight nothing says
 * which NPCs a player can see, so only a GM is offered them.
 */
function candidates(actor: FighterActor, friendly: boolean): FighterActor[] {
  const combat = encountersOf(keyOf(actor))[0] ?? game.combat;
  const fighting = combat?.turns.map((combatant) => combatant.actor) ?? [];
  const placed = game.scenes.current?.tokens.map((token) => token.actor) ?? [];
  const present = placed.length > 0 ? placed : game.actors.contents;
  const nearby = fighting.some((other) => other !== actor) ? fighting : present;
  const isOffered = (other: FighterActor): boolean => {
    const ref = refOf(other);
    if (ref.key === keyOf(actor)) return friendly;
    return game.user.isGM || !(isUnseen(ref) || (ref.npc && nearby !== fighting));
  };
  const rank = (other: FighterActor): number => Number(isFoe(actor, other) === friendly);
  return fightersAmong([actor, ...nearby])
    .filter((other) => isOffered(other) && !isDead(fighterOf(other)))
    .sort((a, b) => rank(a) - rank(b));
}

/** Asks whom an actor acts on. Null if the user closes the list. */
export async function chooseTargets(actor: FighterActor, aiming: Aiming): Promise<readonly FighterActor[] | null> {
  const offered = candidates(actor, aiming.friendly ?? false);
  return aiming.friendly && offered.length === 1 && !aiming.warning ? offered : chooseFighters(actor, offered, aiming);
}

function attackedLast(actor: FighterActor, target: FighterActor): boolean {
  const key = keyOf(actor);
  return encountersOf(key).some((combat) =>
    combatantsOf(combat, key).some(({ id }) => encounterOf(combat).targets[id ?? ""] === keyOf(target)),
  );
}

/** The warning for help that is aimed at a foe, or harm at the actor or an ally, or null if there is no need for one. */
function misaimed(actor: FighterActor, targets: readonly FighterActor[], { item, friendly }: Aiming): string | null {
  if (!friendly && targets.includes(actor)) return localize("FRACAS.Attack.harmsSelf", { item, name: nameOf(actor) });
  const wrong = targets.filter((target) =>
    friendly ? isFoe(actor, target) : !isFoe(actor, target) && !attackedLast(actor, target),
  );
  // Where all are on one side, as a GM's NPCs are by default, sides say nothing of who is a foe.
  if (wrong.length === 0 || !(friendly || candidates(actor, false).some((other) => isFoe(actor, other)))) return null;
  const names = listText(wrong.map((target) => shownName(refOf(target))));
  return localize(friendly ? "FRACAS.Attack.helpsFoe" : "FRACAS.Attack.harmsAlly", { item, names });
}

/** A token stays targeted from one action to the next, so a target on the wrong side is confirmed or replaced. */
export async function confirmTargets(
  actor: FighterActor,
  targets: readonly FighterActor[],
  aiming: Aiming,
): Promise<readonly FighterActor[] | null> {
  const warning = misaimed(actor, targets, aiming);
  if (!warning) return targets;
  const otherwise = { label: "FRACAS.Attack.keepTargets", icon: "fa-triangle-exclamation", fighters: targets };
  return chooseTargets(actor, { ...aiming, warning, otherwise });
}
