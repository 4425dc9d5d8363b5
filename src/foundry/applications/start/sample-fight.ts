import { uniqueNames } from "../../../files/names.ts";
import type { RulesetId } from "../../../engine/fighter.ts";
import { notify } from "../../compatibility.ts";
import type { FighterActor } from "../../fighters.ts";
import { createEncounter, joinFight } from "../../encounters/joining.ts";
import { localize } from "../words.ts";
import { createAll } from "./enlist.ts";
import { SAMPLE_CASTS } from "./sample-casts.ts";
import { stockOf, withAmmunitionLinked } from "./stock.ts";
import { showTracker } from "./tour.ts";

let busy = false;

/** Fresh copies, since those from an earlier sample may be dead by now. */
async function createCast(ruleset: RulesetId): Promise<FighterActor[]> {
  const take = await stockOf<FighterActor>(`${ruleset}-fighters`);
  const cast = SAMPLE_CASTS[ruleset]?.map(take);
  if (!cast) throw new Error(localize("FRACAS.Start.noCast"));
  const names = uniqueNames([...game.actors, ...cast].map(({ name }) => name)).slice(game.actors.size);
  const sources = cast.map((original, index) => {
    const data = game.actors.fromCompendium(original, { clearFolder: true });
    const name = names[index];
    const prototypeToken = { ...data.prototypeToken, name, actorLink: true, appendNumber: false };
    return { ...data, name, prototypeToken, items: withAmmunitionLinked(data.items) };
  });
  return createAll(sources, localize("FRACAS.Start.sampleFolder"));
}

/** Puts ready fighters in an encounter of their own: the one in view if it is empty, or else a new one. */
export async function sampleFight(ruleset: RulesetId): Promise<void> {
  if (busy) return;
  busy = true;
  try {
    const cast = await createCast(ruleset);
    const unused = game.combat?.combatants.size === 0 && !game.combat.started ? game.combat : null;
    const joined = await joinFight(cast, unused ?? (await createEncounter()));
    if (joined.length < cast.length) throw new Error(localize("FRACAS.Start.refused"));
    notify("info", localize("FRACAS.Start.sampleReady"));
    void showTracker();
  } catch (error) {
    notify("error", localize("FRACAS.Start.noSample", { problem: (error as Error).message }), true);
  } finally {
    busy = false;
  }
}
