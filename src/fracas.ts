import { api } from "./api.ts";
import { registerCards } from "./apps/cards/register.ts";
import { registerKeyboard } from "./apps/keyboard.ts";
import { registerOffers } from "./apps/offered.ts";
import { registerSelfCheck } from "./apps/self-check/self-check-window.ts";
import { registerSettingsMenus } from "./apps/settings/register.ts";
import { registerSheets } from "./apps/sheets/register.ts";
import { registerStart } from "./apps/start/register.ts";
import { welcome } from "./apps/start/welcome.ts";
import { registerTableWatch } from "./apps/table-watch.ts";
import { registerTracker } from "./apps/tracker/register.ts";
import { registerDocuments } from "./documents/register.ts";
import { openRequests } from "./table/requests.ts";
import { registerSettings } from "./table/settings.ts";
import { upkeep, warnOfNewerWorld } from "./table/upkeep.ts";
import { takeUpDuties } from "./table/writer/duties.ts";

Hooks.once("init", () => {
  Object.assign(game, { fracas: api });
  registerSettings();
  registerDocuments();
  registerTableWatch();
  registerKeyboard();
  registerSheets();
  registerCards();
  registerTracker();
  registerSettingsMenus();
  registerSelfCheck();
  registerStart();
  registerOffers();
});

Hooks.once("ready", () => {
  warnOfNewerWorld();
  openRequests();
  takeUpDuties((term) => upkeep().then(() => welcome(term)));
});
