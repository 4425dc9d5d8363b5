import type { Change } from "../../engine/changes.ts";
import type { Card } from "../card.ts";
import type { CutOff } from "./cut-offs.ts";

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
  );

/** What the plans so far have left for the next job. */
export interface Progress {
  /** How many plans there have been. */
  order: number;
  /** The world time that fighters outside combat have reached, or null before any GM has been here. */
  time: number | null;
}
