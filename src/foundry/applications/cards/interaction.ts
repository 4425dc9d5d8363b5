import { recordOf } from "../../cards.ts";
import { CARD_ACTIONS } from "./card-actions.ts";

/** What this seat has done to a card. Foundry replaces a message's whole element at each change, so it is kept here. */
interface Handling {
  /** By `data-keep`: whether the user left a fold open or a box ticked. */
  kept: Map<string, boolean>;
  /** While a request is in flight, every drawing of the card that has been disabled for it. */
  waiting: HTMLElement[] | null;
  /** The keyboard was last used here, so its focus follows the card. */
  keyboard: boolean;
}

const handlings = new WeakMap<object, Handling>();

function handlingOf(message: object): Handling {
  const handling = handlings.get(message) ?? { kept: new Map<string, boolean>(), waiting: null, keyboard: false };
  handlings.set(message, handling);
  return handling;
}

function setBusy(root: HTMLElement, busy: boolean): void {
  root.ariaBusy = String(busy);
  for (const button of root.querySelectorAll("button")) button.disabled = busy;
}

function keepChoices(root: HTMLElement, { kept }: Handling): void {
  for (const element of root.querySelectorAll<HTMLDetailsElement | HTMLInputElement>("[data-keep]")) {
    const key = element.dataset.keep ?? "";
    const [attribute, event] = "open" in element ? ["open", "toggle"] : ["checked", "change"];
    if (kept.has(key)) element.toggleAttribute(attribute, kept.get(key));
    element.addEventListener(event, () => kept.set(key, "open" in element ? element.open : element.checked));
  }
}

async function act(message: ChatMessage.Implementation, root: HTMLElement, event: MouseEvent): Promise<void> {
  const control = (event.target as Element).closest<HTMLElement | SVGElement>("[data-action]");
  const action = control && CARD_ACTIONS[control.dataset.action ?? ""];
  const [card, handling] = [recordOf(message), handlingOf(message)];
  if (!action || !card) return;
  event.stopPropagation();
  // The second click of a double click could land on whatever the first one brought up.
  if (handling.waiting || event.detail > 1) return;
  handling.keyboard = event.detail === 0;
  handling.waiting = [root];
  setBusy(root, true);
  try {
    const part = Number(control.closest<HTMLElement>("[data-part]")?.dataset.part ?? 0);
    await action({ message, id: message.id ?? "", card, part, control });
  } finally {
    for (const drawn of handling.waiting) setBusy(drawn, false);
    handling.waiting = null;
    if (handling.keyboard && control.isConnected) control.focus();
  }
}

/** Makes one drawing of a card work, and puts it as the user left the last one. */
export function activate(message: ChatMessage.Implementation, root: HTMLElement): void {
  const handling = handlingOf(message);
  keepChoices(root, handling);
  if (handling.waiting) {
    handling.waiting.push(root);
    setBusy(root, true);
  }
  root.addEventListener("click", (event) => void act(message, root, event));
  root.addEventListener("keyup", () => (handling.keyboard = true));
  root.addEventListener("focusout", ({ relatedTarget }) => {
    if (relatedTarget && !root.contains(relatedTarget as Node)) handling.keyboard = false;
  });
  if (!handling.keyboard) return;
  setTimeout(() => {
    const { activeElement, body } = root.ownerDocument;
    if (activeElement === body) root.focus({ preventScroll: true });
  });
}
