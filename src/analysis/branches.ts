import type { Blow } from "../engine/attack/blow.ts";
import type { Stage } from "../engine/attack/stages.ts";
import type { Fighter } from "../engine/fighter.ts";
import { rulesetOf } from "../engine/registry.ts";
import { LOCATION_TABLE } from "../rulesets/painful/body/locations.ts";

/** One way that an attack can have gone so far. */
export interface Branch {
  blow: Blow;
  /** Attacks that the defender has spent on it. */
  spent: number;
  chance: number;
}

/** Branches with the same key have the same future. */
type Key = (branch: Branch, target: Fighter) => number | string;

export interface Merging {
  readonly stage: Stage;
  /** All that this stage and the later ones can tell apart, once it has run. */
  readonly after: Key;
  /** A field that the stage only hands on, and all that it does read: it need not run again for each value. */
  readonly handsOn?: { readonly copy: (from: Blow, to: Blow) => void; readonly reads: Key };
}

/** No shift of a d100 needs more. */
const WIDEST_MARGIN = 100;

/** A margin matters only to an aim. */
function margin({ blow }: Branch): number {
  return blow.aim === null ? 0 : Math.min(blow.margin, WIDEST_MARGIN);
}

function keenness({ critical, doubles }: Blow): number {
  return Number(critical) * 2 + Number(doubles);
}

/** What damage depends on: the strike total only for rolling with the blow. */
function force({ blow, spent }: Branch): number {
  return (blow.rollWithBlow ? blow.strike * 16 + 8 + spent * 4 : 0) + keenness(blow);
}

function withMargin(key: number, branch: Branch): number {
  return key * (WIDEST_MARGIN + 1) + margin(branch);
}

/** Whether armour or damage will look at the strike again, once the defence has been set against it. */
function readsStrike(target: Fighter): boolean {
  const { armour, damage } = rulesetOf(target);
  return Boolean(armour.meet ?? damage.adjust);
}

function contact(branch: Branch): number {
  const { blow, spent } = branch;
  return withMargin(blow.strike * 8 + spent * 4 + keenness(blow), branch);
}

/**
 * What the later stages read of a blow, for the stages up to the wound. This is knowledge about the rules and no copy
 * of them: the tests set it against a search that merges nothing.
 */
export const MERGING: readonly Merging[] = [
  { stage: "strike", after: contact },
  { stage: "defence", after: (branch, target) => (readsStrike(target) ? contact(branch) : margin(branch)) },
  { stage: "armour", after: (branch) => withMargin(force(branch), branch) },
  {
    stage: "damage",
    after: (branch) => withMargin(branch.blow.damage, branch),
    handsOn: { copy: (from, to) => (to.margin = from.margin), reads: force },
  },
  {
    stage: "location",
    after: ({ blow }) => blow.damage * 100 + (blow.location ? LOCATION_TABLE[blow.location].from : 0),
    handsOn: {
      copy: (from, to) => (to.damage = from.damage),
      reads: (branch) => withMargin(Math.sign(branch.blow.damage), branch),
    },
  },
  // Where a blow landed has done its work: only its wound bears on shock.
  { stage: "wound", after: ({ blow }) => `${blow.damage} ${blow.hpDamage} ${blow.wound}` },
];
