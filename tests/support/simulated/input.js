// The events that a browser sends for a click, a key and typing, and what it then does by default.
const FOCUSABLE = "button, a[href], input, select, textarea, summary, [tabindex]";

/** Fields that were typed in, with what they held before. */
const typedIn = new WeakMap();

function fire(element, kind, type, details = {}) {
  const Kind = element.ownerDocument.defaultView[kind];
  return element.dispatchEvent(new Kind(type, { bubbles: true, cancelable: true, composed: true, ...details }));
}

function heldKeys(names) {
  const [shiftKey, ctrlKey, altKey] = ["Shift", "Control", "Alt"].map((name) => names.includes(name));
  return { shiftKey, ctrlKey, altKey };
}

function commit(field) {
  const before = typedIn.get(field);
  if (typedIn.delete(field) && before !== field.value) fire(field, "Event", "change");
}

export function blur(element) {
  commit(element);
  element.blur();
}

export function focus(element) {
  const { activeElement } = element.ownerDocument;
  if (activeElement === element) return;
  blur(activeElement);
  element.closest(FOCUSABLE)?.focus();
}

function activate(element, details) {
  const popover = element.ownerDocument.getElementById(element.getAttribute("popovertarget"));
  if (fire(element, "PointerEvent", "click", details)) popover?.toggleAttribute("popover-open");
}

export function click(element, { modifiers = [], button = "left", detail = 1 } = {}) {
  const details = { ...heldKeys(modifiers), button: button === "right" ? 2 : 0, detail };
  fire(element, "PointerEvent", "pointerdown", details);
  if (fire(element, "MouseEvent", "mousedown", details)) focus(element);
  fire(element, "PointerEvent", "pointerup", details);
  fire(element, "MouseEvent", "mouseup", details);
  if (button === "right") fire(element, "PointerEvent", "contextmenu", details);
  else activate(element, details);
}

export function doubleClick(element) {
  for (const detail of [1, 2]) if (element.isConnected && !element.disabled) click(element, { detail });
  fire(element, "MouseEvent", "dblclick", { detail: 2 });
}

export function fill(field, text) {
  focus(field);
  if (!typedIn.has(field)) typedIn.set(field, field.value);
  field.value = text;
  fire(field, "InputEvent", "input");
}

export function choose(select, option) {
  select.value = option.value;
  for (const type of ["input", "change"]) fire(select, "Event", type);
}

function byDefault(element, key, held) {
  const isTick = element.matches("input[type=checkbox], input[type=radio]");
  const isPressed = element.matches("button, summary") || (key === "Space" ? isTick : element.matches("a[href]"));
  if (isPressed) return activate(element, held);
  if (key !== "Enter" || element.localName !== "input") return;
  commit(element);
  element.form?.querySelector("button:not([type]), [type=submit]")?.click();
}

/** Takes a key with what is held, such as "Shift+Enter". Where the focus goes next is for a real browser to say. */
export function pressKey(element, keys) {
  const names = keys.split("+");
  const [key, held] = [names.at(-1), heldKeys(names)];
  if (!/^(Enter|Space|Escape|[a-z0-9])$/i.test(key)) throw new Error(`Pressing ${key} needs a real browser.`);
  const code = key.length > 1 ? key : `${/\d/.test(key) ? "Digit" : "Key"}${key.toUpperCase()}`;
  const details = { ...held, code, key: key === "Space" ? " " : key };
  const isWanted = fire(element, "KeyboardEvent", "keydown", details);
  if (isWanted && (key === "Enter" || key === "Space")) byDefault(element, key, held);
  fire(element, "KeyboardEvent", "keyup", details);
}
