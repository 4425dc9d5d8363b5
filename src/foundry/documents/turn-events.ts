import type { Encounter, Turn } from "../../play/encounter.ts";
import { turnChange, type TurnChange, type TurnEvent } from "../../play/turns/turn-change.ts";
import { expireEffects } from "../compatibility.ts";
import { encounterOf } from "../fighters.ts";
import { clearRecordedMoves, freshMovers } from "../map/fresh-moves.ts";
import { countedCombatant } from "../map/movement.ts";
import { currentLease } from "../sync/lease.ts";

/*
 * What core does when a turn changes, done for the turns that Fracas really gives. The writer works the change out, and
 * sends it to every client in the options of its update.
 */

interface Announcement {
  change: TurnChange;
  prior: Combat.HistoryData;
}

interface EventContext {
  round: number;
  turn?: number;
  skipped: boolean;
}

/** Core's handlers are protected, and modules wrap them. */
interface Handlers {
  _onEndTurn(combatant: Combatant.Implementation, context: EventContext): Promise<void>;
  _onEndRound(context: EventContext): Promise<void>;
  _onStartRound(context: EventContext): Promise<void>;
  _onStartTurn(combatant: Combatant.Implementation, context: EventContext): Promise<void>;
  _clearMovementHistoryOnStartTurn?(combatant: Combatant.Implementation, context: EventContext): Promise<void>;
}

const REGION_EVENTS = {
  turnEnd: "tokenTurnEnd",
  roundEnd: "tokenRoundEnd",
  roundStart: "tokenRoundStart",
  turnStart: "tokenTurnStart",
} as const;

/** By encounter: its events run one after another, but apart from the writer's queue, which a listener may join. */
const running = new WeakMap<object, Promise<unknown>>();

function stateAt(combat: Combat.Implementation, { lineup }: Encounter, { round, id }: Turn): Combat.HistoryData {
  const index = lineup.findIndex((place) => place.id === id);
  const tokenId = combat.combatants.get(id)?.tokenId ?? null;
  return { round, turn: index < 0 ? null : index, combatantId: id || null, tokenId };
}

/**
 * Gives what the writer adds to an update of an encounter, and its options. Unless it is a retry, an update that moves
 * the turn first gets the hook that core fires on the client that clicked.
 */
export function announceTurn(
  combat: Combat.Implementation,
  update: Record<string, unknown>,
  worldSeconds: number,
  isRetry: boolean,
): { data: object; options: object } {
  const worldTime = { delta: worldSeconds };
  const change = turnChange(encounterOf(combat), update);
  const fresh = { fracasMovers: freshMovers(encounterOf(combat), update) };
  if (!change) return { data: {}, options: { ...fresh, turnEvents: false, ...(worldSeconds !== 0 && { worldTime }) } };
  const { from, to, direction } = change;
  const { turn = combat.turn } = update as { turn?: number | null };
  const options = { direction, worldTime };
  const hook = from.round === to.round ? "combatTurn" : "combatRound";
  if (!isRetry && from.round === 0) Hooks.callAll("combatStart", combat, { round: to.round, turn: turn ?? 0 });
  else if (!isRetry) Hooks.callAll(hook, combat, { round: to.round, turn } as never, options as never);
  const fracasTurn: Announcement = { change, prior: stateAt(combat, encounterOf(combat), from) };
  // Other trackers look for `turn`, which core would drop when a new pass or a delay leaves the index as it was.
  return { data: { turn }, options: { ...options, ...fresh, diff: false, fracasTurn } };
}

async function triggerRegions(combatant: Combatant.Implementation, name: string, data: object): Promise<void> {
  const { token } = combatant;
  const regions = [...(token?.regions ?? [])];
  await Promise.all(regions.map((region) => region["_triggerEvent"](name, { token, combatant, ...data } as never)));
}

async function runEvent(combat: Combat.Implementation, event: TurnEvent, turn: number): Promise<void> {
  const handlers = combat as object as Handlers;
  const { name, round, skipped } = event;
  const combatant = "combatant" in event ? combat.combatants.get(event.combatant) : null;
  if (combatant === undefined) return;
  const context = { round, skipped, ...(combatant && { turn }) };
  if (!combatant) await handlers[name === "roundEnd" ? "_onEndRound" : "_onStartRound"](context);
  else await handlers[name === "turnEnd" ? "_onEndTurn" : "_onStartTurn"](combatant, context);
  if (name === "turnStart" && combatant?.token && !countedCombatant(combatant.token))
    await handlers._clearMovementHistoryOnStartTurn?.(combatant, context);
  await expireEffects(name, { ...context, combat, combatant });
  // A Region's script may wait on a dialog, and must not hold up the events after it.
  for (const each of combatant ? [combatant] : combat.combatants)
    triggerRegions(each, REGION_EVENTS[name], { ...context, combat }).catch(console.error);
}

/** After an update that moved the turn, the writer runs its events and then every client hears `combatTurnChange`. */
export function hearTurnChange(combat: Combat.Implementation, options: object): void {
  const { fracasTurn, fracasMovers = [] } = options as { fracasTurn?: Announcement; fracasMovers?: string[] };
  if (currentLease()) clearRecordedMoves(combat, fracasMovers);
  if (!fracasTurn || !combat.started) return;
  const { change, prior } = fracasTurn;
  const current = stateAt(combat, encounterOf(combat), change.to);
  combat.previous = prior;

  const steps: (() => unknown)[] = [];
  if (currentLease()) {
    if (prior.round === 0) steps.push(() => expireEffects("combatStart", { combat }));
    for (const event of change.events)
      steps.push(() => runEvent(combat, event, (event.name === "turnEnd" ? prior : current).turn ?? 0));
  }
  steps.push(() => Hooks.callAll("combatTurnChange", combat, prior, current));
  for (const step of steps)
    running.set(combat, (running.get(combat) ?? Promise.resolve()).then(step).catch(console.error));
}
