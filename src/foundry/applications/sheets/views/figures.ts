import { attributeTarget } from "../../../../engine/checks.ts";
import { localize, numeral } from "../../words.ts";
import type { Subject, View } from "./subject.ts";
import { figure, type Figure } from "./words.ts";

export function attributeViews({ fighter }: Subject): View[] {
  return Object.entries<number>(fighter.attributes).map(([key, own]) => {
    const value = attributeTarget(fighter, key) ?? 0;
    const spelled = `FRACAS.Sheet.spelled.${key}`;
    return {
      key,
      label: localize(`FRACAS.Attribute.${key}`),
      spelled: game.i18n.has(spelled) && localize(spelled),
      own,
      ...figure((breakdown) => attributeTarget(fighter, key, breakdown) ?? 0),
      changed: value !== own,
      lowered: value < own,
    };
  });
}

/** The derived numbers of a fighter's own ruleset, by the last part of their language key. */
export function figureViews(
  { fighter, options, ruleset }: Subject,
  formatOf: (name: string) => (value: number) => string = () => numeral,
): Record<string, Figure> {
  const entries = Object.entries(ruleset.figures).map(([name, derive]): [string, Figure] => [
    name,
    figure((breakdown) => derive(fighter, options, breakdown), formatOf(name)),
  ]);
  return Object.fromEntries(entries);
}
