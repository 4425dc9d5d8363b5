import { choice, flag, group, list, record, rowName, text, whole, type Plain } from "../../../engine/fields.ts";
import { LOCATIONS } from "./locations.ts";
import { WOUND_TABLE } from "./wound-table.ts";

export const BODY_ATTRIBUTES = ["iq", "me", "ma", "ps", "pp", "pe", "pb", "spd"] as const;

export type BodyAttribute = (typeof BODY_ATTRIBUTES)[number];

export const WOUND_FIELDS = {
  id: text(),
  kind: rowName(WOUND_TABLE, "heart"),
  location: choice(LOCATIONS),
  /** The HP damage of the hit that made it. */
  damage: whole(1),
  treated: flag(),
  /** Melees of concussion still to run. */
  melees: whole(),
  /** Seconds of blindness still to run. */
  seconds: whole(),
};

export const BODY_FIELDS = {
  /** Oldest first. */
  wounds: list(group(WOUND_FIELDS)),
  pain: record(BODY_ATTRIBUTES, whole()),
  sdcTaken: record(LOCATIONS, whole()),
  hpTaken: record(LOCATIONS, whole()),
  eyesLost: whole(0, 0, 2),
  iqLost: whole(),
  shockComa: flag(),
};

export const BODY_FIELD = group(BODY_FIELDS);

export interface Wound extends Plain<typeof WOUND_FIELDS> {}

/** What the Painful Rules have done to a fighter. */
export interface Body extends Plain<typeof BODY_FIELDS> {}
