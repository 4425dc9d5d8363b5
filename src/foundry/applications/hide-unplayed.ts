import { conditionNames } from "../../engine/conditions.ts";
import { ALL_RULESETS, RULESET_IDS } from "../../rulesets/index.ts";
import { optionKeys, plays, SYSTEM_ID } from "../settings.ts";
import { conditionsInPlay, inPlay, woundsInPlay } from "./offered.ts";
import { menuKeys } from "./settings/register.ts";

/* Foundry lists every pack, setting and status. Those of the rulesets that a world does not play are taken off again. */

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

/** Takes the other rulesets' settings off Foundry's form. The switch that lends wounds to any ruleset always stays. */
function hideOtherSettings(form: HTMLElement): void {
  const unused = ALL_RULESETS.filter(({ id, lendsBody }) => !(lendsBody ? woundsInPlay() : inPlay(id)));
  const keys = unused.flatMap((ruleset) => [...optionKeys(ruleset), ...menuKeys(ruleset.id)]);
  for (const key of keys.filter((each) => each !== "painful")) {
    const id = `${SYSTEM_ID}.${key}`;
    form.querySelector(`[name="${id}"], [data-key="${id}"]`)?.closest(".form-group")?.remove();
  }
}

/** Takes the other rulesets' conditions off a token's menu. One that the token has stays, so that it can be cleared. */
function hideOtherStatuses(actor: Actor.Implementation | null | undefined, hud: HTMLElement): void {
  const [all, offered] = [conditionNames(), conditionsInPlay()];
  for (const control of hud.querySelectorAll<HTMLElement>("[data-status-id]")) {
    const id = control.dataset.statusId ?? "";
    if (all.includes(id) && !offered.includes(id) && !actor?.statuses.has(id)) control.remove();
  }
}

export function hideUnplayed(): void {
  Hooks.on("renderTokenHUD", (hud, element) => hideOtherStatuses(hud.object?.actor, element));
  Hooks.on("renderSettingsConfig", (_settings, element) => hideOtherSettings(element));
  Hooks.on("renderCompendiumDirectory", (_directory, element) => hideOtherPacks(element));
  Hooks.on("fracas.settingChanged", () => void ui.compendium?.render());
}
