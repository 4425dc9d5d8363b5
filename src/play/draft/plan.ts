import type { Change } from "../../engine/changes.ts";
import type { Card } from "../card.ts";
import type { ItemData } from "../world.ts";
import type { CutOff } from "./cut-offs.ts";
import type { TokenMove } from "./token-moves.ts";

/** One document's share of a plan. Its id is stamped on the document with it, so that it is never made twice. */
export type Write = { id: string } &
  /** Changes are relative, and are applied to the fighter as it is when they are written. */
  (
    | {
        kind: "fighter";
        key: string;
        item: string | null;
        changes: Change[];
        cutOffs?: Record<"from" | "to", CutOff[]>;
      }
    /** `update` is by dotted path. World time moves by `worldSeconds` in the same write. */
    | { kind: "encounter"; encounter: string; update: Record<string, unknown>; worldSeconds?: number }
    /** A null card deletes the message. */
    | { kind: "card"; message: string; card: Card | null; isNew: boolean }
    | { kind: "time"; to: number }
    | ({ kind: "token" } & TokenMove)
    /** `gains` are added to an actor's stored fields, and `by` to an item's quantity. */
    | { kind: "award"; key: string; gains: Record<string, number> }
    | { kind: "quantity"; key: string; item: string; by: number }
    /** Makes an item under the id in its data, or deletes it. */
    | { kind: "item"; key: string; data: ItemData; exists: boolean }
  );

type HoldingKind = "award" | "quantity" | "item";

export type HoldingWrite<Kind extends HoldingKind = HoldingKind> = Extract<Write, { kind: Kind }>;

/** What the plans so far have left for the next job. */
export interface Progress {
  /** How many plans there have been. */
  order: number;
  /** The world time that fighters outside combat have reached, or null before any GM has been here. */
  time: number | null;
}
