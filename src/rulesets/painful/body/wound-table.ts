import type { Options } from "../../../engine/options.ts";
import type { Location } from "./locations.ts";

/** The name of a row in `WOUND_TABLE`. */
export type WoundKind = string;

/** What a wound can take a point from, for each point of its damage. */
export type Hindered = "strike" | "parry" | "dodge" | "roll" | "strength" | "speed";

/** What is left of each figure. Several wounds of one kind count once, and different kinds multiply. */
export type Fractions = Partial<Record<"endurance" | "speed" | "attacks" | "skills", number>>;

export type Band = readonly [from: number, to: number];

export interface WoundRow {
  /** For a module's row: its name or language key. */
  label?: string;
  where: readonly Location[];
  /**
   * The d100 faces on which a wounding hit there makes it. Where bands overlap, the later row wins. A row without one is
   * never rolled, and only a GM or a hook gives it.
   */
  band?: Band | ((options: Options) => Band);
  /** The sides of its die of blood loss, rolled each melee until it is treated. */
  bleeds?: number;
  penalties?: readonly Hindered[];
  /** Points off every percentile skill, however many wounds of this kind there are. */
  skillPenalty?: number;
  /** Its penalties count only when the hand on its side is used. */
  limb?: boolean;
  fractions?: Fractions;
  /** Melees of concussion for each point of damage. */
  concusses?: number;
  /** It closes once its concussion is over. */
  passes?: boolean;
  /** Seconds of blindness for each point of damage. */
  blinds?: number;
  /** The IQ that is lost for good to a wound as large as the whole life pool. A smaller one costs its share. */
  iqLoss?: number;
  takesEye?: boolean;
}

const ALWAYS: Band = [1, 100];

/** Fills in what a row leaves out. Rows of one shape are also much quicker to read. */
function row(given: WoundRow): WoundRow {
  const { where, band, bleeds = 0, penalties, skillPenalty = 0, limb = false, fractions } = given;
  const { concusses = 0, passes = false, blinds = 0, iqLoss = 0, takesEye = false } = given;
  return { where, band, bleeds, penalties, skillPenalty, limb, fractions, concusses, passes, blinds, iqLoss, takesEye };
}

/** What concussion leaves, whichever wounds cause it. */
export const CONCUSSED: Fractions = { speed: 3 / 4, attacks: 3 / 4, skills: 3 / 4 };

/** Every kind of wound, by name. A module may add rows, or change these. */
export const WOUND_TABLE: Record<WoundKind, WoundRow> = {
  heart: row({ where: ["chest"], band: [1, 10], bleeds: 6 }),
  lungs: row({
    where: ["chest"],
    band: [11, 45],
    bleeds: 4,
    fractions: { endurance: 1 / 2, speed: 3 / 4, attacks: 1 / 2, skills: 1 / 2 },
  }),
  kidneys: row({
    where: ["abdomen"],
    band: [1, 60],
    bleeds: 4,
    fractions: { speed: 1 / 10, attacks: 1 / 4 },
    skillPenalty: 80,
  }),
  brain: row({ where: ["head"], band: [1, 10], bleeds: 6, concusses: 4, iqLoss: 20 }),
  concussion: row({ where: ["head"], band: [11, 60], concusses: 1, passes: true }),
  eye: row({ where: ["head"], band: ({ eyeChance }) => [61, 60 + eyeChance], blinds: 1, takesEye: true }),
  neck: row({ where: ["neck"], band: ALWAYS, bleeds: 8 }),
  arm: row({
    where: ["leftArm", "rightArm"],
    band: ALWAYS,
    limb: true,
    penalties: ["strike", "parry", "strength"],
    skillPenalty: 40,
  }),
  hand: row({
    where: ["leftHand", "rightHand"],
    band: ALWAYS,
    limb: true,
    penalties: ["strike", "strength"],
    skillPenalty: 45,
  }),
  leg: row({ where: ["leftLeg", "rightLeg"], band: ALWAYS, penalties: ["dodge", "roll", "speed"] }),
  groin: row({ where: ["groin"], band: ALWAYS, penalties: ["dodge", "roll", "speed"] }),
  foot: row({ where: ["leftFoot", "rightFoot"], band: ALWAYS, penalties: ["speed"] }),
};
