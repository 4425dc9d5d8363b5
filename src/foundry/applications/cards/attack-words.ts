import type { Card, Part } from "../../../play/card.ts";
import { conditionName, signedNumeral, tell, termName, weaponName } from "../words.ts";
import { labelOn, type Scope } from "./scope.ts";

/* What a card says of modes, manoeuvres, paired weapons and effects. */

type Attack = Extract<Card["action"], { kind: "attack" }>;

const MEASURE_TERMS = { distance: "range", cover: "cover", concealment: "concealment" } as const;

/** A line by its id. Gear goes unnamed, since it may be a secret. */
function lineName(id: string): string {
  const [, source = id, name = ""] = /^(attack|exposed|defence):(.*)$/s.exec(id) ?? [];
  if (name) return conditionName(name).toLowerCase();
  if (source === "facing") return tell("FRACAS.Attack.facing").toLowerCase();
  return termName(Object.entries(MEASURE_TERMS).find(([key]) => key === source)?.[1] ?? "gear");
}

/** The weapon and how it was used, and what was set aside. */
export function useDetails({ weapon, mode, manoeuvre, defenceModifier }: Attack, parts: readonly Part[]): string[] {
  const [item, second] = [weaponName(weapon), parts.find((part) => part.weapon)?.weapon];
  const ignored = [...new Set(parts.flatMap(({ blow }) => blow?.ignore ?? []).map(lineName))];
  return [
    second ? tell("FRACAS.Card.title.paired", { item, second: weaponName(second) }) : item,
    manoeuvre ? tell(`FRACAS.Manoeuvre.${manoeuvre}.name`) : mode,
    defenceModifier ? tell("FRACAS.Card.title.defenceModifier", { modifier: signedNumeral(defenceModifier) }) : "",
    ignored.length > 0 && tell("FRACAS.Card.title.ignored", { lines: ignored.join(", ") }),
  ].flatMap((detail) => detail || []);
}

/** Whether a part is a hit that did no damage, with a weapon that has more to do than that. */
export function isForEffect({ action }: Card, { blow, weapon }: Part): boolean {
  // A card from an earlier release lacks `effects`.
  const used: { effects?: unknown[] } = weapon ?? (action.kind === "attack" ? action.weapon : {});
  return blow?.outcome === "hit" && blow.damage === 0 && Boolean(used.effects?.length);
}

/** What such a hit came to, for its headline in place of "0 damage". Blank until that is known. */
export function effectsGist({ card, part }: Scope): string {
  const tried = part.events.filter((event) => event.type === "effect");
  const given = part.events
    .filter((event) => event.type === "given")
    .map(({ name }) => conditionName(name, labelOn(card, name)));
  if (given.length > 0) return [...new Set(given)].join(", ");
  if (tried.length === 0) return "";
  return tell(tried.some(({ held }) => held) ? "FRACAS.Card.takesHold" : "FRACAS.Card.resisted");
}
