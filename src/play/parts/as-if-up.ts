import { conditionNames } from "../../engine/conditions.ts";
import type { Fighter } from "../../engine/fighter.ts";

/** Runs a rule again for a fighter who was up when it first ran, whatever has felled or stopped it since. Null is nobody. */
export function asIfUp(fighter: Fighter | null, rule: () => unknown): void {
  if (!fighter) return void rule();
  const { imposed, lifted, given } = fighter;
  const standIn = conditionNames().filter((condition) => condition !== "blind" || lifted.includes(condition));
  fighter.imposed = imposed.filter((condition) => condition === "blind");
  fighter.lifted = standIn;
  const unhindered = given.map((each) => ({ ...each, cannot: [] }));
  fighter.given = unhindered;
  try {
    rule();
  } finally {
    fighter.imposed = imposed;
    fighter.given = fighter.given.map((each) => given[unhindered.findIndex((copy) => copy === each)] ?? each);
    // Harm ends what the GM has lifted.
    if (fighter.lifted === standIn) fighter.lifted = lifted;
  }
}
