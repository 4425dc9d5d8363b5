import { isPortable } from "../../../play/aftermath/handing-over.ts";
import { TABLE_LIMITS } from "../../../play/requests.ts";
import { doGmAction, giveItems } from "../../actions.ts";
import { isFighter, keyOf, type FighterActor } from "../../fighters.ts";
import { refOf, shownName } from "../../secrecy.ts";
import { request } from "../../sync/outbox.ts";
import { askNumber, titleFor } from "../ask.ts";
import { localize } from "../words.ts";

/** A GM rests the fighter at once. A player asks the GM. */
export async function restFromSheet(actor: FighterActor): Promise<void> {
  const label = game.user.isGM ? "FRACAS.Aftermath.rest" : "FRACAS.Aftermath.askRest";
  const days = await askNumber(
    actor,
    titleFor(actor, localize(label)),
    { label, icon: "fa-bed" },
    { label: localize("FRACAS.Aftermath.days"), value: 1, most: TABLE_LIMITS.days },
  );
  if (!days) return;
  if (game.user.isGM) await doGmAction([actor], { name: "rest", days });
  else await request({ kind: "askRest", fighter: keyOf(actor), days });
}

/** The fighter from whom a dropped item would be taken. Null if it is to be copied or sorted instead. */
export function giverOf({ actor, system }: Item.Implementation, receiver: FighterActor): FighterActor | null {
  const isBetweenFighters = isFighter(actor) && !actor.pack && !receiver.pack && keyOf(actor) !== keyOf(receiver);
  return isBetweenFighters && isPortable({ system }) ? actor : null;
}

/** Moves a dropped item, asking how many if it is a stack. */
export async function handOver(item: Item.Implementation, from: FighterActor, to: FighterActor): Promise<void> {
  const { quantity } = item.system as unknown as { quantity: number };
  const count =
    quantity > 1 && from.isOwner
      ? await askNumber(
          to,
          localize("FRACAS.Aftermath.giveTo", { item: item.name, name: shownName(refOf(to)) }),
          { label: "FRACAS.Aftermath.give", icon: "fa-hand-holding" },
          { label: localize("FRACAS.Aftermath.howMany", { most: quantity }), value: quantity, most: quantity },
        )
      : 1;
  if (count) await giveItems(from, to, [{ item: item.id ?? "", count }]);
}
