import { giveItems, undo } from "../../actions.ts";
import { localize } from "../words.ts";
import type { Example } from "./examples.ts";
import { cardsOf, expectSoon } from "./expect.ts";
import type { StagedFight } from "./stage.ts";

/** An item that an unlinked token has from its actor leaves it, and comes back under the same id. */
export async function tryHandingOver({ order }: Example, { actor }: StagedFight): Promise<void> {
  const [from, to] = order.map(actor).sort((a, b) => Number(b.isToken) - Number(a.isToken));
  if (!from || !to) throw new RangeError("The example has no two fighters.");
  const name = localize("FRACAS.SelfCheck.name");
  const [made] =
    (await (from.token?.baseActor ?? from).createEmbeddedDocuments("Item", [{ name, type: "gear" }])) ?? [];
  const item = made?.id ?? "";
  const holders = (): boolean[] => [from.items.has(item), to.items.some((each) => each.name === name)];
  const [card = ""] = cardsOf(await giveItems(from, to, [{ item, count: 1 }]));
  const moved = holders();
  await undo(card);
  await game.messages.get(card)?.delete();
  await expectSoon(() => [...moved, ...holders()], [false, true, true, false]);
}
