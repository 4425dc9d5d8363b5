import { expectSoon } from "./expect.ts";
import type { StagedFight } from "./stage.ts";

/**
 * After Next Round, modules have heard of the turn, Foundry has what a turn's events call, and an effect that ends
 * with the turn is no longer active.
 */
export async function tryTurnEvents({ combat }: StagedFight): Promise<void> {
  const { actor, token } = combat.combatant ?? {};
  const expires = game.release.generation >= 14;
  const data = { name: combat.id ?? "", duration: { value: 0, units: "rounds", expiry: "turnEnd" } };
  const start = { combat: combat.id, combatant: combat.combatant?.id, round: combat.round, time: game.time.worldTime };
  if (expires) await actor?.createEmbeddedDocuments("ActiveEffect", [{ ...data, start } as ActiveEffect.CreateData]);
  let roundsOn = 0;
  Hooks.once("combatTurnChange", (_, prior, current) => void (roundsOn = (current.round ?? 0) - (prior.round ?? 0)));
  await combat.nextRound();
  const found = (): object => ({
    roundsOn,
    regions: token?.regions instanceof Set,
    movement: "_clearMovementHistoryOnStartTurn" in combat,
    effect: actor?.effects.getName(data.name)?.active ?? false,
  });
  await expectSoon(found, { roundsOn: 1, regions: true, movement: true, effect: false });
}
