import type { Fighter } from "../../engine/fighter.ts";
import type { Host } from "../../engine/host.ts";
import type { Action } from "../card.ts";

/** Moves an item or reloads a weapon. */
export function handleItem(action: Extract<Action, { kind: "move" | "reload" }>, fighter: Fighter, host: Host): void {
  if (action.kind === "move") {
    const item = fighter.kit.find(({ id }) => id === action.item);
    if (item) item.slot = action.slot;
    return;
  }
  const weapon = fighter.weapons.find(({ id }) => id === action.item);
  const stock = fighter.kit.find(({ id }) => id === action.stock);
  if (!weapon || weapon.ammo === null) return;
  if (action.stock !== null && !stock?.quantity) return host.log?.({ type: "refused", reason: "usedUp" });
  if (stock) stock.quantity -= 1;
  weapon.ammo = action.shots;
  host.log?.({ type: "ammo", left: weapon.ammo });
}
