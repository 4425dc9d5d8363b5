import { ITEM_TYPES } from "../../../files/stored/shapes.ts";
import { registerClickWatch } from "../clicks.ts";
import { ConditionSheet } from "./condition-sheet.ts";
import { FighterSheet } from "./fighter-sheet.ts";
import { FracasItemSheet } from "./item-sheet.ts";

type SheetClass = foundry.applications.api.DocumentSheetV2.AnyConstructor;

export function registerSheets(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const config = { makeDefault: true, label: "FRACAS.Sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, "fracas", FighterSheet as unknown as SheetClass, config);
  DocumentSheetConfig.registerSheet(Item, "fracas", FracasItemSheet as unknown as SheetClass, {
    ...config,
    types: [...ITEM_TYPES],
  });
  DocumentSheetConfig.registerSheet(Item, "fracas", ConditionSheet as unknown as SheetClass, {
    ...config,
    types: ["condition"],
  });
  registerClickWatch();
}
