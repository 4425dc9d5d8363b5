import { conditionNames } from "../../engine/conditions.ts";
import { ALL_RULESETS, FIGHTER_TYPES, POOLS, RULESET_IDS, RULESET_OF } from "../../rulesets/index.ts";
import type { RulesetId, PoolName } from "../../engine/fighter.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { BODY_CONDITIONS } from "../../rulesets/painful/body/conditions.ts";
import { optionKeys, plays, setting, SYSTEM_ID } from "../settings.ts";
import { menuKeys } from "./settings/register.ts";

/** Whether a ruleset's controls are worth showing: the world plays it, or still has a fighter of it. */
export function inPlay(ruleset: RulesetId): boolean {
  const type = FIGHTER_TYPES.find((each) => RULESET_OF[each] === ruleset);
  return plays(ruleset) || game.actors.some((actor) => actor.type === type);
}

/** Whether any ruleset in play has something, such as a tool. */
export function someInPlay(has: (ruleset: Ruleset) => unknown): boolean {
  return ALL_RULESETS.some((ruleset) => has(ruleset) && inPlay(ruleset.id));
}

/** Whether anyone in this world may have locations and wounds. */
export function woundsInPlay(): boolean {
  return someInPlay(({ lendsBody }) => lendsBody) || setting("painful");
}

/** Whether anything in this world goes by the 15-second melee. */
export function meleesInPlay(): boolean {
  const order = setting("order");
  return (
    woundsInPlay() || ALL_RULESETS.some(({ id, order: rule }) => rule.byMelee && (rule.name === order || inPlay(id)))
  );
}

/** Every condition but those that only the rules which this world leaves out can bring. */
export function conditionsInPlay(): string[] {
  const wounds = woundsInPlay();
  const met = ALL_RULESETS.filter(({ id }) => inPlay(id))
    .flatMap(({ conditions }) => conditions)
    .filter((rule) => wounds || !BODY_CONDITIONS.includes(rule));
  const all = ALL_RULESETS.flatMap(({ conditions }) => conditions);
  const among = (rules: typeof all, name: string): boolean => rules.some((rule) => rule.name === name);
  return conditionNames().filter((name) => among(met, name) || !among(all, name));
}

export function poolsInPlay(): PoolName[] {
  return FIGHTER_TYPES.filter((type) => inPlay(RULESET_OF[type])).flatMap((type) => POOLS[type]);
}

/** The pools to offer by name after "life". With one ruleset in play, that already names its first pool. */
export function poolsBesideLife(): PoolName[] {
  return poolsInPlay().slice(RULESET_IDS.filter(inPlay).length === 1 ? 1 : 0);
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

export function registerOffers(): void {
  Hooks.on("renderTokenHUD", (hud, element) => hideOtherStatuses(hud.object?.actor, element));
  Hooks.on("renderSettingsConfig", (_settings, element) => hideOtherSettings(element));
  Hooks.on("renderCompendiumDirectory", (_directory, element) => hideOtherPacks(element));
  Hooks.on("fracas.settingChanged", () => void ui.compendium?.render());
}
