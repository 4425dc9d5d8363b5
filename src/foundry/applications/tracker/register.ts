import { watchTable } from "../table-watch.ts";
import { FracasTracker } from "./tracker.ts";

function redraw(...parts: string[]): void {
  void (ui.combat as unknown as FracasTracker | undefined)?.render({ parts });
}

export function registerTracker(): void {
  Object.assign(CONFIG.ui, { combat: FracasTracker });
  watchTable(() => redraw("toolbar", "tracker"), ["fighters", "users", "cards"]);
  // What a round is called goes by the rulesets in play.
  watchTable(() => redraw("header", "footer"), ["settings"]);
  // Foundry redraws the list for its encounters.
  watchTable(() => redraw("toolbar"), ["encounter", "selection"]);
}
