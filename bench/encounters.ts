import { newCharacter, newEgo } from "../src/rulesets/index.ts";
import { newWeapon } from "../src/engine/items.ts";
import { SIDES } from "../src/engine/fighter-fields.ts";
import type { Fighter } from "../src/engine/fighter.ts";

function fourAgainstFour(make: (name: string, index: number) => Fighter): Fighter[] {
  return SIDES.flatMap((side) => [0, 1, 2, 3].map((index) => ({ ...make(`${side} ${index + 1}`, index), side })));
}

/** Knife fighters of 40 Guts. An attack rolls d100, and perhaps d100 to dodge and d10 for damage. */
export const PULP = fourAgainstFour((name, index) => {
  const ego = newEgo(name);
  Object.assign(ego.attributes, { meat: 45 + 5 * index, brawl: 70 - 5 * index });
  return { ...ego, weapons: [newWeapon("Knife", { damage: "+4", toHit: 5 })] };
});

const SWORD = newWeapon("Sword", { damage: "2d6" });
const PISTOL = newWeapon("Pistol", { kind: "powered", damage: "3d6", ammo: 30 });

/** Two swords and two pistols a side, half of them in armour. */
export const PAINFUL = fourAgainstFour((name, index) => {
  const character = newCharacter(name);
  Object.assign(character.attributes, { ps: 14 + 2 * index, pp: 18 - index, pe: 12 + 2 * index, me: 14 });
  Object.assign(character.bonuses, { strike: 2, parry: 2, dodge: 1, initiative: index });
  return {
    ...character,
    level: 3,
    hp: { value: 30, max: 30 },
    sdc: { value: 30, max: 30 },
    weapons: [index < 2 ? SWORD : PISTOL],
    suits: index % 2 ? [{ id: "vest", ar: 10, sdc: { value: 30, max: 30 }, stowed: false }] : [],
  };
});
