import {
  counter,
  flag,
  formulaOrNone,
  LARGEST,
  pool,
  record,
  state,
  storedOnly,
  text,
  whole,
  type Plain,
} from "../../engine/fields.ts";
import { commonFields } from "../../engine/fighter-fields.ts";
import { BODY_FIELD } from "../painful/body/fields.ts";

export const EGO_ATTRIBUTES = ["meat", "smarts", "cool", "brawl", "eye"] as const;
export const EGO_POOLS = ["guts", "mojo"] as const;

export type EgoAttribute = (typeof EGO_ATTRIBUTES)[number];
export type EgoPool = (typeof EGO_POOLS)[number];

export const EGO_FIELDS = {
  ...commonFields(BODY_FIELD),
  attributes: record(EGO_ATTRIBUTES, whole(50)),
  guts: pool(40, -LARGEST, 1),
  mojo: pool(40, -LARGEST, 1),
  /** An actor stores the ego's own, and its fighter also has that of the armour that it wears. */
  armour: whole(),
  /** Null, which is stored as a blank, to go by Meat. */
  handDamage: formulaOrNone(),
  evolution: storedOnly(whole()),
  archetype: storedOnly(text()),
  /** Ticks counted toward each pool's next point. */
  counts: counter(record(EGO_POOLS, whole())),
  /** How often it has been disturbed since the last tick. */
  disturbed: counter(whole()),
  nutsoid: state(flag()),
  /** Mojo cannot rise until an intervention. */
  mojoFrozen: state(flag()),
  /** Playing on since going nutsoid: not comatose, though Mojo is 0 or less. */
  playingOn: state(flag()),
  /** The face of the neurosis roll, or 0. */
  neurosis: state(whole(0, 0, 10)),
};

export interface Ego extends Plain<typeof EGO_FIELDS> {
  type: "ego";
}

export const PULP_OPTIONS = {
  /** A dodge that equals the attacker's die succeeds. */
  dodgeTies: flag(true),
  /** An ego who goes nutsoid rolls a neurosis. */
  neuroses: flag(),
};
