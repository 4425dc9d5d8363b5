import { notify } from "../../compatibility.ts";
import { encountersOf } from "../../encounters/lookup.ts";
import { fightersAmong, keyOf, nameOf, type FighterActor } from "../../fighters.ts";
import { selectedFighters } from "../tracker/selection.ts";
import { localize } from "../words.ts";
import { chooseFighters } from "./choose.ts";

/** The unlinked tokens that fight in place of an actor in the Actors list. */
function tokensInFights(actor: FighterActor): FighterActor[] {
  if (actor.isToken || encountersOf(keyOf(actor)).length > 0) return [];
  const fighting = game.combats.contents.flatMap((combat) => combat.combatants.contents);
  const own = fighting.filter(({ actorId }) => actorId === actor.id).map((combatant) => combatant.actor);
  return fightersAmong(own).filter(({ isOwner }) => isOwner);
}

/**
 * Who acts when an actor is told to. An actor whose unlinked token is in a fight acts through that token, so that the
 * action and the ammunition are the token's. Of several, it is the selected one, or the user is asked. Null if they cancel.
 */
export async function actingFighter(actor: FighterActor): Promise<FighterActor | null> {
  const tokens = tokensInFights(actor);
  const selected = tokens.filter((token) => selectedFighters().includes(token));
  const [token, another] = selected.length === 1 ? selected : tokens;
  if (!token) return actor;
  if (!another) {
    notify("info", localize("FRACAS.Attack.throughToken", { name: nameOf(token) }));
    return token;
  }
  const chosen = await chooseFighters(actor, tokens, {
    title: localize("FRACAS.Attack.whichTokenTitle"),
    warning: localize("FRACAS.Attack.whichToken", { name: nameOf(actor) }),
    most: 1,
  });
  return chosen?.[0] ?? null;
}
