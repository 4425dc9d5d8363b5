import { conditionsOf, isDown } from "../../engine/conditions.ts";
import type { Fighter } from "../../engine/fighter.ts";
import { lifePool } from "../../engine/pools.ts";
import { JournalSum } from "../../files/journal-sum.ts";
import type { JournalEntry, RecordEntry } from "../../files/journal.ts";
import type { CardFighter } from "../card.ts";
import type { Draft } from "../draft/draft.ts";
import { journalOf } from "../journal.ts";
import { newCard, newPart } from "../new-card.ts";
import { refOf } from "../secrecy.ts";
import type { World, WorldEncounter } from "../world.ts";

/** What a GM does by hand before the first round only sets the scene. */
function isOfFight(world: World, entry: JournalEntry): entry is RecordEntry {
  if (entry.kind !== "record") return false;
  const card = world.card(entry.record);
  return !(card?.action.kind === "tool" && card.moment === null);
}

/** Whether anything but the clock's running was done, and has not been undone. */
function holdsDeeds(world: World, journal: readonly JournalEntry[]): boolean {
  const records = journal.filter((entry) => isOfFight(world, entry));
  const waits = new Set(
    records.filter(({ steps }) => steps?.some((step) => "wait" in step)).map(({ record }) => record),
  );
  const latest = new Map(records.map((entry) => [entry.record, entry]));
  return [...latest.values()].some(({ record, undo }) => !undo && !waits.has(record));
}

/** By key, each fighter in a journal as it entered the fight, and as the journal leaves it. */
function historyOf(world: World, journal: readonly JournalEntry[]): Map<string, { life: number; last: Fighter }> {
  const sum = new JournalSum();
  const lives = new Map<string, number>();
  let hasBegun = false;
  const note = (key: string): void => {
    const fighter = sum.finished(key);
    if (fighter && !(hasBegun && lives.has(key))) lives.set(key, lifePool(fighter).value);
  };
  for (const entry of journal) {
    hasBegun ||= isOfFight(world, entry);
    if (entry.kind === "record") sum.add(entry, false).forEach(note);
    else if (entry.kind === "fighter") {
      sum.put(entry.key, entry.fighter);
      note(entry.key);
    }
  }
  return new Map(
    [...lives].flatMap(([key, life]) => {
      const last = sum.finished(key);
      return last ? [[key, { life, last }] as const] : [];
    }),
  );
}

/** A fighter that has been deleted still counts for the awards. Whether players ever saw it is no longer known. */
function departed(key: string, { name, type, side }: Fighter): CardFighter {
  return { key, name, type, npc: side === "referee", alias: 0, hidden: true, changes: [] };
}

/**
 * Posts the card for an encounter that has just been deleted, unless nothing happened in it. The card keeps all that
 * the aftermath needs of the encounter. `sender` is the id of the user who ended it.
 */
export function closeEncounter(draft: Draft, encounter: WorldEncounter, sender: string): void {
  const { world } = draft;
  const options = world.options();
  const journal = journalOf(encounter.system);
  const history = historyOf(world, journal);
  const keys = new Set([...encounter.combatants().flatMap(({ key }) => key ?? []), ...history.keys()]);
  const fighters = [...keys].flatMap((key) => {
    const actor = world.actor(key);
    const fighter = actor?.fighter() ?? history.get(key)?.last;
    if (!fighter) return [];
    const ref = actor ? { ...refOf(world, actor, encounter), changes: [] } : departed(key, fighter);
    const [down, pool] = [isDown(fighter, options), lifePool(fighter)];
    // A fighter who was felled by typing on its sheet may have left no trace of what it had before.
    const life = history.get(key)?.life ?? pool.value;
    return { ref, fighter, down, life: life > 0 ? life : pool.max };
  });
  if (!holdsDeeds(world, journal) && !(encounter.round > 0 && fighters.some(({ down }) => down))) return;

  // Where all are of one side, as when a GM plays alone, those left standing are the party.
  const hasSides = new Set(fighters.map(({ fighter }) => fighter.side)).size > 1;
  const standings = fighters.map(({ fighter, life, down }) => ({
    party: hasSides ? fighter.side === "players" : !down,
    life,
    down,
  }));
  const card = newCard(draft, { kind: "aftermath", rounds: encounter.round, standings }, null);
  for (const { ref, fighter } of fighters) {
    const [part, gained] = [newPart(card.fighters.push(ref) - 1), conditionsOf(fighter, options)];
    if (gained.length > 0)
      card.parts.push({ ...part, done: true, events: [{ type: "conditions", gained, lost: [], shocked: [] }] });
  }
  draft.post(world.newId(), { ...card, sender, status: "done" });
}
