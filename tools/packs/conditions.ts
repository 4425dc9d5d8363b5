import * as v from "valibot";
import { builtInRow, GIVEN_TABLE } from "../../src/engine/condition-rows.ts";
import { systemOfRow } from "../../src/files/stored/condition-item.ts";
import { CREDIT_NAMES, identified, imageOf, prose, topDocument, type PackDocument } from "./documents.ts";
import { systemOf } from "./models.ts";
import { fromFiles, Words } from "./source.ts";
import { localize } from "./words.ts";

const ConditionFile = v.array(
  v.strictObject({
    condition: v.picklist(Object.keys(GIVEN_TABLE)),
    credit: v.picklist(CREDIT_NAMES),
    description: Words,
  }),
);

/** The built-in conditions, to drag onto fighters and to copy. */
export function conditionPack(folder: string): PackDocument[] {
  return fromFiles(folder, ConditionFile, (entries) =>
    entries.map(({ condition, credit, description }) => ({
      ...topDocument("conditions", "items", localize(`Condition.${condition}`), condition),
      ...identified(condition),
      type: "condition",
      img: imageOf(condition),
      folder: null,
      system: systemOf("condition", { ...systemOfRow(builtInRow(condition)), description: prose(description, credit) }),
      effects: [],
    })),
  );
}
