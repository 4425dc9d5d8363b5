import { abilityRolls, hasEffect } from "../engine/ability.ts";
import { situationOf, type Situation } from "../engine/attack/situation.ts";
import type { Slot } from "../engine/items.ts";
import { cardOf } from "./cards.ts";
import { rollSkill } from "./checks.ts";
import { currentMode } from "./compatibility.ts";
import { rollFor } from "./dice.ts";
import { clockOf, turnLabel } from "./encounters/lookup.ts";
import { keyOf, type FighterActor } from "./fighters.ts";
import { foresee } from "./foresight.ts";
import { checkAttack } from "../play/actions/attack.ts";
import { checkUse } from "../play/actions/items.ts";
import { checkBlast } from "../play/blast/declare.ts";
import { request, requestAfter } from "./sync/outbox.ts";
import type { GmAction, Question, Rolled } from "../play/card.ts";
import type { Result } from "../play/problem.ts";
import type { BlastDeclaration, Declaration, IntentOf, OverruleChange, Reply } from "../play/requests.ts";

/*
 * What a client can ask of the writer. Each function rolls the dice that are this user's, sends the request, tells the
 * user if it is refused (offering a GM the overrule where there is one), and resolves once it is carried out.
 */

export interface AttackRequest extends Partial<Situation> {
  attacker: FighterActor;
  /** An item's id, or `UNARMED_ID`. */
  weapon: string;
  /** The id of the weapon that is paired with it. */
  second?: string;
  targets: readonly FighterActor[];
  /** For an automatic weapon: the attacks on each target alike, or target by target. */
  shots?: number | number[];
}

/** Where the map is in use, targets only say where to aim. With none they are those who are caught. */
export interface BlastRequest extends Omit<AttackRequest, "shots"> {
  spot?: BlastDeclaration["spot"];
}

/** The dice of a blind roll are not the sender's to see. */
async function ownRolls(purpose: Rolled[0], dice: number[]): Promise<Rolled[]> {
  return currentMode() === "blind" ? [] : rollFor(purpose, dice, true);
}

/** Nobody rolls, least of all by hand, for an attack that the writer is going to refuse. */
async function declare(order: AttackRequest): Promise<Declaration> {
  const { attacker, weapon, second, targets, shots = 1 } = order;
  const declared = {
    attacker: keyOf(attacker),
    weapon,
    second,
    targets: targets.map(keyOf),
    shots,
    ...situationOf(order),
  };
  const dice = foresee((sender) => checkAttack(sender, declared))?.listed.map(({ sides }) => sides) ?? [];
  return { ...declared, rolls: await ownRolls("strike", dice) };
}

/** One attack, or several fighters' together. Each gets its own card, and those are drawn as one. */
export function attack(...orders: AttackRequest[]): Promise<Result> {
  return requestAfter(
    orders.map(({ attacker }) => attacker),
    async () => {
      const attacks: Declaration[] = [];
      for (const order of orders) attacks.push(await declare(order));
      return { kind: "attack", attacks };
    },
  );
}

/** Throws or fires a weapon that has a radius. */
export function blast(order: BlastRequest): Promise<Result> {
  const { attacker, weapon, targets, spot } = order;
  return requestAfter([attacker], async () => {
    const declared = { attacker: keyOf(attacker), weapon, targets: targets.map(keyOf), spot, ...situationOf(order) };
    const sides = foresee((sender) => checkBlast(sender, declared))?.sides;
    return { kind: "blast", ...declared, rolls: await ownRolls("strike", sides ? [sides] : []) };
  });
}

/** Tries to break a hold. `from` is needed only if the hold does not remember its holder. */
export function escapeHold(actor: FighterActor, from?: FighterActor): Promise<Result> {
  return request({ kind: "escape", fighter: keyOf(actor), from: from && keyOf(from) });
}

/** Uses an ability or a piece of gear. With no targets, an effect falls on the user. */
export async function useItem(
  actor: FighterActor,
  item: string,
  targets: readonly FighterActor[],
  modifier: number,
): Promise<Result> {
  const use = { fighter: keyOf(actor), item, targets: targets.map(keyOf) };
  const ability = foresee((sender) => checkUse(sender, use))?.ability;
  // A roll that changes nothing, outside a fight, needs no GM.
  if (
    ability &&
    abilityRolls(ability) &&
    !hasEffect(ability) &&
    ability.cost === 0 &&
    !ability.consumed &&
    !clockOf(keyOf(actor))
  ) {
    return rollSkill(actor, ability, modifier);
  }
  return requestAfter([actor], async () => {
    const rolls = ability && abilityRolls(ability) && ability.turns === 1 ? await ownRolls("check", [100]) : [];
    return { kind: "use", ...use, modifier, rolls };
  });
}

/** Moves an item between the inventory and a slot. In a fight it takes the turn's action. */
export async function moveItem(actor: FighterActor, item: string, slot: Slot): Promise<Result> {
  if (clockOf(keyOf(actor)) || !actor.isOwner) return request({ kind: "move", fighter: keyOf(actor), item, slot });
  await actor.items.get(item)?.update({ system: { slot } });
  return { ok: true, cards: [] };
}

export function giveItems(from: FighterActor, to: FighterActor, items: IntentOf<"give">["items"]): Promise<Result> {
  return request({ kind: "give", from: keyOf(from), to: keyOf(to), items });
}

/** `offeredBy` is the id of the card whose button this is. If that is private, so is the new one. */
export function doGmAction(targets: readonly FighterActor[], tool: GmAction, offeredBy?: string): Promise<Result> {
  return request({ kind: "tool", targets: targets.map(keyOf), tool, offeredBy });
}

function diceOfReply(question: Question | null | undefined, reply: Reply): [Rolled[0], number[]] {
  if (question?.kind === "roll" && reply.kind === "roll") return [question.purpose, question.dice];
  const rolls = question?.kind === "defence" && reply.kind === "defence" && reply.defence !== "none";
  return ["defence", rolls ? [question.sides] : []];
}

/** Answers the open question of one part of a card. */
export function answer(message: ChatMessage.Implementation, part: number, reply: Reply): Promise<Result> {
  return requestAfter([], async () => {
    const card = cardOf(message);
    const [purpose, dice] = diceOfReply(card?.parts[part]?.question, reply);
    const rolls = card?.mode === "blind" && !game.user.isGM ? [] : await rollFor(purpose, dice, true);
    return { kind: "answer", card: message.id ?? "", part, reply, rolls };
  });
}

export function undo(card: string): Promise<Result> {
  return request({ kind: "undo", card });
}

export function redo(card: string): Promise<Result> {
  return request({ kind: "redo", card });
}

/** `change.roll` is an index into the part's `rolls`. */
export function overrule(card: string, part: number, change: OverruleChange): Promise<Result> {
  return request({ kind: "overrule", card, part, change });
}

export function moveTurn(combat: Combat.Implementation, move: IntentOf<"turn">["move"]): Promise<Result> {
  return request({ kind: "turn", encounter: combat.id ?? "", move, from: turnLabel(combat) });
}

/** The GM moves combatants among their equals, gives back their action, or rolls their initiative again. */
export function changeLineup(
  combat: Combat.Implementation,
  combatants: string[],
  change: IntentOf<"lineup">["change"],
): Promise<Result> {
  return request({ kind: "lineup", encounter: combat.id ?? "", combatants, change });
}
