import type { RulesetId } from "../../../engine/fighter.ts";
import { SYSTEM_ID } from "../../settings.ts";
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
  const registry = game.settings as { registerMenu(scope: string, key: string, menu: object): void };
  for (const [key, { type, icon }] of Object.entries(MENUS)) {
    registry.registerMenu(SYSTEM_ID, `${key}Menu`, {
      name: `FRACAS.Menu.${key}.name`,
      label: `FRACAS.Menu.${key}.label`,
      hint: `FRACAS.Menu.${key}.hint`,
      icon: `fa-solid ${icon}`,
      type,
      restricted: true,
    });
  }
}
