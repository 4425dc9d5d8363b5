import Handlebars from "handlebars";
import { type ApplicationV2, instances } from "../applications/api/application.ts";
import { CORE_HELPERS } from "../applications/handlebars/helpers.ts";
import { applications } from "../applications/namespace.ts";
import { Tour, tours } from "../applications/nue/tour.ts";
import { DocumentSheetConfig, registerPendingSheets } from "../applications/sheets/sheet-config.ts";
import { ChatLog } from "../applications/sidebar/chat-log.ts";
import { CombatTracker } from "../applications/sidebar/combat-tracker.ts";
import { type AbstractSidebarTab, Sidebar } from "../applications/sidebar/sidebar.ts";
import { Notifications } from "../applications/ux/notifications.ts";
import { ProseMirrorElement } from "../applications/ux/prose-mirror.ts";
import { activateContentLinks } from "../applications/ux/text-editor.ts";
import { TooltipManager } from "../applications/ux/tooltips.ts";
import { CONFIG, CONST, foundry, game, generation, Hooks, strict, ui } from "../applications/world.ts";
import { Board, targetPointedToken } from "./board/board.ts";
import { canvas, enableCanvas, layer } from "./board/canvas.ts";
import { cancelPlacing, MeasuredTemplate } from "./board/placing.ts";
import { TokenRuler } from "./board/ruler.ts";
import { Token } from "./board/token.ts";
import { buildKeybindings, keybindings } from "./keybindings.ts";
import { drawDirectoryTabs, drawHint, drawTopBar, slot } from "./panels/chrome.ts";
import { ActorDirectory, CompendiumDirectory, ItemDirectory, MacroDirectory } from "./panels/directories.ts";
import { ActiveEffectConfig } from "./panels/effect-config.ts";
import { Hotbar, macroIn, SLOTS } from "./panels/hotbar.ts";
import { Reader } from "./panels/reader.ts";
import { drawSceneNavigation } from "./panels/scene-navigation.ts";
import { SettingsConfig } from "./panels/settings.ts";
import { restoreTheme } from "./theme.ts";

const DIRECTORIES = {
  actors: ActorDirectory,
  items: ItemDirectory,
  compendium: CompendiumDirectory,
  macros: MacroDirectory,
};

/** The core language keys that the sandbox's menus are known by. The wording is its own. */
const CORE_WORDS = {
  COMBAT: {
    CombatantClear: "Clear initiative",
    CombatantReroll: "Roll initiative again",
    CombatantRemove: "Remove from encounter",
    InitiativeReset: "Reset initiative",
    Delete: "Delete encounter",
  },
};

const tooltip = new TooltipManager();

function dismiss(): boolean {
  const windows = [...instances.values()].filter((app) => app.hasFrame);
  if (cancelPlacing()) return false;
  if (Tour.activeTour) Tour.activeTour.exit();
  else if (windows.length) for (const app of windows) void app.close({ closeKey: true });
  else layer.releaseAll();
  return false;
}

function registerCoreKeys(): void {
  const bind = (name: string, key: string, onDown: (context: { isShift?: unknown }) => unknown) =>
    keybindings.register("core", name, { name, editable: [{ key }], reservedModifiers: ["Shift"], onDown });
  bind("dismiss", "Escape", dismiss);
  bind("target", "KeyT", ({ isShift }) => targetPointedToken(Boolean(isShift)));
  for (const number of SLOTS)
    bind(`executeMacro${number % 10}`, `Digit${number % 10}`, () => macroIn(number)?.execute());
}

/** Adds the interface's classes and globals. It runs before the system's module is imported. */
export function installInterface(): void {
  restoreTheme();
  Handlebars.registerHelper(CORE_HELPERS as Handlebars.HelperDeclareSpec);
  customElements.define("prose-mirror", ProseMirrorElement);
  Object.assign(globalThis, { Handlebars, canvas });
  const tokens = strict("foundry.canvas.placeables.tokens", { TokenRuler });
  Object.assign(foundry, {
    applications,
    canvas: strict("foundry.canvas", { placeables: strict("foundry.canvas.placeables", { Token, tokens }) }),
    nue: strict("foundry.nue", { Tour }),
  });
  Object.assign(game, { keybindings, tours, tooltip });
  CONFIG.ui = { combat: CombatTracker, chat: ChatLog, hotbar: Hotbar, ...DIRECTORIES };
  Object.assign(CONFIG.Token, { objectClass: Token, rulerClass: TokenRuler });
  if (generation === 13) CONFIG.MeasuredTemplate.objectClass = MeasuredTemplate;
  registerCoreKeys();
  for (const documentName of ["JournalEntry", "RollTable", "Macro"]) {
    DocumentSheetConfig.registerSheet({ documentName }, "core", Reader, { makeDefault: true, label: "Reader" });
  }
  DocumentSheetConfig.registerSheet({ documentName: "ActiveEffect" }, "core", ActiveEffectConfig, {
    makeDefault: true,
  });
  Hooks.once("i18nInit", () => {
    foundry.utils.mergeObject(game.i18n.translations, CORE_WORDS);
    registerPendingSheets();
    for (const type of Object.values(CONST.MACRO_TYPES)) {
      CONFIG.Macro.sheetClasses[type] ??= CONFIG.Macro.sheetClasses.base ?? {};
    }
    buildKeybindings(() => game.user.isGM);
  });
}

/** A test saves time by naming the only panels that it looks at, as in `?panels=chat,combat,board`. */
function isDrawn(panel: string): boolean {
  return new URLSearchParams(location.search).get("panels")?.split(",").includes(panel) ?? true;
}

/** Draws the table, between `setup` and `ready`. `ui.notifications` and the sidebar exist only from here on. */
export async function renderInterface(): Promise<void> {
  const hasBoard = isDrawn("board") && !game.settings.get("core", "noCanvas");
  const panels = Object.entries(CONFIG.ui as Record<string, typeof ApplicationV2>).map(
    ([name, Panel]) => [name, new Panel()] as const,
  );
  const settings = new SettingsConfig();
  Object.assign(ui, { notifications: new Notifications(), sidebar: new Sidebar() }, Object.fromEntries(panels));
  Object.assign(game.settings, { sheet: settings });
  tooltip.activateEventListeners();
  activateContentLinks();
  // A file dropped beside its target must not make the browser leave the table.
  for (const type of ["dragover", "drop"]) document.addEventListener(type, (event) => event.preventDefault());
  drawTopBar(settings);
  drawSceneNavigation(slot("scene-navigation"));
  drawHint(hasBoard);
  const failed = (error: unknown) => Hooks.onError("renderInterface", error);
  await Promise.all(panels.map(([name, panel]) => isDrawn(name) && panel.render({ force: true }).catch(failed)));
  drawDirectoryTabs(
    Object.keys(DIRECTORIES)
      .filter(isDrawn)
      .map((name) => ui[name] as AbstractSidebarTab),
  );
  if (!hasBoard) return void (slot("table").textContent = "The canvas is turned off at this seat.");
  enableCanvas();
  new Board(slot("table"));
  await game.scenes.current?.view();
  await ui.combat.render().catch(failed);
}
