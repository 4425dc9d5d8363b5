import type { Fighter } from "../../../engine/fighter.ts";
import { namesakes, type StockWeapon } from "../../../files/roster/stock.ts";
import { toNewActor } from "../../../files/stored/from-fighter.ts";
import { playedRulesets, SYSTEM_ID } from "../../settings.ts";
import { findEntry, withAmmunitionLinked } from "../start/stock.ts";
import { localize } from "../words.ts";

/** A compendium's weapon, with the gear that it reloads from. */
export interface PackWeapon extends StockWeapon {
  items: [weapon: object, ...ammunition: { name: string }[]];
}

/** The weapons of the rulesets that the world plays, under their own names and under any that a translation gives. */
export async function packWeapons(): Promise<PackWeapon[]> {
  const packs = playedRulesets().flatMap((ruleset) => game.packs.get(`${SYSTEM_ID}.${ruleset}-items`) ?? []);
  const contents = await Promise.all(packs.map((pack) => pack.getDocuments()));
  return contents.flatMap((documents) => {
    const sources: object[] = documents.map((item) =>
      game.items.fromCompendium(item as Item.Implementation, { clearFolder: true }),
    );
    const items = withAmmunitionLinked(sources as (StockWeapon & { type: string })[]);
    return items
      .filter(({ type }) => type === "weapon")
      .flatMap((weapon) => {
        const { name, system } = weapon;
        const ammunition = findEntry(items, system.reloadsFrom);
        const names = new Set([
          name,
          String(foundry.utils.getProperty(weapon, `flags.${SYSTEM_ID}.identifier`) ?? name),
        ]);
        return [...names].map((own): PackWeapon => ({
          name: own,
          system,
          items: ammunition ? [weapon, ammunition] : [weapon],
        }));
      });
  });
}

/** An actor for a roster's fighter. A compendium's weapon brings its picture, its description and its ammunition. */
export function armedActor(fighter: Fighter, stock: readonly PackWeapon[]): object {
  const actor = toNewActor(fighter, localize("TYPES.Item.armour"));
  const supplies = new Map<string, object>();
  const items = actor.items.map((item) => {
    if (item.type !== "weapon") return item;
    const [match] = namesakes({ ...item.system, name: item.name }, fighter.type, stock);
    if (!match) return item;
    const [weapon, ...ammunition] = match.items;
    const { value = 0, max = 0 } = item.system.ammo ?? {};
    if (max > 0) for (const gear of ammunition) supplies.set(gear.name, gear);
    const ammo = { value, max: max && Math.max(max, match.system.ammo.max) };
    return { ...weapon, ...item, system: { ...match.system, ...item.system, ammo } };
  });
  return { ...actor, items: [...items, ...supplies.values()] };
}
