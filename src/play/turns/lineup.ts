import type { Place } from "../encounter.ts";
import { INITIATIVE_DIE, initiativeBonus, orderValue, turnOrder } from "../../engine/order.ts";
import type { IntentOf } from "../requests.ts";
import { Refused } from "../problem.ts";
import type { Draft } from "../draft/draft.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";
import { owned, requireGm, type Job } from "../job.ts";

/** Initiative that is rolled before the fight begins is the first melee's. */
const initiativeRound = (encounter: EncounterDraft): number => Math.max(1, encounter.round);

function facesNow(encounter: EncounterDraft): Map<string, number> {
  return new Map((encounter.entry("initiative", initiativeRound(encounter)) ?? []).map(({ id, face }) => [id, face]));
}

function setFaces(encounter: EncounterDraft, faces: Iterable<[string, number]>): void {
  const all = new Map([...facesNow(encounter), ...faces]);
  encounter.setEntry(
    "initiative",
    initiativeRound(encounter),
    [...all].map(([id, face]) => ({ id, face })),
  );
}

async function rollInitiative({ world }: Draft, encounter: EncounterDraft, ids: readonly string[]): Promise<void> {
  if (ids.length === 0) return;
  const rolls = await world.roll(
    "initiative",
    ids.map(() => INITIATIVE_DIE),
  );
  setFaces(
    encounter,
    ids.map((id, index) => [id, rolls[index]?.[2] ?? 1]),
  );
}

/** Everyone in the encounter, in order of joining. A newcomer on the referee's side gets the next alias. */
function roster(draft: Draft, encounter: EncounterDraft): Place[] {
  const known = encounter.get("lineup");
  const ids = new Set(known.map(({ id }) => id));
  let joined = Math.max(0, ...known.map((place) => place.joined));
  let alias = Math.max(0, ...known.map((place) => place.alias));
  const newcomers = [...encounter.keys]
    .filter(([id]) => !ids.has(id))
    .map(([id, key]): Place => {
      const side = key && draft.fighter(key)?.side;
      return { id, joined: (joined += 1), alias: side === "players" ? 0 : (alias += 1), value: null };
    });
  return [...known.filter(({ id }) => encounter.keys.has(id)), ...newcomers].sort((a, b) => a.joined - b.joined);
}

/** Puts the encounter in turn order: by the rules, then those who have delayed, and last anyone with no place in it. */
export async function lineUp(draft: Draft, encounter: EncounterDraft): Promise<void> {
  const { order, round } = encounter;
  const before = encounter.get("lineup").map(({ id }) => id);
  const places = roster(draft, encounter);
  const present = places.flatMap((place) => {
    const fighter = draft.fighter(encounter.keys.get(place.id) ?? "");
    return fighter ? [{ place, fighter }] : [];
  });
  if (order === "initiative" && round > 0) {
    const rolled = facesNow(encounter);
    await rollInitiative(
      draft,
      encounter,
      present.map(({ place }) => place.id).filter((id) => !rolled.has(id)),
    );
  }
  const faces = facesNow(encounter);
  const entrants = present.map((entrant) => ({ ...entrant, face: faces.get(entrant.place.id) }));
  const ordered = turnOrder(
    entrants.filter(({ face }) => order !== "initiative" || face !== undefined),
    order,
  );

  const delays = encounter.get("delayed").filter((turn) => turn.round === round && turn.pass === encounter.get("pass"));
  const lateness = ({ id }: Place): number => delays.findLastIndex((turn) => turn.id === id);
  const ranked = ordered.map((entrant) => ({ ...entrant.place, value: orderValue(entrant, order) }));
  ranked.sort((a, b) => lateness(a) - lateness(b));
  const placed = new Set(ranked.map(({ id }) => id));
  const lineup = [...ranked, ...places.filter(({ id }) => !placed.has(id)).map((place) => ({ ...place, value: null }))];
  encounter.set("lineup", lineup);

  // If the fighter whose turn it was has left, the turn falls to the next who is still here.
  const current = encounter.get("current");
  if (round === 0) encounter.set("current", "");
  else if (!encounter.keys.has(current)) {
    const next = before.slice(before.indexOf(current) + 1).find((id) => encounter.keys.has(id));
    encounter.set("current", next ?? lineup.at(current ? -1 : 0)?.id ?? "");
  }
}

/** Swaps a combatant's place in the order of joining with its neighbour's, if that is all that parts them. */
async function shift(draft: Draft, encounter: EncounterDraft, id: string, by: 1 | -1): Promise<void> {
  const lineup = encounter.get("lineup").map((place) => ({ ...place }));
  const at = lineup.findIndex((place) => place.id === id);
  const [own, other] = [lineup[at], lineup[at + by]];
  if (own && other) [own.joined, other.joined] = [other.joined, own.joined];
  encounter.set("lineup", lineup);
  await lineUp(draft, encounter);
  if (encounter.get("lineup")[at + by]?.id !== id) throw new Refused("notEquals");
  // Whoever is moved ahead of the present turn takes it, or the round would pass them by.
  const first = Math.min(at, at + by);
  if (lineup[first]?.id === encounter.get("current")) encounter.set("current", lineup[first + 1]?.id ?? "");
}

export function encounterFor({ draft }: Job, id: string): EncounterDraft {
  const encounter = draft.encounter(id);
  if (!encounter) throw new Refused("encounterGone");
  return encounter;
}

/** A player may roll their own fighter's initiative before it has any. The rest is the GM's. */
export async function changeLineup(job: Job, { encounter: id, combatants, change }: IntentOf<"lineup">): Promise<void> {
  const { draft } = job;
  const encounter = encounterFor(job, id);
  const ids = combatants.filter((combatant) => encounter.keys.has(combatant));
  if (change === "refund") {
    requireGm(job);
    for (const combatant of ids) giveBack(encounter, combatant);
    return;
  }
  await lineUp(draft, encounter);
  if (change !== "reroll" || ids.some((combatant) => facesNow(encounter).has(combatant))) requireGm(job);
  if (!job.user.isGM) for (const combatant of ids) owned(job, encounter.keys.get(combatant) ?? "");

  if (change === "reroll" && encounter.order === "initiative") await rollInitiative(draft, encounter, ids);
  else if (change !== "reroll")
    for (const combatant of ids) await shift(draft, encounter, combatant, change === "later" ? 1 : -1);
  await lineUp(draft, encounter);
}

/** Gives back this turn's action or, if that is unspent, the last of the melee's attacks that was spent. */
function giveBack(encounter: EncounterDraft, combatant: string): void {
  const { round, pass, melee } = encounter.moment;
  const spends = encounter.spends(combatant);
  const actions = spends.filter((spend) => spend.kind !== "defence" && spend.round === round && spend.pass === pass);
  const given = actions.length > 0 ? actions : spends.filter((spend) => spend.melee === melee).slice(-1);
  encounter.refund((spend) => given.includes(spend));
}

/** Under `initiative`, a number typed into a combatant is taken as its roll for this melee. */
export function adoptInitiative(draft: Draft, encounter: EncounterDraft, id: string, value: number): void {
  const fighter = draft.fighter(encounter.keys.get(id) ?? "");
  if (fighter && encounter.order === "initiative")
    setFaces(encounter, [[id, Math.round(value) - initiativeBonus(fighter)]]);
}
