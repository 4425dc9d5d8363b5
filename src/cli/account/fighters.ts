import { fighterResult } from "../../files/replay.ts";
import { POOLS, poolOf, type Fighter, type Weapon } from "../../engine/fighter.ts";
import { DEFAULT_OPTIONS, type Options } from "../../engine/options.ts";
import { counted, word } from "./words.ts";

function figures(values: Record<string, number>): string {
  return Object.entries(values)
    .map(([key, value]) => `${word(key)} ${value}`)
    .join(", ");
}

function pools(fighter: Fighter, options: Options): string {
  const own = POOLS[fighter.type].map(
    (key) => `${word(key)} ${poolOf(fighter, key)?.value}/${poolOf(fighter, key)?.max}`,
  );
  if (fighter.type === "persona") own.push(`AR ${fighterResult(fighter, options).ar}`);
  if (fighter.type === "ego" && fighter.armour > 0) own.push(`armour ${fighter.armour}`);
  if (fighter.type === "character")
    own.push(...fighter.suits.map(({ ar, sdc }) => `armour ${sdc.value}/${sdc.max} at AR ${ar}`));
  return own.join(", ");
}

/** How a fighter stands at the end of a replay. */
export function describeEnd(fighter: Fighter, options: Options): string[] {
  const { conditions, ammo, body, attacks = 0, wounds = [], disabled = [] } = fighterResult(fighter, options);
  const details = {
    Ammunition: Object.entries(ammo)
      .map(([name, left]) => `${name} ${left}`)
      .join(", "),
    Body: body && `${figures(body)}; ${counted(attacks, "attack")} a melee`,
    Wounds: wounds.join(", "),
    Disabled: disabled.map(word).join(", "),
  };
  return [
    `${fighter.name}: ${pools(fighter, options)}${conditions.length > 0 ? `; ${conditions.join(", ")}` : ""}`,
    ...Object.entries(details).flatMap(([label, text]) => (text ? [`  ${label}: ${text}`] : [])),
  ];
}

function describeWeapon({ name, kind, damage, toHit, ammo }: Weapon): string {
  const extras = [kind, toHit !== 0 && `to-hit ${toHit > 0 ? "+" : ""}${toHit}`, ammo !== null && `ammo ${ammo}`];
  return `  ${name}: ${damage} (${extras.filter(Boolean).join(", ")})`;
}

/** A fighter as a roster gave it, defaults included. */
export function describeSheet(fighter: Fighter): string[] {
  const about: string[] = [fighter.type, fighter.side];
  if (fighter.type === "persona") about.push(`${fighter.family} ${fighter.class ?? ""}`.trim());
  if (fighter.type !== "ego") about.push(`level ${fighter.level}`);
  return [
    `${fighter.name} (${about.join(", ")})`,
    `  ${figures(fighter.attributes)}; ${pools(fighter, DEFAULT_OPTIONS)}`,
    ...fighter.weapons.map(describeWeapon),
  ];
}
