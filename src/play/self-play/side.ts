import { canAct } from "../../engine/given.ts";
import { openQuestions } from "../cards.ts";
import { keyOfRow, optionsIn } from "../encounters.ts";
import { Refused, type Result } from "../problem.ts";
import type { Intent } from "../requests.ts";
import { refOf } from "../secrecy.ts";
import { turnLabel, turnStateOf } from "../turns/turn-state.ts";
import type { World, WorldEncounter } from "../world.ts";

/*
 * Plays whole turns, and a whole side, as a GM would: one request after another. Each is then chosen from what the last
 * has left, modules hear of every turn, and players' requests get in between.
 */

/** A GM's client. */
export interface Client {
  readonly world: World;
  ask(intent: Intent): Promise<Result>;
  /** Resolves when a card or an encounter next changes, or the GM says to stop. */
  changed(): Promise<void>;
  isStopped(): boolean;
}

/** Whether the fight has begun, and the turn is with one of the referee's fighters whom no player owns. */
export function isRefereesTurn(world: World, encounter: WorldEncounter): boolean {
  const actor = world.actor(keyOfRow(encounter, encounter.system.current));
  return encounter.round > 0 && actor !== null && refOf(world, actor, encounter).npc;
}

function isToAct(world: World, id: string, key: string): boolean {
  const [encounter, fighter] = [world.encounter(id), world.actor(key)?.fighter()];
  const [combatant] = encounter?.combatants(key) ?? [];
  if (!encounter || !combatant || !fighter || !canAct(fighter, optionsIn(world, encounter))) return false;
  const { acted, attacksLeft } = turnStateOf(world, encounter, combatant.id, fighter);
  return !acted && attacksLeft >= 1;
}

/** A fighter may get its move ahead of its turn, stand up, and act. */
const MOST_STEPS = 3;

/** Plays one fighter's turn, and leaves the tracker where it is. */
export async function playTurn(
  client: Pick<Client, "world" | "ask">,
  encounter: string,
  fighter: string,
): Promise<Result> {
  const cards: string[] = [];
  for (let step = 0; step < MOST_STEPS; step += 1) {
    const played = await client.ask({ kind: "play", encounter, fighter });
    if (!played.ok) return played;
    cards.push(...played.cards);
    // A mode that takes no action would otherwise be chosen again.
    const attacked = played.cards.some((id) => client.world.card(id)?.action.kind === "attack");
    if (attacked || !isToAct(client.world, encounter, fighter)) break;
  }
  return { ok: true, cards };
}

/** A multi-round action with turns to go holds up nobody. */
function isAwaiting(world: World, encounter: string): boolean {
  return openQuestions(world).some(
    ({ card, question }) => card.encounter === encounter && !(question.kind === "ready" && question.turnsLeft > 0),
  );
}

/**
 * Plays the referee's fighters in their turns, until another's turn comes or the round ends. It waits for each answer,
 * since the next choice depends on who is still up. It ends if someone else moves the turn or undoes one of its cards.
 */
export async function playSide(client: Client, id: string): Promise<Result> {
  const { world } = client;
  const opening = world.encounter(id);
  if (!opening) throw new Refused("encounterGone");
  if (!isRefereesTurn(world, opening)) throw new Refused(opening.round > 0 ? "notRefereesTurn" : "beginFirst");
  const { round } = opening;
  const cards: string[] = [];
  /** Says whether the turn is still this side's to go on with. */
  const answered = async (turn: string): Promise<boolean> => {
    for (;;) {
      const encounter = world.encounter(id);
      const isOverruled = client.isStopped() || cards.some((card) => world.card(card)?.status === "undone");
      if (isOverruled || !encounter || turnLabel(encounter) !== turn) return false;
      if (!isAwaiting(world, id)) return true;
      await client.changed();
    }
  };

  for (let last = ""; ;) {
    const encounter = world.encounter(id);
    if (encounter?.round !== round || !isRefereesTurn(world, encounter) || turnLabel(encounter) === last) break;
    const [turn, key] = [turnLabel(encounter), keyOfRow(encounter, encounter.system.current)];
    if (!(await answered(turn))) break;
    if (isToAct(world, id, key)) {
      const played = await playTurn(client, id, key);
      if (!played.ok) return played;
      cards.push(...played.cards);
      if (!(await answered(turn))) break;
    }
    const moved = await client.ask({ kind: "turn", encounter: id, move: "nextTurn", from: turn });
    if (!moved.ok) return moved;
    last = turn;
  }
  return { ok: true, cards };
}
