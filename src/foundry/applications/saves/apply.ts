import type { GmAction } from "../../../play/card.ts";
import { doGmAction } from "../../actions.ts";
import { notify } from "../../compatibility.ts";
import { isFighter, type FighterActor } from "../../fighters.ts";
import { actingFighter } from "../attack/acting-token.ts";
import { selectedFighters } from "../tracker/selection.ts";
import { localize } from "../words.ts";

/** A player's character, or else the one fighter that they own. */
function ownFighter(): FighterActor | undefined {
  if (game.user.isGM) return undefined;
  if (isFighter(game.user.character)) return game.user.character;
  const [only, another] = game.actors.contents.filter(isFighter).filter(({ isOwner }) => isOwner);
  return another ? undefined : only;
}

/** Uses a tool on the selected fighters that this user owns. A player who has selected none means their own. */
export async function applyToSelected(tool: GmAction): Promise<void> {
  const selected = selectedFighters().filter(({ isOwner }) => isOwner);
  if (selected.length > 0) return void (await doGmAction(selected, tool));
  const own = ownFighter();
  if (!own) return notify("warn", localize("FRACAS.Tools.nobody"));
  const acting = await actingFighter(own);
  if (acting) await doGmAction([acting], tool);
}
