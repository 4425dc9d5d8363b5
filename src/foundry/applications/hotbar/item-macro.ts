import { iconPath } from "../../documents/icons.ts";
import { UNARMED_ID } from "../../../engine/weapons.ts";
import { notify } from "../../compatibility.ts";
import { isFighter, type FighterActor } from "../../fighters.ts";
import { localize } from "../words.ts";

const USABLE = ["weapon", "ability", "gear"];
/** Bare hands are no document, so they are dragged under a type of their own. */
const UNARMED_TYPE = "fracas.unarmed";

interface DragData {
  type?: string;
  uuid?: string;
  attacker?: string;
}

interface Usable {
  actor: FighterActor;
  look: { name: string; img: string | null };
  /** What `game.fracas.attack` is given: UUIDs and no name, so that a rename cannot break it nor a name become code. */
  given: Record<string, string>;
}

export function unarmedDragData(actor: FighterActor): DragData {
  return { type: UNARMED_TYPE, attacker: actor.uuid };
}

/** The fighter's weapon, ability, gear or bare hands that were dragged, or null for what Foundry should handle. */
export function usableOf({ type, uuid, attacker }: DragData): Usable | null {
  const dragged = type === UNARMED_TYPE ? attacker : type === "Item" && uuid;
  if (!dragged || dragged.startsWith("Compendium.")) return null;
  const found: unknown = fromUuidSync(dragged);
  if (found instanceof Actor && isFighter(found)) {
    const look = { name: localize("FRACAS.Unarmed"), img: iconPath(UNARMED_ID) };
    return { actor: found, look, given: { attacker: dragged, weapon: UNARMED_ID } };
  }
  if (!(found instanceof Item) || !USABLE.includes(found.type) || !isFighter(found.actor)) return null;
  return { actor: found.actor, look: { name: found.name, img: found.img }, given: { weapon: dragged } };
}

export async function putOnHotbar({ actor, look, given }: Usable, slot: number): Promise<void> {
  if (!actor.isOwner) return notify("warn", localize("FRACAS.Attack.notYours"));
  if (!game.user.can("MACRO_SCRIPT")) return notify("warn", localize("FRACAS.Hotbar.noScripts"));
  const pairs = Object.entries(given).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
  const command = `await game.fracas.attack({ ${pairs.join(", ")} });`;
  const known = game.macros.find((macro) => macro.isAuthor && macro.command === command);
  await known?.update(look);
  const macro = known ?? (await Macro.implementation.create({ ...look, type: "script", command }));
  if (macro) await game.user.assignHotbarMacro(macro, slot);
}
