import type { Place } from "../encounter.ts";
import { INITIATIVE_DIE, isByMelee, orderValue, turnOrder } from "../../engine/order.ts";
import type { Draft } from "../draft/draft.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";
import { furthestSecond, takesWorldTime } from "../time/world-time.ts";

/** Initiative that is rolled before the fight begins is the first melee's. */
const initiativeRound = (encounter: EncounterDraft): number => Math.max(1, encounter.round);

export function facesNow(encounter: EncounterDraft): Map<string, number> {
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

export async function rollInitiative(
  { world }: Draft,
  encounter: EncounterDraft,
  ids: readonly string[],
): Promise<void> {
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
      const since = takesWorldTime(draft, encounter) ? furthestSecond(encounter) : 0;
      return { id, joined: (joined += 1), alias: side === "players" ? 0 : (alias += 1), value: null, since };
    });
  return [...known.filter(({ id }) => encounter.keys.has(id)), ...newcomers].sort((a, b) => a.joined - b.joined);
}

/** Puts the encounter in turn order: by the rules, then those who have delayed, and last anyone with no place in it. */
export async function lineUp(draft: Draft, encounter: EncounterDraft): Promise<void> {
  const { order, round } = encounter;
  const places = roster(draft, encounter);
  const present = places.flatMap((place) => {
    const fighter = draft.fighter(encounter.keyOf(place.id));
    return fighter ? [{ place, fighter }] : [];
  });
  if (isByMelee(order) && round > 0) {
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
    entrants.filter(({ face }) => !isByMelee(order) || face !== undefined),
    order,
  );

  const delays = encounter.get("delayed").filter((turn) => turn.round === round && turn.pass === encounter.get("pass"));
  const lateness = ({ id }: Place): number => delays.findLastIndex((turn) => turn.id === id);
  const ranked = ordered.map((entrant) => ({ ...entrant.place, value: orderValue(entrant, order) }));
  ranked.sort((a, b) => lateness(a) - lateness(b));
  const placed = new Set(ranked.map(({ id }) => id));
  const lineup = [...ranked, ...places.filter(({ id }) => !placed.has(id)).map((place) => ({ ...place, value: null }))];
  encounter.set("lineup", lineup);
  encounter.shareSpends();
}

/** In an order by melees, a number typed into a combatant is taken as its roll for this melee. */
export function adoptInitiative(draft: Draft, encounter: EncounterDraft, id: string, value: number): void {
  const fighter = draft.fighter(encounter.keyOf(id));
  if (!fighter || !isByMelee(encounter.order)) return;
  setFaces(encounter, [[id, Math.round(value) - orderValue({ fighter }, encounter.order)]]);
}
