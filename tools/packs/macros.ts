import { Script } from "node:vm";
import * as v from "valibot";
import { imageOf, topDocument, type PackDocument } from "./documents.ts";
import { fromFiles, within, Words } from "./source.ts";

const MacroFile = v.array(v.strictObject({ name: Words, formerly: v.optional(Words), icon: Words, command: Words }));

/** Foundry's server refuses a macro with no author. The id need not be a user's. */
const AUTHOR = "fracasAuthor0000";

export function macroPack(folder: string): PackDocument[] {
  return fromFiles(folder, MacroFile, (macros) =>
    macros.map(({ name, formerly, icon, command }) =>
      within(name, () => {
        // Foundry runs a macro as the body of an async function. Compiling one finds its syntax errors.
        new Script(`(async function () {${command}\n})`);
        const macro = topDocument("macros", "macros", name, formerly);
        return { ...macro, type: "script", scope: "global", author: AUTHOR, img: imageOf(icon), command };
      }),
    ),
  );
}
