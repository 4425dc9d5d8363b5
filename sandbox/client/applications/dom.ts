import { game } from "./world.ts";

export { escapeHTML } from "../utils.ts";

type Child = Node | string | false | null | undefined;
type Attribute = string | number | boolean | null | undefined | ((event: never) => unknown);

/** Builds an element. Strings become text, never markup; an `on…` attribute is a listener. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, Attribute> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") node.addEventListener(name.slice(2), value as EventListener);
    else if (value === true) node.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) node.setAttribute(name, String(value));
  }
  node.append(...children.filter((child): child is Node | string => Boolean(child)));
  return node;
}

export function icon(classes: string): HTMLElement {
  return element("i", { class: classes, "aria-hidden": "true" });
}

export function button(attributes: Record<string, Attribute>, ...children: Child[]): HTMLButtonElement {
  return element("button", { type: "button", ...attributes }, ...children);
}

export function iconButton(name: string, glyph: string, attributes: Record<string, Attribute> = {}): HTMLButtonElement {
  const common = { class: "icon", "aria-label": name, "data-tooltip-text": name };
  return button({ ...common, ...attributes }, icon(`fa-solid fa-${glyph}`));
}

/** The nearest match at or above an event's target, which may be an SVG node. */
export function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest<HTMLElement>(selector) : null;
}

/** Replaces a container's children, and keeps the keyboard on the control with the same `data-key`. */
export function refill(container: HTMLElement, ...children: Child[]): void {
  const focused = container.querySelector<HTMLElement>(":focus")?.dataset.key;
  container.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  if (focused) container.querySelector<HTMLElement>(`[data-key="${CSS.escape(focused)}"]`)?.focus();
}

/** For places that take a language key or plain words. */
export function label(text: string): string {
  return game.i18n.localize(text);
}
