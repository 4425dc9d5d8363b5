import { hideUnplayed } from "./applications/hide-unplayed.ts";
import { FRACAS } from "./config.ts";
import { api } from "./api.ts";
import { registerAftermath } from "./applications/aftermath/register.ts";
import { registerCards } from "./applications/cards/register.ts";
import { registerGiving } from "./applications/conditions/giving.ts";
import { registerKeyboard } from "./applications/keyboard.ts";
import { registerOwnWords } from "./applications/own-words.ts";
import { registerLinks } from "./applications/saves/links.ts";
import { registerRollMenu } from "./applications/saves/roll-menu.ts";
import { removeLeftovers } from "./applications/self-check/leftovers.ts";
import { registerSettingsMenus } from "./applications/settings/register.ts";
import { registerSheets } from "./applications/sheets/register.ts";
import { registerStart } from "./applications/start/register.ts";
import { welcome } from "./applications/start/welcome.ts";
import { registerTableWatch } from "./applications/table-watch.ts";
import { registerTracker } from "./applications/tracker/register.ts";
import { warnOfNewerWorld } from "./data/version.ts";
import { registerDocuments } from "./documents/register.ts";
import { openRequests } from "./sync/outbox.ts";
import { registerSettings } from "./settings.ts";
import { upkeep } from "./data/upkeep.ts";
import { registerStatuses } from "./documents/statuses.ts";
import { prepareToWrite } from "./sync/reactions.ts";

Hooks.once("init", () => {
  Object.assign(game, { fracas: api });
  Object.assign(CONFIG, { FRACAS });
  registerSettings();
  registerOwnWords();
  registerDocuments();
  registerStatuses();
  registerGiving();
  registerTableWatch();
  registerKeyboard();
  registerSheets();
  registerCards();
  registerLinks();
  registerRollMenu();
  registerTracker();
  registerAftermath();
  registerSettingsMenus();
  registerStart();
  hideUnplayed();
});

Hooks.once("ready", () => {
  warnOfNewerWorld();
  openRequests();
  prepareToWrite(async (lease) => {
    await upkeep();
    await removeLeftovers();
    await welcome(lease);
  });
});
