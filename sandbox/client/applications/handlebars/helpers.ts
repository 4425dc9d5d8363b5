import Handlebars from "handlebars";
import { element, label } from "../dom.ts";
import { type Data, game } from "../world.ts";
import { formGroup } from "./form-group.ts";

interface Call {
  hash: Data;
}

const operands = (values: unknown[]) => values.slice(0, -1);

function localize(key: unknown, { hash }: Call): string {
  if (typeof key !== "string" && !(key instanceof Handlebars.SafeString)) {
    throw new Error(`The localize helper was given ${String(key)} in place of a language key.`);
  }
  return Object.keys(hash).length ? game.i18n.format(String(key), hash) : game.i18n.localize(String(key));
}

function numberFormat(value: unknown, { hash }: Call): Handlebars.SafeString {
  const number = Number.parseFloat(String(value));
  if (Number.isNaN(number)) throw new Error(`The numberFormat helper was given ${String(value)}.`);
  const text = number.toFixed(Number(hash.decimals ?? 0));
  return new Handlebars.SafeString(hash.sign && number >= 0 ? `+${text}` : text);
}

/** An array of plain strings is keyed by index, so its options' values are 0, 1, 2 and not the strings. */
function selectOptions(choices: Data | unknown[], { hash }: Call): Handlebars.SafeString {
  if ("nameAttr" in hash) throw new Error("selectOptions takes valueAttr, not nameAttr.");
  const { selected, blank, valueAttr, labelAttr = "label" } = hash;
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? []].flat()).map(String);
  const translate = (text: unknown) => (hash.localize ? label(String(text)) : String(text));
  const entries = Object.entries(choices).map(([key, choice]) => {
    if (typeof choice !== "object" || choice === null) return { value: key, text: translate(choice) };
    const fields = choice as Data;
    const value = valueAttr || Array.isArray(choices) ? (fields[String(valueAttr ?? "value")] ?? key) : key;
    return {
      value: String(value),
      text: translate(fields[String(labelAttr)]),
      disabled: !!fields.disabled,
      group: fields.group,
    };
  });
  if (hash.sort) entries.sort((a, b) => a.text.localeCompare(b.text));
  if (typeof blank === "string") entries.unshift({ value: "", text: translate(blank) });
  const select = element("select");
  const groups = new Map<unknown, HTMLElement>([[undefined, select]]);
  for (const { value, text, disabled, group } of entries) {
    if (!groups.has(group)) groups.set(group, select.appendChild(element("optgroup", { label: translate(group) })));
    groups.get(group)?.append(element("option", { value, disabled, selected: chosen.includes(value) }, text));
  }
  return new Handlebars.SafeString(select.innerHTML);
}

/** Some of core's helpers and no others. `concat` gives a SafeString, so what it joins is not escaped. */
export const CORE_HELPERS: Record<string, (...values: never[]) => unknown> = {
  localize,
  formGroup,
  numberFormat,
  selectOptions,
  checked: (value: unknown) => (value ? "checked" : ""),
  disabled: (value: unknown) => (value ? "disabled" : ""),
  concat: (...values: unknown[]) => new Handlebars.SafeString(operands(values).join("")),
  ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
  object: ({ hash }: Call) => hash,
  eq: (a: unknown, b: unknown) => a === b,
  ne: (a: unknown, b: unknown) => a !== b,
  lt: (a: number, b: number) => a < b,
  gt: (a: number, b: number) => a > b,
  lte: (a: number, b: number) => a <= b,
  gte: (a: number, b: number) => a >= b,
  not: (value: unknown) => !value,
  and: (...values: unknown[]) => operands(values).every(Boolean),
  or: (...values: unknown[]) => operands(values).some(Boolean),
};
