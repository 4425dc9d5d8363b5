import { attackOdds, type Odds } from "../analysis/odds.ts";
import { habitualDefence } from "../engine/attack/habits.ts";
import type { Situation } from "../engine/attack/situation.ts";
import { weaponById } from "../engine/weapons.ts";
import { measuredSituation, reachingSituation } from "../play/actions/measured.ts";
import { requireMode } from "../play/actions/weapon-use.ts";
import { chanceOfBlast } from "../play/blast/aim.ts";
import { isBlast } from "../play/blast/card.ts";
import { optionsIn, sharedEncounter, turnStateOf } from "./encounters/lookup.ts";
import { combatantsOf, fighterOf, habitsOf, keyOf, type FighterActor } from "./fighters.ts";
import { knows, refOf } from "./secrecy.ts";
import { unaskedAnswers } from "../play/parts/standing-answers.ts";
import { conditionRow } from "./conditions.ts";
import { localSender } from "./foresight.ts";

/** With no aim, the attacker's standing aim is taken. */
export interface OddsRequest extends Partial<Situation> {
  attacker: FighterActor;
  /** An item's id, or `UNARMED_ID`. */
  weapon: string;
  target: FighterActor;
}

/** Null stands for a figure that this user may not see. */
export type KnownOdds = Record<keyof Odds, number | null>;

/**
 * The exact odds of one attack as the table stands, against the target's standing defence and attacks left.
 * A blast has only its chance to land true. Throws for a weapon or mode that is missing, or whose damage cannot be read
 * or has too many totals. With `mustReach` it also throws the refusal of an attack that is out of range or stopped by
 * cover.
 */
export function oddsFor({ attacker, weapon: id, target, ...situation }: OddsRequest, mustReach = false): KnownOdds {
  const combat = sharedEncounter(keyOf(attacker), [keyOf(target)]);
  const ref = refOf(target, combat);
  if (!knows(ref, "armour") || !knows(refOf(attacker, combat), "armour")) {
    return { hit: null, meanDamage: null, down: null, dead: null };
  }
  const options = optionsIn(combat);
  const [striker, defender] = [fighterOf(attacker), fighterOf(target)];
  const weapon = weaponById(striker, id, options);
  if (!weapon) throw new RangeError(`${striker.name} has no weapon with the id ${JSON.stringify(id)}.`);
  if (situation.mode !== undefined && !situation.manoeuvre) requireMode(localSender(), weapon, situation.mode);

  if (isBlast(weapon, situation)) {
    const aim = { ...situation, attacker: keyOf(attacker), targets: [keyOf(target)] };
    const hit = chanceOfBlast(localSender({ force: false }), aim, weapon);
    return { hit, meanDamage: null, down: null, dead: null };
  }
  const { defence, rollWithBlow } = unaskedAnswers(habitsOf(target));
  const [combatant] = combat ? combatantsOf(combat, keyOf(target)) : [];
  const situate = mustReach ? reachingSituation : measuredSituation;
  const odds = attackOdds({
    attacker: striker,
    target: defender,
    weapon,
    options,
    conditionRow,
    ...situate(localSender({ force: false }), { attacker: keyOf(attacker), target: keyOf(target), weapon }, situation),
    aim: situation.aim ?? unaskedAnswers(habitsOf(attacker)).aim,
    defence: (offer) => habitualDefence(offer, defence, rollWithBlow),
    attacksLeft: combat && combatant ? turnStateOf(combat, combatant.id ?? "", defender).attacksLeft : Infinity,
  });
  return knows(ref, "pools") ? odds : { ...odds, down: null, dead: null };
}
