import { isOfAftermath } from "../aftermath/cards.ts";
import type { Card } from "../card.ts";
import type { World } from "../world.ts";

/** A few words that let a GM find a card in the log. */
export function describeCard(world: World, { action, fighters, parts }: Card): string {
  const [name = "", target = ""] = [fighters[0]?.name, fighters[parts[0]?.fighter ?? 0]?.name];
  if (action.kind === "time") {
    return world.localize(`FRACAS.Record.${action.round === null ? "time" : "round"}`, { round: String(action.round) });
  }
  if (action.kind === "tool" || isOfAftermath(action)) return world.localize("FRACAS.Record.tool", { name });
  if (action.kind === "advance" || action.kind === "wait") return world.localize("FRACAS.Record.turn", { name });
  if (action.kind === "escape") return world.localize("FRACAS.Record.escape", { name });
  if (action.kind === "blast") return world.localize("FRACAS.Record.item", { name, item: action.weapon.name });
  if (action.kind === "attack") return world.localize("FRACAS.Record.attack", { name, target });
  const item = action.kind === "ability" ? action.ability.name : action.kind === "check" ? action.label : action.name;
  return world.localize("FRACAS.Record.item", { name, item });
}
