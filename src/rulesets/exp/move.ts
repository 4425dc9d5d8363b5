import { HEX } from "../../engine/attack/lines.ts";
import { attribute } from "../../engine/modifiers.ts";
import type { Persona } from "./persona.ts";
import { restrictionOf } from "./ratings.ts";

/** The lowest DEX that gives each further hex, up to the sixth. Above 16, each point gives one more. */
const DEX_FOR_HEXES = [1, 3, 6, 9, 12, 15];

/** In metres. */
export function unarmouredMove(dex: number): number {
  return HEX * (dex > 16 ? dex - 10 : DEX_FOR_HEXES.filter((lowest) => dex >= lowest).length);
}

/** The hexes that armour takes. */
function toll(restriction: number): number {
  return restriction > 4 ? restriction - 2 : Math.ceil(restriction / 2);
}

/** An alien moves its DEX in metres, and a robot twice as far as an anthro. Armour never takes an anthro's last hex. */
export function personaMove(persona: Persona): number {
  const dex = attribute(persona, "dex");
  if (persona.family === "alien") return dex;
  const metres = unarmouredMove(dex);
  if (persona.family === "robot") return 2 * metres;
  return Math.max(Math.min(metres, HEX), metres - HEX * toll(restrictionOf(persona)));
}
