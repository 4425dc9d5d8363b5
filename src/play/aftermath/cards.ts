import type { ItemData } from "../world.ts";

/* What the cards of a fight's aftermath store. */

/** How one of an ended encounter's fighters came out of it. */
export interface Standing {
  /** It is one of those who share the awards and the loot. The others are their foes. */
  party: boolean;
  /** Its life pool when the fight began. */
  life: number;
  down: boolean;
}

export interface Grant {
  /** The fighter's key. */
  fighter: string;
  /** The `field` of one of its ruleset's awards. */
  field: string;
  amount: number;
}

/** What the GM settled on. `ratios` has each beaten foe's, by its key. */
export interface Awards {
  grants: Grant[];
  ratios: { foe: string; ratio: number }[];
  /** The keys of the fighters among whom the foes' worth was divided. */
  sharers: string[];
}

/** Some of one stack, as it went from one fighter to another. */
export interface Parcel {
  /** The giver's item as it was. */
  item: ItemData;
  count: number;
  /** The id of the receiver's item, and whether it had that already. */
  into: string;
  merged: boolean;
}

export type AftermathAction =
  /** One standing for each of the card's fighters. `awarded` is the latest awards, with their card while they stand. */
  | { kind: "aftermath"; rounds: number; standings: Standing[]; awarded?: Awards & { card: string | null } }
  /** `aftermath` is the id of the fight's card. */
  | ({ kind: "award"; aftermath: string } & Awards)
  /** From the card's first fighter to its second. */
  | { kind: "give"; parcels: Parcel[] }
  | { kind: "askRest"; days: number; granted: boolean };

export type AftermathEvent =
  | { type: "awarded"; field: string; amount: number }
  /** The count is below 0 for whoever gave it. */
  | { type: "handed"; name: string; count: number };

export type ActionOf<Kind extends AftermathAction["kind"]> = Extract<AftermathAction, { kind: Kind }>;

export function isOfAftermath(action: { kind: string }): action is AftermathAction {
  return ["aftermath", "award", "give", "askRest"].includes(action.kind);
}
