// What happy-dom's elements lack. With no styles or layout, an element is visible unless its markup says otherwise.
import { HTMLElement } from "happy-dom";

/** What a browser's own styles hide, and the few classes by which Foundry's do. */
function isUndisplayed(element) {
  const { localName, classList, parentElement } = element;
  if (element.hasAttribute("hidden") || classList.contains("hidden") || element.style.display === "none") return true;
  if (element.hasAttribute("popover")) return !element.hasAttribute("popover-open");
  if (localName === "dialog") return !element.open;
  if (localName === "input") return element.type === "hidden";
  if (parentElement?.localName === "details") return !parentElement.open && localName !== "summary";
  const isWindowTab = classList.contains("tab") && element.dataset.tab && !classList.contains("sidebar-tab");
  if (isWindowTab) return !classList.contains("active");
  return classList.contains("window-content") && Boolean(parentElement?.classList.contains("minimized"));
}

export const isVisible = (element) => element.isConnected && isShown(element);
const isShown = (element) => !element || (!isUndisplayed(element) && isShown(element.parentElement));

export function computedStyle(element, pseudo) {
  const display = pseudo || isUndisplayed(element) ? "none" : "block";
  return { display, visibility: "visible", content: "none", getPropertyValue: () => "" };
}

function setPopover(element, isOpen) {
  element.toggleAttribute("popover-open", isOpen);
}

Object.assign(HTMLElement.prototype, {
  checkVisibility() {
    return isVisible(this);
  },
  getBoundingClientRect() {
    const size = Number(isVisible(this));
    return { x: 0, y: 0, top: 0, left: 0, right: size, bottom: size, width: size, height: size };
  },
  showPopover() {
    setPopover(this, true);
  },
  hidePopover() {
    setPopover(this, false);
  },
});

for (const name of ["Busy", "Invalid", "Label", "Pressed"]) {
  const attribute = `aria-${name.toLowerCase()}`;
  Object.defineProperty(HTMLElement.prototype, `aria${name}`, {
    configurable: true,
    get() {
      return this.getAttribute(attribute);
    },
    set(value) {
      if (value === null) this.removeAttribute(attribute);
      else this.setAttribute(attribute, value);
    },
  });
}
