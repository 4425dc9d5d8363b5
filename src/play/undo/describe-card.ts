import { isOfAftermath } from "../aftermath/cards.ts";
import type { Card, Ref } from "../card.ts";
import type { World } from "../world.ts";

/** More fighters than this are counted and not named. */
const MOST_NAMED = 3;

function namesOf(world: World, fighters: readonly Ref[]): string {
  return fighters.length > MOST_NAMED
    ? world.localize("FRACAS.Record.many", { count: fighters.length })
    : fighters.map(({ name }) => name).join(", ");
}

/** A few words that let a GM find a card in the log, or `only` what it did to some of its fighters. */
export function describeCard(world: World, card: Card, only: readonly Ref[] | null): string {
  const { action, fighters } = card;
  const event = eventOf(world, card);
  if (only) return world.localize("FRACAS.Record.only", { event, names: namesOf(world, only) });
  const isOfTool = (action.kind === "tool" && !action.holder) || isOfAftermath(action);
  return isOfTool ? world.localize("FRACAS.Record.for", { event, names: namesOf(world, fighters) }) : event;
}

function eventOf(world: World, { action, fighters, parts }: Card): string {
  const [name = "", target = ""] = [fighters[0]?.name, fighters[parts[0]?.fighter ?? 0]?.name];
  if (action.kind === "time") {
    return world.localize(`FRACAS.Record.${action.round === null ? "time" : "round"}`, { round: String(action.round) });
  }
  if (isOfAftermath(action)) return world.localize("FRACAS.Aftermath.title");
  if (action.kind === "tool") {
    const { holder, tool } = action;
    if (holder) return world.localize("FRACAS.Record.release", { name: holder.name, target });
    return world.localize(tool.name === "save" ? "FRACAS.Record.save" : `FRACAS.Card.tool.${tool.name}`);
  }
  if (action.kind === "advance" || action.kind === "wait") return world.localize("FRACAS.Record.turn", { name });
  if (action.kind === "escape") return world.localize("FRACAS.Record.escape", { name });
  if (action.kind === "blast") return world.localize("FRACAS.Record.item", { name, item: action.weapon.name });
  if (action.kind === "attack") return world.localize("FRACAS.Record.attack", { name, target });
  const item = action.kind === "ability" ? action.ability.name : action.kind === "check" ? action.label : action.name;
  return world.localize("FRACAS.Record.item", { name, item });
}
