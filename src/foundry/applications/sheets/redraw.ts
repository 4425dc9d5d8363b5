/*
 * Foundry replaces a sheet's elements at each render, which loses typed text, an open editor and a click in progress.
 * Other seats change a fighter all the time, so a sheet is brought up to date in place.
 */

function isElement(node: Node): node is Element {
  return node.nodeType === Node.ELEMENT_NODE;
}

/** Two nodes with the same identity are the same part of the sheet. */
function identity(node: Node): string {
  if (!isElement(node)) return node.nodeName;
  const marks = ["name", "data-key", "data-item-id", "data-action"].map((name) => node.getAttribute(name));
  return [node.nodeName, node.classList[0], ...marks].join();
}

function copyAttributes(shown: Element, fresh: Element): void {
  for (const { name } of [...shown.attributes]) if (!fresh.hasAttribute(name)) shown.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
  }
}

function redrawInput(shown: HTMLInputElement, fresh: HTMLInputElement): void {
  const focused = shown.ownerDocument.activeElement === shown;
  const before = shown.value;
  if (focused && (before !== shown.defaultValue || shown.validity.badInput)) return;
  copyAttributes(shown, fresh);
  shown.checked = fresh.checked;
  if (shown.value !== fresh.value) shown.value = fresh.value;
  // Someone who has just tabbed here expects to type over the whole value.
  if (focused && before !== fresh.value) shown.select();
}

/** A `[data-kept]` element is filled by other code. It stays until that value changes and no editor is open. */
function redrawNode(shown: ChildNode, fresh: ChildNode): void {
  if (!isElement(shown) || !isElement(fresh)) {
    if (shown.nodeValue !== fresh.nodeValue) shown.nodeValue = fresh.nodeValue;
  } else if (fresh.hasAttribute("data-kept")) {
    const same = shown.getAttribute("data-kept") === fresh.getAttribute("data-kept");
    const editor = shown.querySelector<HTMLElement & { open: boolean }>("prose-mirror");
    if (!same && !editor?.open) shown.replaceWith(fresh);
  } else if (shown.nodeName === "INPUT") {
    redrawInput(shown as HTMLInputElement, fresh as HTMLInputElement);
  } else {
    const { value } = fresh as HTMLSelectElement;
    copyAttributes(shown, fresh);
    redraw(shown, fresh);
    if (shown.nodeName === "SELECT") (shown as HTMLSelectElement).value = value;
  }
}

/** The next node that stands for `fresh`. The search never passes the focus, since what it passes is removed. */
function counterpart(from: ChildNode | null, fresh: ChildNode): ChildNode | null {
  const wanted = identity(fresh);
  for (let node = from; node; node = node.nextSibling) {
    if (identity(node) === wanted) return node;
    if (!isElement(fresh) || node.contains(node.ownerDocument?.activeElement ?? null)) break;
  }
  return null;
}

/** Makes the children of `shown` like those of `fresh`, keeping every element that is in both. */
export function redraw(shown: Element, fresh: Element): void {
  let next = shown.firstChild;
  const removeUpTo = (end: ChildNode | null): void => {
    while (next && next !== end) {
      const gone = next;
      next = gone.nextSibling;
      gone.remove();
    }
  };
  for (const child of [...fresh.childNodes]) {
    const match = counterpart(next, child);
    if (!match) {
      shown.insertBefore(child, next);
      continue;
    }
    removeUpTo(match);
    next = match.nextSibling;
    redrawNode(match, child);
  }
  removeUpTo(null);
}
