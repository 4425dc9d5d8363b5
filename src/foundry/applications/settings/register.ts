import type { RulesetId } from "../../../engine/fighter.ts";
import { registerMenu } from "../../settings.ts";
import { FracasSelfCheck } from "../self-check/self-check-window.ts";
import { FracasHandDamage } from "./hand-damage.ts";
import { FracasNeuroses } from "./neuroses.ts";

const MENUS = {
  handDamage: { type: FracasHandDamage, icon: "fa-hand-fist", ruleset: "pulp" },
  neuroses: { type: FracasNeuroses, icon: "fa-brain", ruleset: "pulp" },
} as const;

/** The keys under which a ruleset's menus are registered. */
export function menuKeys(ruleset: RulesetId): string[] {
  return Object.entries(MENUS).flatMap(([key, menu]) => (menu.ruleset === ruleset ? `${key}Menu` : []));
}

export function registerSettingsMenus(): void {
  for (const [key, { type, icon }] of Object.entries(MENUS))
    registerMenu(`${key}Menu`, `FRACAS.Menu.${key}`, icon, type);
  registerMenu("selfCheck", "FRACAS.SelfCheck", "fa-stethoscope", FracasSelfCheck);
}
