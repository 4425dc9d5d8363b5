import { GIVEN_TABLE } from "../../engine/condition-rows.ts";
import type { Condition, Fighter } from "../../engine/fighter.ts";
import { CONDITION_TABLE, rulesetOf } from "../../engine/registry.ts";
import { newWound, woundRow, type WoundKind } from "../../rulesets/painful/body/wounds.ts";
import { duration } from "./cards/phrases.ts";
import { localize } from "./words.ts";

/* Wounds and conditions may come from a module, and stay on fighters and cards after it has been turned off. */

function wordsOr(key: string, otherwise: string): string {
  return game.i18n.has(key) ? localize(key) : otherwise;
}

/** A row's label may be a language key or plain text. */
function nameOf(key: string, label: string | undefined, name: string): string {
  return label ? wordsOr(label, label) : wordsOr(key, name);
}

export function woundName(kind: WoundKind): string {
  return nameOf(`FRACAS.Wound.${kind}.name`, woundRow(kind)?.label, kind);
}

/**
 * What a wound of this size does. Its `effect` is the rule, and serves where no `figures` depend on the size. A
 * ruleset with other points than a d20's has a text under its own id, in which `own` is the penalty in those points.
 */
export function woundEffect(kind: WoundKind, damage: number, victim: Pick<Fighter, "type">): string {
  if (!woundRow(kind)) return localize("FRACAS.Body.unknownWound");
  if (!game.i18n.has(`FRACAS.Wound.${kind}.figures`)) return wordsOr(`FRACAS.Wound.${kind}.effect`, "");
  const { melees, seconds } = newWound("", kind, "head", damage);
  const { id, points } = rulesetOf(victim);
  const own = `FRACAS.Wound.${kind}.${id}`;
  return localize(game.i18n.has(own) ? own : `FRACAS.Wound.${kind}.figures`, {
    points: damage,
    own: damage * points,
    melees: localize(melees === 1 ? "FRACAS.Body.oneMelee" : "FRACAS.Body.melees", { melees }),
    time: duration(seconds),
  });
}

/** Why a pool changed, where a wound's kind stands for its blood loss. */
export function causeText(cause: string): string {
  return wordsOr(`FRACAS.Card.cause.${cause}`, woundName(cause).toLowerCase());
}

/** `label` is that of a copy of its row, such as a fighter or a card keeps. */
export function conditionName(condition: Condition, label?: string): string {
  const known = CONDITION_TABLE[condition]?.label ?? GIVEN_TABLE[condition]?.label;
  return nameOf(`FRACAS.Condition.${condition}`, label || known, condition);
}

/** The rules name a condition by its label, or else by its name, as the source of a figure. */
export function sourceName(source: string): string {
  return Object.hasOwn(GIVEN_TABLE, source) ? conditionName(source) : wordsOr(source, source);
}
