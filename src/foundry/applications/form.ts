import { localize } from "./words.ts";

/* Reading the named controls of a window or a dialog, and saying what is wrong with them. */

export function control(root: HTMLElement, name: string): HTMLInputElement | null {
  return root.querySelector(`[name="${name}"]`);
}

/** Blank if there is no such control. */
export function typedIn(root: HTMLElement, name: string): string {
  return control(root, name)?.value.trim() ?? "";
}

/** 0 if the control is blank or not there. */
export function numberIn(root: HTMLElement, name: string): number {
  return Number(typedIn(root, name));
}

export function isTicked(root: HTMLElement, name: string): boolean {
  return control(root, name)?.checked ?? false;
}

/** A whole number within its limits, or null. */
export function wholeNumber(text: string, least: number, most: number): number | null {
  const value = text === "" ? NaN : Number(text);
  return Number.isInteger(value) && value >= least && value <= most ? value : null;
}

/** Says what is wrong in the window's alert, and marks and focuses the control at fault. Blank text clears it. */
export function showProblem(root: HTMLElement, text: string, name = ""): void {
  for (const alert of root.querySelectorAll('[role="alert"]')) alert.textContent = text;
  for (const each of root.querySelectorAll<HTMLElement>("[name]")) {
    const atFault = each.getAttribute("name") === name;
    each.setAttribute("aria-invalid", String(atFault));
    if (atFault) each.focus();
  }
}

/** A control's whole number, or null once the user has been told what it must be. */
export function checkedNumber(root: HTMLElement, name: string, least: number, most: number): number | null {
  const value = wholeNumber(typedIn(root, name), least, most);
  if (value === null) showProblem(root, localize("FRACAS.Tools.badNumber", { least, most }), name);
  return value;
}
