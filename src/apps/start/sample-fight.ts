import { uniqueNames } from "../../formats/names.ts";
import type { Ruleset } from "../../formats/stored/shapes.ts";
import { notify } from "../../table/compatibility.ts";
import type { FighterActor } from "../../table/fighters.ts";
import { createEncounter, joinFight } from "../../table/joining.ts";
import { say } from "../words.ts";
import { createAll } from "./enlist.ts";
import { SAMPLE_CASTS } from "./sample-casts.ts";
import { stockOf } from "./stock.ts";
import { showTracker } from "./tour.ts";

let busy = false;

/** Fresh copies, since those from an earlier sample may be dead by now. */
async function createCast(ruleset: Ruleset): Promise<FighterActor[]> {
  const take = await stockOf<FighterActor>(`${ruleset}-fighters`);
  const names = uniqueNames([...game.actors.map(({ name }) => name), ...SAMPLE_CASTS[ruleset]]).slice(game.actors.size);
  const sources = SAMPLE_CASTS[ruleset].map((original, index) => {
    const data = game.actors.fromCompendium(take(original), { clearFolder: true });
    const name = names[index];
    return { ...data, name, prototypeToken: { ...data.prototypeToken, name, actorLink: true, appendNumber: false } };
  });
  return createAll(sources, say("FRACAS.Start.sampleFolder"));
}

/** Puts ready fighters in an encounter of their own: the one in view if it is empty, or else a new one. */
export async function sampleFight(ruleset: Ruleset): Promise<void> {
  if (busy) return;
  busy = true;
  try {
    const cast = await createCast(ruleset);
    const unused = game.combat?.combatants.size === 0 && !game.combat.started ? game.combat : null;
    const joined = await joinFight(cast, unused ?? (await createEncounter()));
    if (joined.length < cast.length) throw new Error(say("FRACAS.Start.refused"));
    notify("info", say("FRACAS.Start.sampleReady"));
    void showTracker();
  } catch (error) {
    notify("error", say("FRACAS.Start.noSample", { problem: (error as Error).message }), true);
  } finally {
    busy = false;
  }
}
