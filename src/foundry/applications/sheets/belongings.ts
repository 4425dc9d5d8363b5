import { rulesetOf } from "../../../engine/registry.ts";
import type { ItemType } from "../../../files/stored/shapes.ts";
import { nameOf, storedActor, storedItems, type FighterActor } from "../../fighters.ts";
import { ask, KEEP } from "../ask.ts";
import { localize } from "../words.ts";
import { openSheet } from "./core-sheet.ts";

const SORT_STEP = 100_000;

/** Makes an item in the actor's ruleset, last in its list, and opens it. */
export async function createItem(actor: FighterActor, type: ItemType): Promise<void> {
  const { id, damage } = rulesetOf(storedActor(actor));
  const system = { ruleset: id, ...(type === "weapon" && { damage: damage.newWeapon }) };
  const name = localize(`TYPES.Item.${type}`);
  const created = await actor.createEmbeddedDocuments("Item", [{ name, type, system }]);
  openSheet(created?.[0]);
}

export async function deleteItem(actor: FighterActor, item: Item.Implementation | undefined): Promise<void> {
  if (!item) return;
  const agreed = await ask({
    actor,
    title: localize("FRACAS.Sheet.deleteNamed", { name: item.name }),
    template: "sheets/dialogs/confirm",
    context: { warning: localize("FRACAS.Sheet.deleteWarning", { item: item.name, name: nameOf(actor) }) },
    buttons: [{ label: "FRACAS.Sheet.delete", icon: "fa-trash", answer: () => true }, KEEP],
  });
  if (agreed) await actor.items.get(item.id ?? "")?.delete();
}

/** Sorting without a mouse: moves an item above the one of its type before it. */
export async function raiseItem(actor: FighterActor, item: Item.Implementation | undefined): Promise<void> {
  const ids = storedItems(actor)
    .filter(({ type }) => type === item?.type)
    .map(({ id }) => id);
  const index = ids.indexOf(item?.id ?? "");
  if (index < 1) return;
  ids.splice(index - 1, 0, ...ids.splice(index, 1));
  await actor.updateEmbeddedDocuments(
    "Item",
    ids.map((_id, place) => ({ _id, sort: (place + 1) * SORT_STEP })),
  );
}
