import { fighterResult } from "../../files/replay.ts";
import { detailsOf } from "../../files/write-roster.ts";
import { POOLS } from "../../rulesets/index.ts";
import { poolOf } from "../../engine/pools.ts";
import type { Fighter } from "../../engine/fighter.ts";
import type { Options } from "../../engine/options.ts";
import { counted, word } from "./words.ts";

function figures(values: Record<string, number>): string {
  return Object.entries(values)
    .map(([key, value]) => `${word(key)} ${value}`)
    .join(", ");
}

function pools(fighter: Fighter): string {
  const own = POOLS[fighter.type].map(
    (key) => `${word(key)} ${poolOf(fighter, key)?.value}/${poolOf(fighter, key)?.max}`,
  );
  return own.join(", ");
}

/** How a fighter stands at the end of a replay. */
export function describeEnd(fighter: Fighter, options: Options): string[] {
  const {
    conditions,
    ar,
    armourSdc,
    ammo,
    body,
    attacks = 0,
    wounds = [],
    disabled = [],
  } = fighterResult(fighter, options);
  const details = {
    Armour: ar === undefined ? armourSdc && `${armourSdc} SDC` : `AR ${ar}`,
    Ammunition: Object.entries(ammo)
      .map(([name, left]) => `${name} ${left}`)
      .join(", "),
    Body: body && `${figures(body)}; ${counted(attacks, "attack")} a melee`,
    Wounds: wounds.join(", "),
    Disabled: disabled.map(word).join(", "),
  };
  return [
    `${fighter.name}: ${pools(fighter)}${conditions.length > 0 ? `; ${conditions.join(", ")}` : ""}`,
    ...Object.entries(details).flatMap(([label, text]) => (text ? [`  ${label}: ${text}`] : [])),
  ];
}

/** A fighter as a roster gave it. */
export function describeSheet(fighter: Fighter): string[] {
  const { others, weapons } = detailsOf(fighter);
  return [
    `${fighter.name} (${fighter.type}, ${fighter.side})`,
    `  ${[figures(fighter.attributes), pools(fighter), others].filter(Boolean).join("; ")}`,
    ...weapons.map(({ name, details }) => `  ${name}: ${details}`),
  ];
}
