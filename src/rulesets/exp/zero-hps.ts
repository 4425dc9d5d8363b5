import type { Host } from "../../engine/host.ts";
import { harm, isBroken } from "../../engine/pools.ts";
import type { ConditionRule } from "../../engine/ruleset.ts";
import type { Persona } from "./persona.ts";

const TICKS_PER_DYING_POINT = 5;

/** An anthro dies at minus half its maximum, an alien at 0, and a robot when it has no maximum left. */
export function dies({ family, hps }: Persona): boolean {
  if (family === "anthro") return isBroken(hps);
  return family === "alien" ? hps.value <= 0 : hps.max <= 0;
}

/** An anthro at 0 or less. */
export function isUnconscious({ family, hps }: Persona): boolean {
  return family === "anthro" && hps.value <= 0;
}

/** An anthro below 0 and untreated. */
function isDying({ family, hps, treated }: Persona): boolean {
  return family === "anthro" && hps.value < 0 && !treated;
}

function setDying(persona: Persona, active: boolean): void {
  if (active || persona.family !== "anthro" || persona.hps.value >= 0) return;
  persona.treated = true;
  persona.dyingTicks = 0;
}

export const PERSONA_CONDITIONS: readonly ConditionRule<Persona>[] = [
  { name: "unconscious", down: true, holds: isUnconscious },
  { name: "bleeding", down: false, holds: isDying, set: setDying },
];

export function ticksUntilNextPoint(persona: Persona): number | null {
  return isDying(persona) ? Math.max(1, TICKS_PER_DYING_POINT - persona.dyingTicks) : null;
}

/** A dying anthro loses a point every five ticks. */
export function tickDying(persona: Persona, ticks: number, _inCombat: boolean, host: Host): void {
  if (!isDying(persona)) return;
  persona.dyingTicks += ticks;
  if (persona.dyingTicks < TICKS_PER_DYING_POINT) return;
  persona.dyingTicks = 0;
  harm(persona, "hps", 1, "dying", host);
}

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
