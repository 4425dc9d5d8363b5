import type { Persona } from "../../engine/fighter.ts";
import type { Host } from "../../engine/host.ts";

export const TICKS_PER_DYING_POINT = 5;

/** A robot at 0 or less resets to 90% of its maximum less the overflow, again and again, until nothing is left. */
export function personaAfterChange(persona: Persona, host: Host): void {
  const { hps } = persona;
  if (hps.value >= 0) {
    persona.dyingTicks = 0;
    persona.treated = false;
  }
  while (persona.family === "robot" && hps.value <= 0 && hps.max > 0) {
    hps.max = Math.floor((hps.max * 9) / 10);
    hps.value = hps.max > 0 ? hps.value + hps.max : 0;
    host.log?.({ type: "robotReset", value: hps.value, max: hps.max });
  }
}
