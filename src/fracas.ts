import { registerCards } from "./apps/cards/register.ts";
import { registerSheets } from "./apps/sheets/register.ts";
import { registerTracker } from "./apps/tracker/register.ts";
import { registerSettings } from "./table/settings.ts";

Hooks.once("init", () => {
  registerSettings();
  registerSheets();
  registerCards();
  registerTracker();
});
