import { isByMelee } from "../../../engine/order.ts";
import { orderOf } from "../../encounters/lookup.ts";
import { encounterOf } from "../../fighters.ts";
import type { IntentOf } from "../../../play/requests.ts";
import { momentOf } from "../../../play/turns/turn-state.ts";

export type LineupChange = IntentOf<"lineup">["change"];

/** What a GM can do to a combatant's place, with each one's icon. */
export const LINEUP_ICONS: Record<LineupChange, string> = {
  earlier: "fa-arrow-up",
  later: "fa-arrow-down",
  refund: "fa-rotate-left",
  reroll: "fa-dice-d20",
};

export const LINEUP_CHANGES = Object.keys(LINEUP_ICONS) as LineupChange[];

/** Whether a change has anything to work on. The writer has the last word. */
export function offers(combat: Combat.Implementation, id: string, change: LineupChange): boolean {
  const encounter = encounterOf(combat);
  const { lineup, spent } = encounter;
  const index = lineup.findIndex((place) => place.id === id);
  if (!game.user.isGM || index < 0) return false;
  if (change === "refund")
    return (spent[id] ?? []).some(({ melee }) => melee === momentOf(combat.round, encounter).melee);
  if (change === "reroll") return combat.started && isByMelee(orderOf(combat));
  return lineup[index + (change === "earlier" ? -1 : 1)]?.value === lineup[index]?.value;
}
