import { giveItems, undo } from "../../actions.ts";
import type { FighterActor } from "../../fighters.ts";
import { localize, problemText } from "../words.ts";

/** An item that an unlinked token has from its actor leaves it, and comes back under the same id. */
export async function tryHandingOver(from: FighterActor, to: FighterActor): Promise<[seen: unknown, wanted: unknown]> {
  const name = localize("FRACAS.SelfCheck.name");
  const [made] =
    (await (from.token?.baseActor ?? from).createEmbeddedDocuments("Item", [{ name, type: "gear" }])) ?? [];
  const item = made?.id ?? "";
  const holders = (): boolean[] => [from.items.has(item), to.items.some((each) => each.name === name)];
  const given = await giveItems(from, to, [{ item, count: 1 }]);
  if (!given.ok) throw new Error(problemText(given.problem));
  const [[card = ""], moved] = [given.cards, holders()];
  await undo(card);
  await game.messages.get(card)?.delete();
  return [
    [...moved, ...holders()],
    [false, true, true, false],
  ];
}
