import Handlebars from "handlebars";
import { asData } from "../../../common/objects.ts";
import { DataField } from "../../data/data-field.ts";
import { BooleanField, NumberField, StringField } from "../../data/simple-fields.ts";
import { element, label as localized } from "../dom.ts";
import type { Data } from "../world.ts";

interface Config {
  name?: string;
  value?: unknown;
  label?: string;
  hint?: string;
  rootId?: string;
  localize?: boolean;
  choices?: unknown;
  placeholder?: string;
  type?: string;
}

function inputFor(field: DataField, { value, choices = field.choices, placeholder, type }: Config): HTMLElement {
  const shown = String(value ?? "");
  if (field instanceof BooleanField) return element("input", { type: "checkbox", checked: Boolean(value) });
  if (choices) {
    const entries = Array.isArray(choices)
      ? choices.map((choice) => [choice, choice])
      : Object.entries(asData(choices));
    const options = entries.map(([key, text]) => element("option", { value: key, selected: key === shown }, text));
    return element("select", {}, ...options);
  }
  if (field instanceof StringField) return element("input", { type: "text", value: shown, placeholder });
  if (!(field instanceof NumberField)) throw new Error(`The sandbox's formGroup has no input for ${field.fieldPath}.`);
  const { min, max, step = field.integer ? 1 : undefined } = field;
  const isSlider = type !== "number" && [min, max, step].every((limit) => limit !== undefined);
  return element("input", { type: isSlider ? "range" : "number", min, max, step, value: shown, placeholder });
}

/** A number with both bounds and a step is a slider, unless it is given `type="number"`. */
export function formGroup(field: unknown, { hash }: { hash: Data }): Handlebars.SafeString {
  if (!(field instanceof DataField)) throw new Error("The formGroup helper was given no data field.");
  const config: Config = hash;
  const { name = field.fieldPath, label = field.label || field.fieldPath, hint = field.hint, rootId } = config;
  const words = (text: string) => (config.localize ? localized(text) : String(text));
  const id = rootId && `${rootId}-${name}`;
  const input = inputFor(field, config);
  input.setAttribute("name", name);
  if (id) input.id = id;
  const group = element(
    "div",
    { class: "form-group" },
    element("label", { for: id }, words(label)),
    element("div", { class: "form-fields" }, input),
    hint && element("p", { class: "hint" }, words(hint)),
  );
  return new Handlebars.SafeString(group.outerHTML);
}
