import type { EncounterDraft } from "../draft/encounter-draft.ts";
import { rateOf } from "../../engine/attack/modes.ts";
import type { Weapon } from "../../engine/items.ts";
import type { Options } from "../../engine/options.ts";
import { UNARMED_ID } from "../../engine/weapons.ts";
import { Refused } from "../problem.ts";
import { existing, nameFor, owned, readyWeapon, settingOf, stockedItem, type Sender } from "../job.ts";
import { actionCost, partnersOf, requireUse, type WeaponUse } from "./weapon-use.ts";

export interface Armed {
  weapon: Weapon;
  /** It makes one attack, however many it catches. */
  area: boolean;
  /** The weapon that is paired with it, if any. */
  second: Weapon | null;
  /** The most attacks that it makes in this use, and the actions that they cost together. */
  rate: number;
  actions: number;
  encounter: EncounterDraft | null;
  options: Options;
}

function secondWeapon(job: Sender, key: string, first: Weapon, use: WeaponUse, options: Options): Weapon | null {
  if (use.second === undefined) return null;
  const second = readyWeapon(job, key, use.second, options);
  if (use.mode !== undefined || use.manoeuvre) throw new Refused("pairedPlainly");
  if (!partnersOf(existing(job, key), first, options).some(({ id }) => id === second.id))
    throw new Refused("notPaired", { name: nameFor(job, key), item: first.name, second: second.name });
  requireUse(job, key, second, {}, options);
  return second;
}

/** A weapon that its owner can attack with now, in this way. */
export function armedWith(
  job: Sender,
  key: string,
  id: string,
  targets: readonly string[],
  use: WeaponUse = {},
): Armed {
  owned(job, key);
  const { encounter, options } = settingOf(job.draft, [key, ...targets]);
  const weapon = readyWeapon(job, key, id, options);
  requireUse(job, key, weapon, use, options);
  const second = secondWeapon(job, key, weapon, use, options);
  const item = id === UNARMED_ID ? null : stockedItem(job, key, id);
  const area = item?.type === "weapon" && item.system.area && !use.manoeuvre && !second;
  const rate = second ? 2 : area ? 1 : rateOf(use, weapon);
  return { weapon, area, second, rate, actions: actionCost(use, weapon), encounter, options };
}
