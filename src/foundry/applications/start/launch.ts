import { LIMITS } from "../../../files/limits.ts";
import { notify } from "../../compatibility.ts";
import { playedRulesets } from "../../settings.ts";
import { bytesOf } from "../choose-file.ts";
import { forGm } from "../on-demand.ts";
import { localize } from "../words.ts";

/* A GM's ways in. Most games never need these, so their code is fetched on first use. */

export async function openQuickNpcs(): Promise<void> {
  await (await forGm(() => import("./quick-npcs-window.ts")))?.openWindow();
}

export async function openRoster(): Promise<void> {
  await (await forGm(() => import("../roster/roster-window.ts")))?.openWindow();
}

export async function importFightFile(file: File): Promise<void> {
  if (!game.user.isGM) return notify("warn", localize("FRACAS.Transfer.gmOnly"));
  const bytes = await bytesOf(file, LIMITS.fightBytes);
  await (await forGm(() => import("../../encounters/fight-import.ts")))?.importFight(bytes);
}

/** In the ruleset asked for if the world plays it, or else in the first that it does. */
export async function setUpSample(wanted?: string): Promise<void> {
  const played = playedRulesets();
  const ruleset = played.find((each) => each === wanted) ?? played[0];
  if (ruleset) await (await forGm(() => import("./sample-fight.ts")))?.sampleFight(ruleset);
}
