import type { Persona } from "./persona.ts";
import { BARE_RATING } from "./tables.ts";

type Armour = Persona["armour"];

function isSuit({ rating, restrictiveness }: Armour): boolean {
  return rating !== BARE_RATING || restrictiveness !== 0;
}

/** Of all that a persona wears, the best suit and the best shield count. */
export function bestArmour(worn: readonly Armour[]): Armour {
  const [suit] = worn.filter(isSuit).sort((a, b) => b.rating - a.rating);
  return {
    rating: suit?.rating ?? BARE_RATING,
    restrictiveness: suit?.restrictiveness ?? 0,
    shield: Math.max(0, ...worn.map(({ shield }) => shield)),
  };
}

export function armourItems({ armour }: Persona): Armour[] {
  return isSuit(armour) || armour.shield !== 0 ? [armour] : [];
}
