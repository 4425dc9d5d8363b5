import type { Hand } from "../../../engine/items.ts";
import type { Options } from "../../../engine/options.ts";
import { roundDown } from "../../../engine/rounding.ts";
import type { Body, Wound } from "./fields.ts";
import type { Location } from "./locations.ts";
import {
  CONCUSSED,
  WOUND_TABLE,
  type Band,
  type Fractions,
  type Hindered,
  type WoundKind,
  type WoundRow,
} from "./wound-table.ts";

export type { Wound, WoundKind };

/** Every kind that has a row at present, those of modules included. */
export function woundKinds(): WoundKind[] {
  return Object.keys(WOUND_TABLE);
}

/** A wound whose kind has no row is kept on its fighter, and does nothing. */
export function woundRow(kind: WoundKind): WoundRow | undefined {
  const row = WOUND_TABLE[kind];
  return row?.where ? row : undefined;
}

export function newWound(id: string, kind: WoundKind, location: Location, damage: number): Wound {
  const { concusses = 0, blinds = 0 } = woundRow(kind) ?? {};
  const melees = Math.floor(concusses * damage);
  const seconds = Math.floor(blinds * damage);
  return { id, kind, location, damage, treated: false, melees, seconds };
}

/** The kinds of wound that a location can take. */
export function woundsAt(location: Location): WoundKind[] {
  return woundKinds().filter((kind) => woundRow(kind)?.where.includes(location));
}

export interface WoundBand {
  readonly kind: WoundKind;
  readonly band: Band;
}

/** The d100 band of each kind of wound that can be rolled at a location. */
export function woundBands(location: Location, options: Options): WoundBand[] {
  const bands = [];
  for (const kind in WOUND_TABLE) {
    const { where, band } = WOUND_TABLE[kind] ?? {};
    if (band && where?.includes(location))
      bands.push({ kind, band: typeof band === "function" ? band(options) : band });
  }
  return bands;
}

/** The sides of a wound's die of blood loss, or 0 if it is not bleeding. */
export function bleedingDie(wound: Wound): number {
  return wound.treated ? 0 : (woundRow(wound.kind)?.bleeds ?? 0);
}

export function bleeds(wound: Wound): boolean {
  return bleedingDie(wound) > 0;
}

export function concusses(wound: Wound): boolean {
  return wound.melees > 0 && woundRow(wound.kind) !== undefined;
}

export function blinds(wound: Wound): boolean {
  return wound.seconds > 0 && woundRow(wound.kind) !== undefined;
}

function isInUse({ location }: Wound, { limb }: WoundRow, hand: Hand | "none"): boolean {
  return !limb || hand === "both" || location.startsWith(hand);
}

function hinders(wound: Wound, hindered: Hindered, hand: Hand): boolean {
  const row = woundRow(wound.kind);
  return row?.penalties?.includes(hindered) === true && isInUse(wound, row, hand);
}

/** The summed damage of the wounds that hinder something, when it is done with this hand. */
export function woundPoints({ wounds }: Body, hindered: Hindered, hand: Hand = "both"): number {
  if (wounds.length === 0) return 0;
  return wounds.reduce((points, wound) => (hinders(wound, hindered, hand) ? points + wound.damage : points), 0);
}

function isFirstOfKind(wounds: readonly Wound[], index: number): boolean {
  return wounds.findIndex(({ kind }) => kind === wounds[index]?.kind) === index;
}

/** What the fractions of wounds and concussion leave of a figure, rounded down once. */
export function afterFractions({ wounds }: Body, figure: keyof Fractions, value: number): number {
  if (wounds.length === 0) return value;
  let left = wounds.some(concusses) ? value * (CONCUSSED[figure] ?? 1) : value;
  for (let index = 0; index < wounds.length; index += 1) {
    const fraction = woundRow(wounds[index]?.kind ?? "")?.fractions?.[figure];
    if (fraction !== undefined && isFirstOfKind(wounds, index)) left *= fraction;
  }
  return roundDown(left);
}

/** The points that come off a percentile skill, each kind of wound counting once. */
export function skillPenalty({ wounds }: Body, hand: Hand | "none"): number {
  const byKind = new Map<WoundKind, number>();
  for (const wound of wounds) {
    const row = woundRow(wound.kind);
    if (row?.skillPenalty && wound.damage > 0 && isInUse(wound, row, hand)) byKind.set(wound.kind, row.skillPenalty);
  }
  return [...byKind.values()].reduce((sum, points) => sum + points, 0);
}
