import { note, noteChange, type Breakdown } from "./breakdown.ts";
import { attributeTarget } from "./checks.ts";
import { isDead } from "./conditions.ts";
import type { ContestRoll } from "./events.ts";
import type { Fighter } from "./fighter.ts";
import { canDefend } from "./given.ts";
import { breakdownFor, type Host } from "./host.ts";
import type { SaveKind } from "./items.ts";
import { noteFigure } from "./modifiers.ts";
import type { Options } from "./options.ts";
import { rulesetOf } from "./registry.ts";

const CONTEST_DIE = 20;
/** The kinds that need a fighter who can defend itself. */
const ACTIVE_KINDS: readonly SaveKind[] = ["strength", "agility", "wits"];

/** What a fighter brings to a save, in the points of its own die. */
export function saveBonusOf(fighter: Fighter, kind: SaveKind, breakdown?: Breakdown): number {
  const { attributes, bonus } = rulesetOf(fighter).saves;
  return bonus(fighter, attributes[kind], breakdown) + noteFigure(breakdown, fighter, "combat.saves");
}

/** The result of a save that needs no roll, or null. */
export function foregoneSave(fighter: Fighter, kind: SaveKind, options: Options): boolean | null {
  if (isDead(fighter)) return false;
  if (rulesetOf(fighter).saves.isImmune?.(fighter, kind)) return true;
  return ACTIVE_KINDS.includes(kind) && !canDefend(fighter, options) ? false : null;
}

/** Whether a fighter saves. `intensity` is on EXP's scale, and no face is automatic. */
export function save(fighter: Fighter, kind: SaveKind, intensity: number, host: Host): boolean {
  const foregone = foregoneSave(fighter, kind, host.options);
  if (foregone !== null) {
    host.log?.({ type: "saveUnrolled", kind, success: foregone });
    return foregone;
  }
  const { saves, checks } = rulesetOf(fighter);
  const breakdown = breakdownFor(host);
  const bonus = saveBonusOf(fighter, kind, breakdown);
  const { rollsUnder: under } = saves;
  const scaled = saves.scale(intensity);
  const needs = under ? bonus + note(breakdown, "intensity", scaled) : scaled;
  const face = host.roll("save", checks.die, fighter, under ? needs : needs - bonus - 1);
  const total = under ? face : face + bonus;
  const success = under ? total <= needs : total >= needs;
  if (breakdown)
    host.log?.({
      type: "save",
      kind,
      intensity,
      sides: checks.die,
      under,
      face,
      working: breakdown,
      total,
      needs,
      success,
    });
  return success;
}

/** A fighter's attribute for a contest, brought to the scale of a d20. */
export function contestBonus(fighter: Fighter, kind: SaveKind, breakdown?: Breakdown): number {
  const { saves, checks } = rulesetOf(fighter);
  const value = attributeTarget(fighter, saves.attributes[kind], breakdown) ?? 0;
  return noteChange(breakdown, "fifth", value, Math.floor((value * CONTEST_DIE) / checks.die));
}

function contestRoll(fighter: Fighter, kind: SaveKind, host: Host, toBeat?: number): ContestRoll {
  const working: Breakdown = [];
  const bonus = contestBonus(fighter, kind, host.log && working);
  const face = host.roll("contest", CONTEST_DIE, fighter, toBeat === undefined ? undefined : toBeat - bonus - 1);
  return { kind, face, working, total: face + bonus };
}

/** Whether the challenger wins, for which it must roll higher. An opponent who cannot defend loses with no roll. */
export function contest(
  challenger: Fighter,
  kind: SaveKind,
  opponent: Fighter,
  resisted: SaveKind,
  host: Host,
): boolean {
  if (!canDefend(opponent, host.options)) {
    host.log?.({ type: "contest", rolls: null, won: true });
    return true;
  }
  const first = contestRoll(challenger, kind, host);
  const second = contestRoll(opponent, resisted, host, first.total);
  const won = first.total > second.total;
  host.log?.({ type: "contest", rolls: [first, second], won });
  return won;
}
