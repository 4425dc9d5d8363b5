import type { Stage } from "./stage.ts";

/**
 * Plays Next Round, and gives a reader of what followed: the turns that modules heard of, whether Foundry has what a
 * turn's events call, and whether an effect that ends with the turn is still active.
 */
export async function playTurnEvents({ combat }: Stage): Promise<() => object> {
  const { actor, token } = combat.combatant ?? {};
  const expires = game.release.generation >= 14;
  const data = { name: combat.id ?? "", duration: { value: 0, units: "rounds", expiry: "turnEnd" } };
  const start = { combat: combat.id, combatant: combat.combatant?.id, round: combat.round, time: game.time.worldTime };
  if (expires) await actor?.createEmbeddedDocuments("ActiveEffect", [{ ...data, start } as ActiveEffect.CreateData]);
  let roundsOn = 0;
  Hooks.once("combatTurnChange", (_, prior, current) => void (roundsOn = (current.round ?? 0) - (prior.round ?? 0)));
  await combat.nextRound();
  return () => ({
    roundsOn,
    regions: token?.regions instanceof Set,
    movement: "_clearMovementHistoryOnStartTurn" in combat,
    effect: actor?.effects.getName(data.name)?.active ?? false,
  });
}

export const AFTER_TURN_EVENTS = { roundsOn: 1, regions: true, movement: true, effect: false };
