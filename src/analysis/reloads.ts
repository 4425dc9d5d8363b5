/** What a fighter has to reload one weapon with. */
export interface Reload {
  /** The weapon's id. */
  weapon: string;
  /** What one reload fills it to. */
  shots: number;
  /** Names what a reload uses up. Weapons that name the same stock share its `quantity`, which may be infinite. */
  stock: string;
  quantity: number;
}

interface Carried {
  id: string;
  name: string;
  type: string;
  system: object & { ammo?: { max: number }; reloadsFrom?: string; quantity?: number };
}

/** The stacks of gear that a weapon's `reloadsFrom` names, in any case. */
export function stockFor<Item extends Pick<Carried, "name" | "type">>(
  items: readonly Item[],
  reloadsFrom: string,
): Item[] {
  return items.filter(({ type, name }) => type === "gear" && name.toLowerCase() === reloadsFrom.toLowerCase());
}

/** The reloads among a sheet's items. A weapon that names no gear reloads without end, as it does at the table. */
export function reloadsIn(items: readonly Carried[]): Reload[] {
  return items.flatMap(({ id, system: { ammo, reloadsFrom = "" } }) => {
    const stock = reloadsFrom.toLowerCase();
    const quantity = stock
      ? stockFor(items, stock).reduce((sum, { system }) => sum + (system.quantity ?? 1), 0)
      : Infinity;
    return ammo?.max ? [{ weapon: id, shots: ammo.max, stock, quantity }] : [];
  });
}
