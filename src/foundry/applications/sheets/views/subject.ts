import type { Fighter } from "../../../../engine/fighter.ts";
import type { Options } from "../../../../engine/options.ts";
import type { StoredActor } from "../../../../files/stored/shapes.ts";
import { optionsFor } from "../../../encounters/lookup.ts";
import { fighterOf, storedActor, type FighterActor } from "../../../fighters.ts";

/** What a template is given. */
export type View = Record<string, unknown>;

/** An actor read once, for every part of its sheet. */
export interface Subject {
  actor: FighterActor;
  stored: StoredActor;
  fighter: Fighter;
  options: Options;
}

export function subjectOf(actor: FighterActor): Subject {
  return { actor, stored: storedActor(actor), fighter: fighterOf(actor), options: optionsFor(actor) };
}

export function imageOf({ actor }: Subject, itemId: string): string | null {
  return actor.items.get(itemId)?.img ?? null;
}
