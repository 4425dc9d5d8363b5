import type { Problem } from "../../play/problem.ts";
import { ATTRIBUTES_OF } from "../../rulesets/index.ts";
import { neurosisOf } from "../../rulesets/pulp/nutsoid.ts";
import { UNARMED_ID } from "../../engine/weapons.ts";
import { TERM_LABELS, type TermLabel, type Breakdown } from "../../engine/breakdown.ts";
import { combatFigure } from "../../engine/changed-figures.ts";
import { setting, type NeurosisRow } from "../settings.ts";

/** The translation of a full key, with its slots filled. The result is plain text. */
export function localize(key: string, slots?: Record<string, string | number>): string {
  if (!slots) return game.i18n.localize(key);
  return game.i18n.format(key, Object.fromEntries(Object.entries(slots).map(([name, value]) => [name, String(value)])));
}

export function problemText({ key, data }: Problem): string {
  return localize(`FRACAS.Problem.${key}`, data);
}

/** A number with a true minus sign. */
export function numeral(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

export function signedNumeral(value: number): string {
  return value < 0 ? numeral(value) : `+${value}`;
}

export function termName(label: TermLabel): string {
  return localize(TERM_LABELS.some((other) => other === label) ? `FRACAS.Term.${label}` : `FRACAS.Attribute.${label}`);
}

/** A term by its own name, if it has one. That of a built-in condition is translated, as is a language key. */
export function termText(label: TermLabel, name?: string): string {
  if (name === undefined) return termName(label);
  const key = label === "condition" && [`FRACAS.Condition.${name}`, name].find((each) => game.i18n.has(each));
  return key ? localize(key) : name;
}

/** A modifier's key is an attribute, a figure of combat or an ability's name. */
export function modifierName(key: string): string {
  const figure = combatFigure(key);
  if (figure) return localize(`FRACAS.Figure.${figure}`);
  const attribute = Object.values(ATTRIBUTES_OF)
    .flat()
    .find((other) => other === key.trim().toLowerCase());
  return attribute ? localize(`FRACAS.Attribute.${attribute}`) : key;
}

/** Such as "70 Brawl + 5 weapon − 15 wounds", or after a die "+ 5 weapon − 15 wounds". */
export function breakdownText(working: Breakdown, afterDie = false): string {
  return working
    .map(([label, amount, name], index) => {
      const size = index === 0 && !afterDie ? numeral(amount) : `${amount < 0 ? "−" : "+"} ${Math.abs(amount)}`;
      return `${size} ${termText(label, name)}`;
    })
    .join(" ");
}

export function weaponName({ id, name }: { id: string; name: string }): string {
  return id === UNARMED_ID ? localize("FRACAS.Unarmed") : name;
}

/** A neurosis by its d10 face, in the GM's words if there are any. */
export function neurosisText(face: number, table = setting("neurosisTable")): NeurosisRow | null {
  const neurosis = neurosisOf({ neurosis: face });
  if (!neurosis) return null;
  const own = table[face - 1];
  return {
    name: own?.name || localize(`FRACAS.Neurosis.${neurosis}.name`),
    description: own?.description || localize(`FRACAS.Neurosis.${neurosis}.description`),
  };
}
