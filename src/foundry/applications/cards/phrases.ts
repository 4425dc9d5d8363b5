import type { Breakdown } from "../../../engine/breakdown.ts";
import { numeral, localize, breakdownText } from "../words.ts";

export type Slots = Record<string, string | number>;

/** Like `localize`, but throws on what no sound card holds: a word that has no translation, or a slot with no value. */
export function tell(key: string, slots: Slots = {}): string {
  if (!game.i18n.has(key)) throw new RangeError(`A card names the unknown word ${key}.`);
  const entries = Object.entries(slots).map(([name, value]) => [
    name,
    typeof value === "string" ? value : figure(value),
  ]);
  return localize(key, Object.fromEntries(entries) as Slots);
}

export function figure(value: number): string {
  if (!Number.isFinite(value)) throw new RangeError("A card holds something else in place of a number.");
  return numeral(value);
}

/** Such as "12 + 3 PP − 2 wounds = 13", or the bare face. */
export function sum(face: number, working: Breakdown, total: number): string {
  return working.length > 0 ? `${figure(face)} ${breakdownText(working, true)} = ${figure(total)}` : figure(total);
}

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** Such as "2 hours 30 minutes". */
export function duration(seconds: number): string {
  let left = seconds;
  const spans = UNITS.flatMap(([unit, size]) => {
    const count = Math.floor(left / size);
    left -= count * size;
    const format = { style: "unit", unit, unitDisplay: "long" } as const;
    return count > 0 ? new Intl.NumberFormat(game.i18n.lang, format).format(count) : [];
  });
  return spans.join(" ");
}
