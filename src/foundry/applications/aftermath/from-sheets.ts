import { isPortable } from "../../../play/aftermath/handing-over.ts";
import { TABLE_LIMITS } from "../../../play/requests.ts";
import { doGmAction } from "../../actions.ts";
import { askForRest, giveItems } from "../../aftermath.ts";
import { isFighter, keyOf, nameOf, type FighterActor } from "../../fighters.ts";
import { refOf, shownName } from "../../secrecy.ts";
import { ask, control } from "../ask.ts";
import { localize } from "../words.ts";

/** Asks for a whole number from 1 to `most`. */
function askNumber(
  actor: FighterActor,
  title: string,
  button: { label: string; icon: string },
  context: { label: string; value: number; most: number; hint?: string },
): Promise<number | null> {
  const answer = (form: HTMLFormElement): number => Number(control(form, "number")?.value);
  return ask({ actor, title, template: "aftermath/number", context, buttons: [{ ...button, answer }] });
}

/** A GM rests the fighter at once. A player asks the GM. */
export async function restFromSheet(actor: FighterActor): Promise<void> {
  const label = game.user.isGM ? "FRACAS.Aftermath.rest" : "FRACAS.Aftermath.askRest";
  const days = await askNumber(
    actor,
    localize("FRACAS.Attack.title", { name: nameOf(actor), item: localize(label) }),
    { label, icon: "fa-bed" },
    { label: localize("FRACAS.Aftermath.days"), value: 1, most: TABLE_LIMITS.days },
  );
  if (days) await (game.user.isGM ? doGmAction([actor], { name: "rest", days }) : askForRest(actor, days));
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
