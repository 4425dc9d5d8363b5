import { fetched } from "../on-demand.ts";

/*
 * Foundry replaces a part's elements at each render, which loses typed text, an open editor and a click in progress.
 * Other clients change a fighter all the time, so a sheet's parts are patched in place.
 */

let library: typeof import("idiomorph") | undefined;

/** The library is fetched with a sheet's first templates, and not at start-up. */
export async function loadPatching(): Promise<void> {
  library ??= await fetched(import("idiomorph"));
}

const MARKS = ["name", "data-key", "data-action", "data-item-field", "data-index"];

/** Patching keeps the elements that have ids, so each control and row is given one from what it stands for. */
function identify(part: HTMLElement): void {
  for (const element of part.querySelectorAll(MARKS.map((mark) => `[${mark}]:not([id], [data-kept] *)`).join())) {
    const marks = MARKS.flatMap((mark) => element.getAttribute(mark) ?? []);
    element.id = [element.parentElement?.closest("[id]")?.id, ...marks].join("-");
  }
}

/** Ties each of core's form groups to its label and hint. A problem, by the control's name, takes the hint's place. */
function describe(part: HTMLElement, problems: Record<string, string>): void {
  for (const group of part.querySelectorAll(".form-group")) {
    const control = group.querySelector<HTMLInputElement>("[name]");
    if (!control) continue;
    const hint = group.querySelector(".hint") ?? group.appendChild(document.createElement("p"));
    const problem = problems[control.name];
    Object.assign(hint, { id: `${control.id}-hint`, className: "hint fracas-hint", ariaLive: "polite" });
    group.querySelector("label")?.setAttribute("for", control.id);
    control.setAttribute("aria-describedby", hint.id);
    if (!problem) continue;
    hint.textContent = problem;
    hint.classList.add("problem");
    control.ariaInvalid = "true";
  }
}

/** Finishes a part that has just been rendered. */
export function preparePart(part: HTMLElement, id: string, problems: Record<string, string> = {}): void {
  part.id ||= id;
  identify(part);
  describe(part, problems);
}

/** A `[data-kept]` element is filled by other code. It stays until that value changes and no editor is open in it. */
export function patchPart(shown: HTMLElement, fresh: HTMLElement): void {
  const focused = shown.querySelector<HTMLInputElement>('input:not([type="checkbox"]):focus');
  const before = focused?.value;
  const typing = focused && (before !== focused.defaultValue || focused.validity.badInput);
  const outdated = new Map<Element, Node>();
  const beforeNodeMorphed = (old: Node, next: Node): boolean => {
    if (old.nodeType !== Node.ELEMENT_NODE) return true;
    const [element, replacement] = [old as HTMLElement, next as HTMLElement];
    if (element.dataset.kept === undefined) return !(typing && element === focused);
    if (element.dataset.kept !== replacement.dataset.kept && !openEditor(element)) outdated.set(element, replacement);
    return false;
  };
  void library?.Idiomorph.morph(shown, fresh, { callbacks: { beforeNodeMorphed } });
  for (const [element, replacement] of outdated) element.replaceWith(replacement);
  // Someone who has just tabbed here expects to type over the whole value.
  if (focused && focused.value !== before) focused.select();
}

export function openEditor(root: Element): HTMLInputElement | undefined {
  return [...root.querySelectorAll<HTMLInputElement & { open?: boolean }>("prose-mirror")].find(({ open }) => open);
}
