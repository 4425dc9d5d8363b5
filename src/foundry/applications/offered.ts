import { RULESET_OF, RULESET_IDS, FIGHTER_TYPES, POOLS } from "../../rulesets/index.ts";
import type { RulesetId, PoolName } from "../../engine/fighter.ts";
import { plays, setting, SYSTEM_ID } from "../settings.ts";

/** Whether a ruleset's controls are worth showing: the world plays it, or still has a fighter of it. */
export function inPlay(ruleset: RulesetId): boolean {
  const type = FIGHTER_TYPES.find((each) => RULESET_OF[each] === ruleset);
  return plays(ruleset) || game.actors.some((actor) => actor.type === type);
}

/** Whether anyone in this world may have locations and wounds. */
export function woundsInPlay(): boolean {
  return inPlay("painful") || setting("painful");
}

export function poolsInPlay(): PoolName[] {
  return FIGHTER_TYPES.filter((type) => inPlay(RULESET_OF[type])).flatMap((type) => POOLS[type]);
}

/** Takes the other rulesets' packs, and a folder that they leave empty, off Foundry's list. Links into them still work. */
function hideOtherPacks(directory: HTMLElement): void {
  for (const ruleset of RULESET_IDS.filter((each) => !plays(each))) {
    for (const entry of directory.querySelectorAll(`[data-pack^="${SYSTEM_ID}.${ruleset}-"]`)) {
      const folder = entry.closest(".folder");
      entry.remove();
      if (!folder?.querySelector("[data-pack]")) folder?.remove();
    }
  }
}

export function registerOffers(): void {
  Hooks.on("renderCompendiumDirectory", (_directory, element) => hideOtherPacks(element));
  Hooks.on("fracas.settingChanged", () => void ui.compendium?.render());
}
