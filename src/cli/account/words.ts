import strings from "../../../lang/en.json" with { type: "json" };
import { ALL_RULESETS } from "../../rulesets/index.ts";
import { Words } from "../../words/words.ts";

function textAt(key: string): string | undefined {
  const text = key.split(".").reduce<unknown>((inner, part) => (inner as Record<string, unknown>)?.[part], strings);
  return typeof text === "string" ? text : undefined;
}

/** The command speaks English. */
export const words = new Words({
  tag: () => "en",
  has: (key) => textAt(key) !== undefined,
  localize: (key, slots = {}) => (textAt(key) ?? key).replace(/\{(\w+)\}/g, (_, name: string) => String(slots[name])),
});

const FIGURES: readonly string[] = ALL_RULESETS.flatMap(({ attributes, pools }) => [...attributes, ...pools]);

/** A key as the rulebooks write it: `Meat`, `PP`, `left arm`. */
export function word(key: string): string {
  const label = FIGURES.includes(key) && (textAt(`FRACAS.Pool.${key}`) ?? textAt(`FRACAS.Attribute.${key}`));
  return label || key.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
