import type { Breakdown } from "../engine/breakdown.ts";
import type { Fighter } from "../engine/fighter.ts";
import type { SaveKind } from "../engine/items.ts";
import type { Options } from "../engine/options.ts";
import { plainHost } from "../engine/plain-host.ts";
import { rulesetOf } from "../engine/registry.ts";
import type { OpenRoll } from "../engine/ruleset.ts";
import { foregoneSave, save } from "../engine/saves.ts";
import type { CardEvent, Part } from "./card.ts";
import { newPart } from "./new-card.ts";
import type { World } from "./world.ts";

/* Saves and defences that are rolled from a sheet. They change nothing, and the GM judges what follows. */

export async function plainSave(
  fighter: Fighter,
  { kind, intensity, options }: { kind: SaveKind; intensity: number; options: Options },
  roll: World["roll"],
): Promise<Part> {
  const isRolled = foregoneSave(fighter, kind, options) === null;
  const rolls = isRolled ? await roll("save", [rulesetOf(fighter).checks.die]) : [];
  const events: CardEvent[] = [];
  const host = plainHost(
    () => rolls[0]?.[2] ?? 1,
    options,
    (event) => void events.push(event),
  );
  save(fighter, kind, intensity, host);
  return { ...newPart(0, rolls), done: true, events };
}

/** The rolls besides saves that a fighter can make with no blow to answer. */
export function openRollsOf(fighter: Fighter, options: Options): OpenRoll[] {
  const { defence, body } = rulesetOf(fighter);
  return [...(defence.openRolls?.(fighter, options) ?? []), ...body.openRolls(fighter, options)];
}

export async function plainOpenRoll(
  { name, sides, under, working: own }: OpenRoll,
  modifier: number,
  roll: World["roll"],
): Promise<Part> {
  const rolls = await roll(name === "pain" ? "pain" : "defence", [sides]);
  const face = rolls[0]?.[2] ?? 1;
  const working: Breakdown = modifier ? [...own, ["modifier", under ? -modifier : modifier]] : own;
  const total = working.reduce((sum, [, amount]) => sum + amount, face);
  return { ...newPart(0, rolls), done: true, events: [{ type: "openRoll", name, under, face, working, total }] };
}
