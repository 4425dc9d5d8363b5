import { SYSTEM_ID } from "../../settings.ts";
import { FracasHandDamage } from "./hand-damage.ts";
import { FracasNeuroses } from "./neuroses.ts";

const MENUS = { handDamage: [FracasHandDamage, "fa-hand-fist"], neuroses: [FracasNeuroses, "fa-brain"] } as const;

export function registerSettingsMenus(): void {
  const registry = game.settings as { registerMenu(scope: string, key: string, menu: object): void };
  for (const [key, [type, icon]] of Object.entries(MENUS)) {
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
