import { newFighter } from "../../../src/engine/fighter-fields.ts";
import { POOLS } from "../../../src/rulesets/index.ts";
import { newWeapon } from "../../../src/engine/items.ts";
import { newWound } from "../../../src/rulesets/painful/body/wounds.ts";

/** A default fighter with some changes. Attributes are given flat, and a pool as a number or `[value, max]`. */
function build(type, changes) {
  const fighter = newFighter(type, type);
  for (const [key, value] of Object.entries(changes)) {
    if (key in fighter.attributes) fighter.attributes[key] = value;
    else if (POOLS[type].includes(key)) fighter[key] = pool(value);
    else if (key === "wounds") fighter.body.wounds = value;
    else if (["pain", "hpTaken", "sdcTaken"].includes(key)) Object.assign(fighter.body[key], value);
    else if (key in fighter.body) fighter.body[key] = value;
    else if (key === "bonuses" || (key === "armour" && type === "persona")) Object.assign(fighter[key], value);
    else if (key in fighter) fighter[key] = value;
    else throw new Error(`A fighter of type ${type} has no ${key}.`);
  }
  return fighter;
}

function pool(given) {
  return Array.isArray(given) ? { value: given[0], max: given[1] } : { value: given, max: given };
}

export const ego = (changes = {}) => build("ego", changes);
export const persona = (changes = {}) => build("persona", changes);
export const character = (changes = {}) => build("character", changes);
export const weapon = (damage = "0", details = {}) => newWeapon("Weapon", { damage, ...details });
export const gun = (damage = "0", details = {}) => weapon(damage, { kind: "powered", ...details });
export const suit = (ar, sdc, details = {}) => ({ id: `suit-${ar}`, ar, sdc: pool(sdc), stowed: false, ...details });
export const modifier = (key, amount, seconds = null) => ({
  id: `${key}${amount}`,
  source: "Gear",
  key,
  amount,
  seconds,
});

export function wound(kind, location, damage = 1, details = {}) {
  return { ...newWound(`${kind}-${location}-${damage}`, kind, location, damage), ...details };
}
