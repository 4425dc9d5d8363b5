import { notify } from "../../table/compatibility.ts";
import { isFighter } from "../../table/fighters.ts";
import { say } from "../words.ts";

const USABLE = ["weapon", "ability", "gear"];

/** The fighter's weapon, ability or gear that was dragged, or null for anything that Foundry should handle. */
export function usableItem({ type, uuid }: { type?: string; uuid?: string }): Item.Implementation | null {
  if (type !== "Item" || !uuid || uuid.startsWith("Compendium.")) return null;
  const item = fromUuidSync(uuid) as Item.Implementation | null;
  return item && USABLE.includes(item.type) && isFighter(item.actor) ? item : null;
}

/** The command holds the item's UUID and no name, so that a rename cannot break it and a name cannot become code. */
export async function putOnHotbar(item: Item.Implementation, slot: number): Promise<void> {
  if (!item.isOwner) return notify("warn", say("FRACAS.Attack.notYours"));
  if (!game.user.can("MACRO_SCRIPT")) return notify("warn", say("FRACAS.Hotbar.noScripts"));
  const command = `await game.fracas.attack({ weapon: ${JSON.stringify(item.uuid)} });`;
  const known = game.macros.find((macro) => macro.isAuthor && macro.command === command);
  const look = { name: item.name, img: item.img };
  await known?.update(look);
  const macro = known ?? (await Macro.implementation.create({ ...look, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
