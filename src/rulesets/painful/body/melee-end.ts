import { note } from "../../../engine/breakdown.ts";
import { afterOverrides, hasCondition, isDead } from "../../../engine/conditions.ts";
import type { Fighter } from "../../../engine/fighter.ts";
import { breakdownFor, type Host } from "../../../engine/host.ts";
import { noteModified } from "../../../engine/modifiers.ts";
import type { Options } from "../../../engine/options.ts";
import { harm, lifePoolName } from "../../../engine/pools.ts";
import { bodyLevel, currentValue, inPain, inShock, saveBonus } from "./body.ts";
import { hasBleedingWound } from "./conditions.ts";
import { BODY_ATTRIBUTES, type BodyAttribute } from "./fields.ts";
import { bleedingDie, concusses, woundRow } from "./wounds.ts";

/** Shock that only the GM has set brings no coma, and nor does shock that the GM has cleared. */
function risksComa(fighter: Fighter, options: Options): boolean {
  const shocked = inShock(fighter, options) && afterOverrides(fighter, "shock", true);
  return shocked && !hasCondition(fighter, "coma", options);
}

/** Whether a melee's end would do anything to this fighter. */
export function awaitsMeleeEnd(fighter: Fighter): boolean {
  return inPain(fighter) || hasBleedingWound(fighter) || fighter.body.wounds.some(concusses);
}

/** Blood loss, the coma save, recovery and concussion, in that order, stopping if the fighter dies. */
export function endMelee(fighter: Fighter, host: Host): void {
  const { body } = fighter;
  for (const wound of body.wounds) {
    const sides = bleedingDie(wound);
    if (sides === 0) continue;
    const face = host.roll("bleed", sides, fighter);
    host.log?.({ type: "bleed", wound: wound.id, kind: wound.kind, sides, face });
    harm(fighter, lifePoolName(fighter), face, wound.kind, host);
    if (isDead(fighter)) return;
  }
  if (inPain(fighter)) {
    if (risksComa(fighter, host.options)) saveAgainstComa(fighter, host);
    recover(fighter, host);
  }
  if (!body.wounds.some(concusses)) return;
  for (const wound of body.wounds.filter(concusses)) wound.melees -= 1;
  body.wounds = body.wounds.filter((wound) => concusses(wound) || !woundRow(wound.kind)?.passes);
}

export function comaBonus(endurance: number): number {
  if (endurance < 16) return 0;
  if (endurance < 18) return endurance - 12;
  return endurance <= 30 ? 2 * (endurance - 15) : endurance;
}

function saveAgainstComa(fighter: Fighter, host: Host): void {
  const breakdown = breakdownFor(host);
  const needs =
    note(breakdown, "base", host.options.comaBase) +
    noteModified(breakdown, "pe", fighter, (each) => comaBonus(currentValue(each, "pe"))) +
    note(breakdown, "bonus", saveBonus(fighter, "coma"));
  const face = host.roll("coma", 100, fighter, needs);
  if (face > needs) fighter.body.shockComa = true;
  if (breakdown) host.log?.({ type: "coma", face, working: breakdown, needs, success: face <= needs });
}

/** How one attribute stands while points are handed out. */
interface Standing {
  readonly key: BodyAttribute;
  loss: number;
  value: number;
}

/** One point a level, each to the attribute with pain loss whose current value is then lowest. */
function recover(fighter: Fighter, host: Host): void {
  const { pain } = fighter.body;
  const chosen = host.recoverFirst?.(fighter);
  const points: Partial<Record<BodyAttribute, number>> = {};
  const standings = BODY_ATTRIBUTES.map((key) => ({ key, loss: pain[key], value: currentValue(fighter, key) }));
  const first = standings.find(({ key }) => key === chosen);
  for (let left = bodyLevel(fighter); left > 0; left -= 1) {
    const next = first && first.loss > 0 ? first : lowestInPain(standings);
    if (!next) break;
    const { key } = next;
    next.value += 1;
    next.loss -= 1;
    pain[key] = next.loss;
    if (host.log) points[key] = (points[key] ?? 0) + 1;
  }
  host.log?.({ type: "recovery", points });
}

function lowestInPain(standings: readonly Standing[]): Standing | undefined {
  let lowest: Standing | undefined;
  for (const each of standings) if (each.loss > 0 && (!lowest || each.value < lowest.value)) lowest = each;
  return lowest;
}

export type RecoveredPoints = Partial<Record<BodyAttribute, number>>;

/** Moves recovered points to where the player wants them. False, changing nothing, if they do not fit. */
export function placeRecovery(fighter: Fighter, placed: RecoveredPoints, wanted: RecoveredPoints): boolean {
  const { pain } = fighter.body;
  const moved = (key: BodyAttribute): number => (placed[key] ?? 0) - (wanted[key] ?? 0);
  if (BODY_ATTRIBUTES.reduce((sum, key) => sum + moved(key), 0) !== 0) return false;
  if (BODY_ATTRIBUTES.some((key) => pain[key] + moved(key) < 0)) return false;
  for (const key of BODY_ATTRIBUTES) pain[key] += moved(key);
  return true;
}
