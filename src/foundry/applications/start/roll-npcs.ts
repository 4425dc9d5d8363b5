import { newFighter } from "../../../engine/fighter-fields.ts";
import { uniqueNames } from "../../../files/names.ts";
import type { RulesetId, Fighter } from "../../../engine/fighter.ts";
import { RULESET_BY_ID } from "../../../rulesets/index.ts";
import type { Roller } from "../../../engine/dice/seeded.ts";
import { fullPool } from "../../../engine/fields.ts";
import { NPC_KINDS, NPC_TRAINING, type NpcKind, type Toughness } from "./npc-kinds.ts";

export interface NpcOrder {
  ruleset: RulesetId;
  toughness: Toughness;
  count: number;
  /** Names to choose among, and those that the world already has. */
  names: readonly string[];
  taken: readonly string[];
}

export interface Npc {
  fighter: Fighter;
  icon: string;
  /** Its weapon, then any armour, by name. */
  items: string[];
}

function shuffled<Value>(values: readonly Value[], roll: Roller): Value[] {
  const left = [...values];
  return values.flatMap(() => left.splice(roll(left.length) - 1, 1));
}

/** Deals from a shuffled list, so that nothing comes twice until everything has come once. */
function dealer<Value>(values: readonly Value[], roll: Roller): (index: number) => Value | undefined {
  const deck = shuffled(values, roll);
  return (index) => deck[index % deck.length];
}

/** Within a fifth of the middle, either way. */
function near(middle: number, roll: Roller): number {
  const spread = Math.round(middle / 5);
  return middle - spread - 1 + roll(2 * spread + 1);
}

function rollFighter(ruleset: RulesetId, name: string, { attribute, life, level = 1 }: NpcKind, roll: Roller): Fighter {
  const { type, attributes, pools } = RULESET_BY_ID[ruleset];
  return Object.assign(
    newFighter(type, name),
    { side: "referee", attributes: Object.fromEntries(attributes.map((key) => [key, near(attribute, roll)])) },
    Object.fromEntries(pools.map((key) => [key, fullPool(near(life, roll))])),
    NPC_TRAINING[ruleset]?.(level, roll),
  );
}

/** A gang of one kind, no two with the same name. */
export function rollNpcs({ ruleset, toughness, count, names, taken }: NpcOrder, roll: Roller): Npc[] {
  const kind = NPC_KINDS[ruleset]?.[toughness];
  if (!kind) return [];
  const free = names.filter((name) => !taken.includes(name));
  const nameFor = dealer(free.length >= count ? free : names, roll);
  const [weaponFor, armourFor] = [dealer(kind.weapons, roll), dealer(kind.armour, roll)];
  const wanted = Array.from({ length: count }, (_, index) => nameFor(index) ?? "");
  return uniqueNames([...taken, ...wanted])
    .slice(taken.length)
    .map((name, index) => ({
      fighter: rollFighter(ruleset, name, kind, roll),
      icon: kind.icon,
      items: [weaponFor(index), armourFor(index)].filter((item) => item !== undefined),
    }));
}
