import { HELD, PRONE } from "../../engine/attack/manoeuvres.ts";
import { copyOf } from "../../engine/changes.ts";
import { builtInRow, type GivenRow } from "../../engine/condition-rows.ts";
import type { Effect } from "../../engine/items.ts";
import type { Card } from "../card.ts";
import type { World } from "../world.ts";

/* A card keeps the rows of the conditions that it could give, so that editing one later changes no redo or overrule. */

/** The row that a name stands for on a card. The first time it is asked for, it is copied from the world. */
export function keptRow(world: World, { action }: Card, name: string): GivenRow {
  const kept = action.rows?.find((row) => row.name === name);
  if (kept) return kept;
  const row = copyOf(world.conditionRow(name) ?? builtInRow(name));
  action.rows = [...(action.rows ?? []), row];
  return row;
}

/** Copies the rows that the dice may never call for, since an overrule still could. */
export function keepRows(world: World, card: Card): void {
  const { action, parts } = card;
  // A card from an earlier release lacks `effects`.
  const used: { effects?: Effect[] } = "weapon" in action ? action.weapon : "ability" in action ? action.ability : {};
  const manoeuvres = parts.map(({ blow }) => blow?.manoeuvre);
  const names = [
    ...(used.effects ?? []).map(({ condition }) => condition),
    ...parts.flatMap(({ weapon }) => weapon?.effects.map(({ condition }) => condition) ?? []),
    action.kind === "tool" && action.tool.name === "save" ? action.tool.condition : "",
    manoeuvres.includes("grapple") ? HELD : "",
    manoeuvres.includes("trip") ? PRONE : "",
  ];
  for (const name of names) if (name) keptRow(world, card, name);
}
