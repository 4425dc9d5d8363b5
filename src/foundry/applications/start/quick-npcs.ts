import { iconPath } from "../../documents/icons.ts";
import { toNewActor } from "../../../files/stored/from-fighter.ts";
import type { RulesetId } from "../../../engine/fighter.ts";
import type { StoredItem } from "../../../files/stored/shapes.ts";
import { seededRoller } from "../../../engine/dice/seeded.ts";
import { localize } from "../words.ts";
import { enlist } from "./enlist.ts";
import type { Toughness } from "./npc-kinds.ts";
import { rollNpcs } from "./roll-npcs.ts";
import { stockOf, withAmmunitionLinked } from "./stock.ts";

/** Such as "Scarred thug": a name that tells fighters apart when it is said aloud. */
function namesFor(ruleset: RulesetId, toughness: Toughness): string[] {
  const role = localize(`FRACAS.Npcs.role.${ruleset}.${toughness}`);
  return localize("FRACAS.Npcs.looks")
    .split(",")
    .map((look) => localize("FRACAS.Npcs.name", { look: look.trim(), role }));
}

/** A weapon that can be reloaded comes with its ammunition. */
function withAmmunition(item: Item.Implementation, take: (name: string) => Item.Implementation): Item.Implementation[] {
  const stored = item as unknown as StoredItem;
  return stored.type === "weapon" && stored.system.reloadsFrom ? [item, take(stored.system.reloadsFrom)] : [item];
}

/** Each is one person, so its token is linked, and its entry in the directory shows its wounds. */
export async function createNpcs(
  ruleset: RulesetId,
  toughness: Toughness,
  count: number,
  join: boolean,
): Promise<void> {
  const take = await stockOf<Item.Implementation>(`${ruleset}-items`);
  const order = {
    ruleset,
    toughness,
    count,
    names: namesFor(ruleset, toughness),
    taken: game.actors.map(({ name }) => name),
  };
  const sources = rollNpcs(order, seededRoller(Math.floor(Math.random() * 2 ** 32))).map(
    ({ fighter, icon, items }) => ({
      ...toNewActor(fighter, ""),
      img: iconPath(icon),
      items: withAmmunitionLinked(
        items
          .flatMap((name) => withAmmunition(take(name), take))
          .map((item) => game.items.fromCompendium(item, { clearFolder: true })),
      ),
      prototypeToken: {
        actorLink: true,
        disposition: CONST.TOKEN_DISPOSITIONS.HOSTILE,
        texture: { src: iconPath(icon) },
      },
    }),
  );
  await enlist(sources, localize("FRACAS.Npcs.title"), join);
}
