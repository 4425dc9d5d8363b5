import { isReservedName, MOST_GIVEN } from "../../engine/condition-rows.ts";
import { rowNameOf } from "../../files/stored/condition-item.ts";
import { formulaProblem } from "../applications/sheets/views/words.ts";
import { localize } from "../applications/words.ts";
import { notify } from "../compatibility.ts";
import { conditionItems } from "../conditions.ts";

const LONGEST_CONDITION_NAME = 100;

interface Written {
  name?: string;
  system?: { harm?: string; ends?: unknown[]; modifiers?: unknown[] };
}

function nameProblem(item: Item.Implementation, condition: string): string {
  if (condition.length > LONGEST_CONDITION_NAME)
    return localize("FRACAS.Given.longName", { most: LONGEST_CONDITION_NAME });
  if (isReservedName(condition)) return localize("FRACAS.Problem.reservedCondition", { condition });
  const isSame = (other: Item.Implementation): boolean =>
    other !== item && rowNameOf(other.name).toLowerCase() === rowNameOf(condition).toLowerCase();
  return !item.pack && conditionItems().some(isSame) ? localize("FRACAS.Given.nameTaken", { condition }) : "";
}

function problemOf(item: Item.Implementation, { name, system: { harm, ends, modifiers } = {} }: Written): string {
  const condition = name?.trim() ?? item.name;
  if (item.parent) return localize("FRACAS.Given.notCarried", { condition });
  const fault = harm?.trim() ? formulaProblem(harm) : "";
  if (fault) return localize("FRACAS.Given.badHarm", { condition, fault });
  if (Math.max(ends?.length ?? 0, modifiers?.length ?? 0) > MOST_GIVEN)
    return localize("FRACAS.Given.tooMany", { condition, most: MOST_GIVEN });
  return name === undefined ? "" : nameProblem(item, condition);
}

/** Says whether a condition item may not be written so, and tells the user why. */
export function refusesCondition(item: Item.Implementation, written: object): boolean {
  const problem = problemOf(item, written);
  if (problem) notify("warn", problem);
  return problem !== "";
}
