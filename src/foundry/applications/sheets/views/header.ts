import { conditionsOf } from "../../../../engine/conditions.ts";
import { poolOf } from "../../../../engine/pools.ts";
import { POOLS } from "../../../../rulesets/index.ts";
import { meterOf } from "../../meter.ts";
import type { Subject, View } from "./subject.ts";
import { durationText, joined, modifierText } from "./words.ts";
import { localize } from "../../words.ts";
import { clockOf, turnStateOf } from "../../../encounters/lookup.ts";
import { combatantsOf, keyOf } from "../../../fighters.ts";
import { fightingClass } from "../../../../rulesets/exp/ratings.ts";

function calling({ stored, fighter }: Subject): string {
  const archetype = stored.type !== "persona" && stored.system.archetype;
  if (fighter.type === "ego") return joined([localize("TYPES.Actor.ego"), archetype]);
  const level = localize("FRACAS.Sheet.levelIs", { level: fighter.level });
  if (fighter.type === "character") return joined([localize("TYPES.Actor.character"), archetype, level]);
  const personaClass = fightingClass(fighter);
  const family = localize(`FRACAS.Sheet.families.${fighter.family}`);
  return joined([family, personaClass && localize(`FRACAS.Sheet.classes.${personaClass}`), level]);
}

function pools({ fighter }: Subject) {
  return POOLS[fighter.type].map((key) => {
    const { value = 0, max = 0 } = poolOf(fighter, key) ?? {};
    return { key, label: localize(`FRACAS.Pool.${key}`), value, max, ...meterOf({ value, max }) };
  });
}

function turn({ actor, fighter }: Subject) {
  const combat = clockOf(keyOf(actor));
  const own = combat ? combatantsOf(combat, keyOf(actor)) : [];
  const combatant = own.find(({ id }) => id === combat?.combatant?.id) ?? own[0];
  if (!combat || !combatant) return null;
  const { acted, attacksLeft } = turnStateOf(combat, combatant.id ?? "", fighter);
  return { acted, current: combatant.id === combat.combatant?.id, counted: Number.isFinite(attacksLeft), attacksLeft };
}

export function conditionViews({ fighter, options }: Subject): View[] {
  const iconOf = (id: string) => CONFIG.statusEffects.find((status) => status.id === id)?.img;
  return conditionsOf(fighter, options).map((id) => ({ id, img: iconOf(id) }));
}

export function headerView(subject: Subject): View {
  return {
    calling: calling(subject),
    pools: pools(subject),
    conditions: conditionViews(subject),
    turn: turn(subject),
    timed: subject.stored.system.modifiers.map((modifier) => ({
      text: joined([modifierText(modifier), durationText(modifier.seconds ?? 0)]),
      source: modifier.source,
    })),
  };
}
