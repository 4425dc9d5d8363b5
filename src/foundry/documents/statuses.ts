import { GIVEN_TABLE, type GivenRow } from "../../engine/condition-rows.ts";
import { conditionName } from "../applications/words.ts";
import { alwaysShown } from "../compatibility.ts";
import { conditionRows, isConditionItem } from "../conditions.ts";
import { SYSTEM_ID } from "../settings.ts";
import { conditionIcon } from "./icons.ts";

/* The conditions that can be given, as statuses on the token HUD and as icons on tokens. */

const WORLD_PREFIX = "given-";

/** v14 indexes its list of statuses by id, so a name that a GM has typed is not used bare. */
export function statusIdOf(name: string): string {
  return Object.hasOwn(GIVEN_TABLE, name) ? name : WORLD_PREFIX + name;
}

/** The name of the condition that a status gives, if it gives one. */
export function givenByStatus(id: string): string | undefined {
  if (id.startsWith(WORLD_PREFIX)) return id.slice(WORLD_PREFIX.length);
  return Object.hasOwn(GIVEN_TABLE, id) ? id : undefined;
}

/** The data of the effect that shows a condition on a token. It changes nothing. */
export function iconEffect({ name, label, img }: Pick<GivenRow, "name" | "label" | "img">): object {
  return {
    name: conditionName(name, label),
    img: img || conditionIcon(name),
    statuses: [statusIdOf(name)],
    flags: { [SYSTEM_ID]: { given: name } },
    ...alwaysShown(),
  };
}

/** The name of the condition that an effect is only the icon of. */
export function shownByEffect(effect: { flags: object }): string | undefined {
  const name: unknown = foundry.utils.getProperty(effect.flags, `${SYSTEM_ID}.given`);
  return typeof name === "string" ? name : undefined;
}

function listStatuses(): void {
  const own = conditionRows().map(({ name, label, img }) => ({
    id: statusIdOf(name),
    name: label || (game.i18n.has(`FRACAS.Condition.${name}`) ? `FRACAS.Condition.${name}` : name),
    img: img || conditionIcon(name),
    ...alwaysShown(),
  }));
  CONFIG.statusEffects = [...CONFIG.statusEffects.filter(({ id }) => givenByStatus(id) === undefined), ...own];
}

export function registerStatuses(): void {
  // The world's items are first there at `setup`.
  Hooks.once("setup", listStatuses);
  for (const hook of ["createItem", "updateItem", "deleteItem"] as const)
    Hooks.on(hook, (item: Item.Implementation) => void (isConditionItem(item) && listStatuses()));
}
