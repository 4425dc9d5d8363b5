import type { Throw } from "../../engine/attack/blast.ts";
import type { Situation } from "../../engine/attack/situation.ts";
import type { Scatter } from "../../engine/events.ts";
import type { Weapon } from "../../engine/items.ts";
import type { Card, Part } from "../card.ts";
import type { Ground } from "./ground.ts";

/** A blast's first part is its throw and its one damage roll. Each other part is someone caught. */
export interface BlastAction {
  kind: "blast";
  weapon: Weapon;
  thrown: Throw;
  /** Null with no map, and then those caught are whom the thrower named. */
  ground: Ground | null;
}

/** A radius wins over `area` and over modes. Only a manoeuvre uses such a weapon in another way. */
export function isBlast(weapon: Weapon | null | undefined, { manoeuvre }: Partial<Situation> = {}): boolean {
  return typeof weapon?.radius === "number" && !manoeuvre;
}

export function isThrow({ action, parts }: Card, part: Part): boolean {
  return action.kind === "blast" && part === parts[0];
}

export function scatterOn({ parts }: Card): Scatter | undefined {
  return parts[0]?.events.find((event) => event.type === "scatter");
}

/** What the blast does before cover, dives and armour. */
export function blastDamageOn({ parts }: Card): number {
  return parts[0]?.events.find((event) => event.type === "damage")?.total ?? 0;
}
