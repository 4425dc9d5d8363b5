import type { Host } from "../../engine/host.ts";
import { heal } from "../../engine/pools.ts";
import { DAY } from "../../engine/rest.ts";
import type { Persona } from "./persona.ts";

/** Robots need repair, not rest. */
export function needsRest({ family, hps }: Persona): boolean {
  return family !== "robot" && hps.value < hps.max;
}

/** A day of rest heals 1 HPS, and an anthro heals 2 a day after the first week. */
export function restDay(persona: Persona, host: Host): void {
  const { family, rested } = persona;
  if (family !== "robot") heal(persona, "hps", family === "anthro" && rested > 7 * DAY ? 2 : 1, "rest", host);
}

/** An alien also heals 1 a day whatever it does. */
export function dailyHealing({ family }: Persona): number {
  return family === "alien" ? 1 : 0;
}
