import { conditionNames } from "../../engine/conditions.ts";
import { ALL_RULESETS, FIGHTER_TYPES, POOLS, RULESET_IDS, RULESET_OF } from "../../rulesets/index.ts";
import type { FighterType, PoolName, RulesetId } from "../../engine/fighter.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { BODY_CONDITIONS } from "../../rulesets/painful/body/conditions.ts";
import { plays, setting } from "../settings.ts";

/** Whether a ruleset's controls are worth showing: the world plays it, or still has a fighter of it. */
export function inPlay(ruleset: RulesetId): boolean {
  const type = FIGHTER_TYPES.find((each) => RULESET_OF[each] === ruleset);
  return plays(ruleset) || game.actors.some((actor) => actor.type === type);
}

/** Whether any ruleset in play has something, such as a tool. */
export function someInPlay(has: (ruleset: Ruleset) => unknown): boolean {
  return ALL_RULESETS.some((ruleset) => has(ruleset) && inPlay(ruleset.id));
}

/** Whether anyone in this world may have locations and wounds. */
export function woundsInPlay(): boolean {
  return someInPlay(({ lendsBody }) => lendsBody) || setting("painful");
}

/** Whether anyone in this world can dodge. */
export function dodgesInPlay(): boolean {
  return someInPlay(({ defence }) => defence.habits.includes("dodge"));
}

/** Whether anything in this world goes by the 15-second melee. */
export function meleesInPlay(): boolean {
  const order = setting("order");
  return (
    woundsInPlay() || ALL_RULESETS.some(({ id, order: rule }) => rule.byMelee && (rule.name === order || inPlay(id)))
  );
}

/** Every condition but those that only the rules which this world leaves out can bring. */
export function conditionsInPlay(): string[] {
  const wounds = woundsInPlay();
  const met = ALL_RULESETS.filter(({ id }) => inPlay(id))
    .flatMap(({ conditions }) => conditions)
    .filter((rule) => wounds || !BODY_CONDITIONS.includes(rule));
  const all = ALL_RULESETS.flatMap(({ conditions }) => conditions);
  const among = (rules: typeof all, name: string): boolean => rules.some((rule) => rule.name === name);
  return conditionNames().filter((name) => among(met, name) || !among(all, name));
}

export function typesInPlay(): FighterType[] {
  return FIGHTER_TYPES.filter((type) => inPlay(RULESET_OF[type]));
}

export function poolsInPlay(): PoolName[] {
  return typesInPlay().flatMap((type) => POOLS[type]);
}

/** The pools to offer by name after "life". With one ruleset in play, that already names its first pool. */
export function poolsBesideLife(): PoolName[] {
  return poolsInPlay().slice(RULESET_IDS.filter(inPlay).length === 1 ? 1 : 0);
}
