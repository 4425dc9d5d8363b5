import type { Blow } from "../../engine/attack/blow.ts";
import { attackLines, sumOfLines, type Line } from "../../engine/attack/lines.ts";
import { withModeBonus } from "../../engine/attack/modes.ts";
import { situationBonus } from "../../engine/attack/situation.ts";
import { note, type Breakdown } from "../../engine/breakdown.ts";
import type { Conversion } from "../../engine/events.ts";
import type { Fighter } from "../../engine/fighter.ts";
import { canDefend } from "../../engine/given.ts";
import { breakdownFor, type Host } from "../../engine/host.ts";
import type { Weapon } from "../../engine/items.ts";
import { conversionFor, edgeOf } from "../conversions.ts";
import type { Persona } from "./persona.ts";
import { armourRating, attackBonus, practisedBonus, toDiePoints } from "./ratings.ts";
import { DIE_SIDES, TACTICAL_TABLE } from "./tables.ts";

/** The die plus bonuses, at or above the AR, hits a persona. */
export function strikePersona(blow: Blow, attacker: Fighter, target: Persona, host: Host): void {
  const { options } = host;
  if (options.expDie === "d6") return openContest(blow, attacker, host);
  const sides = DIE_SIDES[options.expDie];
  const breakdown = breakdownFor(host);
  const conversion = attacker.type === "persona" && sides === 1000 ? null : conversionFor(host);
  const weapon = withModeBonus(blow, blow.weapon);
  const lines = attackLines(blow, attacker, weapon, target);
  const own = bonusOnDie(weapon, attacker, host, breakdown, conversion);
  const bonus = own + sumOfLines(lines, sides, breakdown) + situationBonus(blow, breakdown);
  const cap = capOf(weapon, attacker, lines, host);
  const needs = toDiePoints(armourRating(target), options);

  const face = host.roll("strike", sides, attacker, blow.aim === null ? needs - bonus - 1 : undefined);
  const total = Math.min(face + bonus, cap ?? Infinity);
  const success = total >= needs;
  blow.strike = total;
  if (success) blow.margin = Math.floor(((total - needs) * (1000 / sides)) / 50);
  else blow.outcome = "miss";
  if (!breakdown) return;
  host.log?.({
    type: "strike",
    sides,
    face,
    working: breakdown,
    total,
    needs,
    success,
    conversion,
    cap,
    critical: false,
  });
}

function bonusOnDie(
  weapon: Weapon,
  attacker: Fighter,
  { options }: Host,
  breakdown: Breakdown | undefined,
  conversion: Conversion | null,
): number {
  if (attacker.type !== "persona") {
    return note(breakdown, "edge", toDiePoints(edgeOf(attacker, weapon, options, conversion) * 10, options));
  }
  if (options.expDie === "d1000") return attackBonus(attacker, weapon, options, breakdown);
  const bonus = attackBonus(attacker, weapon, options, conversion?.working);
  if (conversion) conversion.from = bonus;
  return note(breakdown, "scaled", toDiePoints(bonus, options));
}

/**
 * The cap holds only between personas, and uses the whole practised bonus even with an unpractised weapon. Lines above
 * 0 are added after it, which comes to the same as raising it by them.
 */
function capOf({ kind }: Weapon, attacker: Fighter, lines: readonly Line[], { options }: Host): number | null {
  if (!options.maxRoll || attacker.type !== "persona") return null;
  const cap = toDiePoints(TACTICAL_TABLE[kind].maxRoll + practisedBonus(attacker, kind, options), options);
  const helpful = lines.filter(({ points }) => points > 0);
  return cap + sumOfLines(helpful, DIE_SIDES[options.expDie]);
}

function openContest(blow: Blow, attacker: Fighter, host: Host): void {
  const breakdown = breakdownFor(host);
  const face = host.roll("strike", 6, attacker);
  const total = face + situationBonus(blow, breakdown);
  blow.strike = total;
  if (!breakdown) return;
  host.log?.({
    type: "strike",
    sides: 6,
    face,
    working: breakdown,
    total,
    needs: 0,
    success: true,
    conversion: null,
    cap: null,
    critical: false,
  });
}

/** Only on d6 does a persona roll: the attacker must be higher, and a target who cannot defend counts as 0. */
export function defendPersona(blow: Blow, persona: Persona, host: Host): void {
  if (host.options.expDie !== "d6") return;
  const face = canDefend(persona, host.options) ? host.roll("defence", 6, persona) : 0;
  const success = face >= blow.strike;
  if (success) blow.outcome = "miss";
  else blow.margin = blow.strike - face;
  host.log?.({
    type: "defence",
    kind: "contest",
    sides: 6,
    face,
    working: [],
    total: face,
    needs: blow.strike,
    success,
  });
}
