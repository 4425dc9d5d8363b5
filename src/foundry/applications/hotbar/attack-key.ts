import { startAttack } from "../attack/start-attack.ts";
import { usualWeapon } from "../tracker/quick-attack.ts";
import { selectedFighters } from "../tracker/selection.ts";
import { attackTogether, selectedNpcs } from "../tracker/together.ts";
import { localize } from "../words.ts";
import { notify } from "../../compatibility.ts";
import { optionsFor } from "../../encounters/lookup.ts";
import { fighterOf, isFighter } from "../../fighters.ts";

/** The selected fighter, or else the user's character, attacks with its wielded weapon. Several NPCs attack together. */
export async function attackWithWielded(dialog: boolean): Promise<void> {
  const selected = selectedFighters();
  if (selected.length > 1) {
    const gang = game.combat && selectedNpcs(game.combat).length === selected.length ? game.combat : null;
    return gang ? attackTogether(gang, false) : notify("warn", localize("FRACAS.Hotbar.several"));
  }
  const actor = selected[0] ?? game.user.character;
  if (!isFighter(actor)) return notify("warn", localize("FRACAS.Hotbar.nobody"));
  await startAttack(actor, usualWeapon(fighterOf(actor), optionsFor(actor)).id, { dialog });
}
