import { isDead } from "./conditions.ts";
import { BODY_ATTRIBUTES, type Ego, type Fighter } from "./fighter.ts";
import type { Host } from "./host.ts";
import { inShock } from "../rulesets/painful/body/body.ts";
import { heal } from "./pools.ts";

export function stopBleeding(fighter: Fighter): void {
  for (const wound of fighter.body.wounds) wound.treated = true;
  if (fighter.type === "persona" && fighter.family === "anthro" && fighter.hps.value < 0) {
    fighter.treated = true;
    fighter.dyingTicks = 0;
  }
}

/** Stops blood loss and an anthro's dying, and ends a coma from shock if the shock is over. Penalties stay. */
export function treat(fighter: Fighter, host: Host): void {
  if (isDead(fighter)) return;
  stopBleeding(fighter);
  if (!inShock(fighter, host.options)) fighter.body.shockComa = false;
  host.log?.({ type: "treated" });
}

/** Lets a nutsoid ego's Mojo heal. */
export function intervene(fighter: Fighter, host: Host): void {
  if (fighter.type !== "ego" || !fighter.mojoFrozen || isDead(fighter)) return;
  fighter.mojoFrozen = false;
  host.log?.({ type: "intervention" });
}

/** An ego's eight hours fill both pools and clear its pain. */
export function sleep(ego: Ego, host: Host): void {
  if (isDead(ego)) return;
  heal(ego, "guts", Infinity, "rest", host);
  heal(ego, "mojo", Infinity, "rest", host);
  for (const key of BODY_ATTRIBUTES) ego.body.pain[key] = 0;
}

/** Spoils an ego's next tick, as a blow would. */
export function jostle(fighter: Fighter): void {
  if (fighter.type === "ego" && !isDead(fighter)) fighter.disturbed += 1;
}

/** Adds SDC to the armour that a character wears, up to its maximum. */
export function repairArmour(fighter: Fighter, amount: number, host: Host): void {
  if (fighter.type !== "character") return host.log?.({ type: "noSuchPool", pool: "sdc" });
  for (const { sdc, stowed } of fighter.suits) {
    if (stowed) continue;
    const from = sdc.value;
    sdc.value = Math.max(from, Math.min(sdc.max, from + amount));
    host.log?.({ type: "pool", pool: "armour", from, to: sdc.value, cause: "heal" });
  }
}
