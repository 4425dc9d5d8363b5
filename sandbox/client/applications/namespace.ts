import { ApplicationV2, instances } from "./api/application.ts";
import { DialogV2 } from "./api/dialog.ts";
import { DocumentSheetV2 } from "./api/document-sheet.ts";
import { HandlebarsApplicationMixin } from "./api/handlebars-application.ts";
import { getTemplate, loadTemplates, renderTemplate } from "./handlebars/templates.ts";
import { ActorSheetV2 } from "./sheets/actor-sheet.ts";
import { ItemSheetV2 } from "./sheets/item-sheet.ts";
import { DocumentSheetConfig } from "./sheets/sheet-config.ts";
import { ChatLog } from "./sidebar/chat-log.ts";
import { CombatTracker } from "./sidebar/combat-tracker.ts";
import { ContextMenu } from "./ux/context-menu.ts";
import { DragDrop } from "./ux/drag-drop.ts";
import { FormDataExtended } from "./ux/form-data-extended.ts";
import { TextEditor } from "./ux/text-editor.ts";
import { strict } from "./world.ts";

const branch = (name: string, members: object) => strict(`foundry.applications.${name}`, members);

/** `foundry.applications`, as far as the sandbox has it. */
export const applications = strict("foundry.applications", {
  instances,
  api: branch("api", { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin }),
  apps: branch("apps", { DocumentSheetConfig }),
  handlebars: branch("handlebars", { getTemplate, loadTemplates, renderTemplate }),
  sheets: branch("sheets", { ActorSheetV2, ItemSheetV2 }),
  sidebar: branch("sidebar", { tabs: branch("sidebar.tabs", { ChatLog, CombatTracker }) }),
  ux: branch("ux", { ContextMenu, DragDrop, FormDataExtended, TextEditor }),
});
