import { playedRulesets } from "../../settings.ts";
import { withModule } from "../on-demand.ts";

/* A GM's ways in. Most games never need these, so their code is fetched on first use. */

export function openQuickNpcs(): Promise<void> {
  return withModule(
    () => import("./quick-npcs-window.ts"),
    ({ openWindow }) => openWindow(),
  );
}

export function openRoster(): Promise<void> {
  return withModule(
    () => import("../roster/roster-window.ts"),
    ({ openWindow }) => openWindow(),
  );
}

/** In the ruleset asked for if the world plays it, or else in the first that it does. */
export function setUpSample(wanted?: string): Promise<void> {
  const played = playedRulesets();
  const ruleset = played.find((each) => each === wanted) ?? played[0];
  if (!ruleset) return Promise.resolve();
  return withModule(
    () => import("./sample-fight.ts"),
    ({ sampleFight }) => sampleFight(ruleset),
  );
}
