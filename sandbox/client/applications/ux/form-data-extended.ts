import type { Data } from "../world.ts";

type Control = HTMLInputElement | HTMLSelectElement;

function cast(value: string, type: string | undefined): unknown {
  if (type === "Number") return value === "" ? null : Number(value);
  if (type === "Boolean") return value === "true";
  return type === "JSON" ? JSON.parse(value) : value;
}

function valueOf(control: Control): unknown {
  const { dtype } = control.dataset;
  if (control instanceof HTMLSelectElement && control.multiple) {
    return [...control.selectedOptions].map((option) => cast(option.value, dtype));
  }
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    if (!control.hasAttribute("value") || dtype === "Boolean") return control.checked;
    return control.checked ? cast(control.value, dtype) : null;
  }
  return cast(control.value, dtype ?? (["number", "range"].includes(control.type) ? "Number" : undefined));
}

function valueOfGroup(controls: Control[]): unknown {
  if (controls.every((control) => control.type === "radio")) {
    const chosen = controls.find((control) => (control as HTMLInputElement).checked);
    return chosen ? valueOf(chosen) : null;
  }
  const values = controls.map(valueOf);
  return values.length === 1 ? values[0] : values;
}

/** A form's typed values, under flat dotted names. Disabled controls are left out; a shared name gives an array. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const groups = new Map<string, Control[]>();
    for (const control of form.elements as Iterable<Element> as Iterable<Control>) {
      if (!control.name || control.matches("button, fieldset, output")) continue;
      if ((!disabled && control.matches(":disabled")) || (!readonly && control.hasAttribute("readonly"))) continue;
      groups.set(control.name, [...(groups.get(control.name) ?? []), control]);
    }
    for (const [name, controls] of groups) this.object[name] = valueOfGroup(controls);
    for (const image of form.querySelectorAll<HTMLElement>("img[data-edit]")) {
      this.object[image.dataset.edit ?? ""] ??= image.getAttribute("src");
    }
    for (const [name, value] of Object.entries(this.object)) this.set(name, String(value));
  }
}
