import * as v from "valibot";
import { EVEN_INTENSITY } from "../engine/items.ts";
import { readyWeapons, UNARMED_ID } from "../engine/weapons.ts";
import { isBlast } from "../play/blast/card.ts";
import { checked, malformed } from "../play/checked.ts";
import { Refused } from "../play/problem.ts";
import * as requests from "../play/requests.ts";
import { conditionRows, givenTo } from "./conditions.ts";
import { optionsFor } from "./encounters/lookup.ts";
import { fighterOf, isFighter, keyOf, type FighterActor } from "./fighters.ts";
import { world } from "./world.ts";

/* Reads what a macro gives `game.fracas`, which may be anything. A refusal names the argument at fault as its `field`. */

const given = v.optional(v.unknown());
const shared = { attacker: given, weapon: given, ...requests.situation };

export const attackArguments = v.object({
  ...shared,
  second: given,
  targets: given,
  spot: v.optional(requests.spot),
  target: given,
  shots: v.nullish(requests.shots, 1),
});
export const oddsArguments = v.object({ ...shared, target: given });
export const poolOptions = v.nullish(v.object({ pool: v.nullish(requests.pool, "life") }), {});
export const giveOptions = v.nullish(v.strictObject({ seconds: v.optional(requests.conditionSeconds) }), {});
export const saveOptions = v.nullish(
  v.strictObject({
    intensity: v.optional(requests.intensity, EVEN_INTENSITY),
    harm: v.optional(v.nullable(requests.amountOrDice), null),
    condition: v.optional(v.unknown(), null),
    seconds: v.optional(requests.conditionSeconds, null),
  }),
  {},
);

function resolved(value: unknown): unknown {
  return typeof value === "string" ? fromUuidSync(value, { strict: false }) : value;
}

/** From an actor, a token on or off the canvas, a combatant, or the UUID of one. */
export function fighterFrom(field: string, value: unknown): FighterActor {
  const found = resolved(value);
  const actor: unknown = found instanceof Actor ? found : (found as { actor?: unknown } | null | undefined)?.actor;
  if (!(actor instanceof Actor) || !isFighter(actor) || actor.pack) throw new Refused("notAFighter", { field });
  return actor;
}

export function fightersFrom(field: string, value: unknown): FighterActor[] {
  const many = typeof value === "object" && value !== null && Symbol.iterator in value;
  const fighters = (many ? [...(value as Iterable<unknown>)] : [value]).map((each) => fighterFrom(field, each));
  checked(world, field, requests.keys, fighters.map(keyOf));
  return fighters;
}

export function someFighters(targets: unknown): FighterActor[] {
  const fighters = fightersFrom("targets", targets);
  if (fighters.length === 0) throw new Refused("notAFighter", { field: "targets" });
  return fighters;
}

/** The name of a condition, from its item or from its name in any letter case. */
export function conditionFrom(value: unknown, fighters: readonly FighterActor[]): string {
  const wanted = checked(world, "condition", requests.conditionName, value instanceof Item ? value.name : value).trim();
  const names = [...conditionRows(), ...fighters.flatMap(givenTo)].map(({ name }) => name);
  return names.includes(wanted)
    ? wanted
    : (names.find((name) => name.toLowerCase() === wanted.toLowerCase()) ?? wanted);
}

export function encounterFrom(value: unknown): Combat.Implementation {
  if (value === null || value === undefined) throw new Refused("encounterGone");
  if (!(value instanceof Combat)) throw malformed(world, "encounter", "encounter", value);
  return value;
}

/** Who acts, and the id of the weapon, ability or gear. */
export function armedFrom({ attacker, weapon }: { attacker?: unknown; weapon?: unknown }): {
  actor: FighterActor;
  id: string;
  isWeapon: boolean;
  hasRadius: boolean;
} {
  const gone = new Refused("itemGone", { field: "weapon" });
  const named = typeof weapon === "string" && /\bItem\.\w{16}$/.test(weapon) ? resolved(weapon) : weapon;
  if (named === null) throw gone;
  if (named !== undefined && typeof named !== "string" && !(named instanceof Item))
    throw malformed(world, "weapon", "item", named);
  const actor = fighterFrom("attacker", attacker ?? (named instanceof Item ? named.actor : null));
  const wanted = named instanceof Item ? named.id : (named ?? readyWeapons(fighterOf(actor), optionsFor(actor))[0]?.id);
  const item = actor.items.find(({ id }) => id === wanted) ?? actor.items.find(({ name }) => name === wanted);
  if (!item && wanted?.toLowerCase() !== UNARMED_ID) throw gone;
  if (item && !["weapon", "ability", "gear"].includes(item.type)) throw malformed(world, "weapon", "item", item.name);
  const hasRadius = isBlast(fighterOf(actor).weapons.find(({ id }) => id === item?.id));
  return { actor, id: item?.id ?? UNARMED_ID, isWeapon: !item || item.type === "weapon", hasRadius };
}
