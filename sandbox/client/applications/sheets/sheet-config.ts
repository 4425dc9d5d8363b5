import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { label } from "../dom.ts";
import { CONFIG, game } from "../world.ts";

interface Registration {
  types?: string[];
  makeDefault?: boolean;
  label?: string | (() => string);
}

const pending: (() => void)[] = [];
let open = false;

/** Sheets registered during `init` wait, as in Foundry, until translations exist. */
export function registerPendingSheets(): void {
  open = true;
  for (const register of pending.splice(0)) register();
}

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: { documentName: string },
    scope: string,
    cls: typeof DocumentSheetV2,
    { types, makeDefault = false, label: name }: Registration = {},
  ): void {
    if (!(cls.prototype instanceof DocumentSheetV2)) throw new Error(`${cls.name} does not extend DocumentSheetV2.`);
    const register = () => {
      const id = `${scope}.${cls.name}`;
      const known = game.documentTypes[documentName] ?? ["base"];
      const sheets = CONFIG[documentName as "Actor"].sheetClasses;
      for (const type of types ?? known) {
        if (!known.includes(type))
          throw new Error(`${id} is registered for "${type}", which is no ${documentName} type.`);
        const ofType = (sheets[type] ??= {});
        if (makeDefault) for (const other of Object.values(ofType)) other.default = false;
        ofType[id] = { id, cls, default: makeDefault, label: typeof name === "function" ? name() : label(name ?? id) };
      }
    };
    if (open) register();
    else pending.push(register);
  },
};
