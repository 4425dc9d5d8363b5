import { newHazard, type Blow } from "../engine/attack/blow.ts";
import { SituationSchema } from "../engine/attack/situation.ts";

let copier: ((blow: Blow) => Blow) | undefined;

function compile(): (blow: Blow) => Blow {
  const keys = Object.keys({ ...newHazard("", 0, 0), ...SituationSchema.entries });
  const parts = keys.map((key) => `${key}: blow.${key}`);
  return new Function("blow", `return { ${parts.join(", ")} };`) as (blow: Blow) => Blow;
}

/**
 * A shallow copy of a blow that has yet to be applied. To spread each would take half the time of exact odds, so the
 * names of a blow's fields are compiled once into an object literal, as a fighter's are.
 */
export function copyBlow(blow: Blow): Blow {
  return (copier ??= compile())(blow);
}
