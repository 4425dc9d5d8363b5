import { recordOf } from "../../cards.ts";
import { CARD_ACTIONS } from "./card-actions.ts";

/** What this client has done to a card. Foundry replaces a message's whole element at each change, so it is kept here. */
interface Handling {
  /** By `data-keep`: whether the user left a fold open or a box ticked. */
  kept: Map<string, boolean>;
  /** Every drawing of the card: in the log, the tray, a pop-up or a window of its own. */
  copies: WeakRef<HTMLElement>[];
  /** A request is in flight, so every copy is disabled. */
  waiting: boolean;
}

const handlings = new WeakMap<object, Handling>();
/** Where the keyboard was last used. Its focus follows that card when it is drawn again. */
let keyboardAt: Handling | null = null;

function handlingOf(message: object): Handling {
  const handling: Handling = handlings.get(message) ?? { kept: new Map(), copies: [], waiting: false };
  handlings.set(message, handling);
  return handling;
}

const keptIn = (root: HTMLElement) => root.querySelectorAll<HTMLDetailsElement | HTMLInputElement>("[data-keep]");

/** Puts one copy as the user has left the card. */
function restore(root: HTMLElement, { kept, waiting }: Handling): void {
  root.ariaBusy = String(waiting);
  for (const button of root.querySelectorAll<HTMLButtonElement>("button[data-action]")) button.disabled = waiting;
  for (const element of keptIn(root)) {
    const state = kept.get(element.dataset.keep ?? "");
    if (state !== undefined) Object.assign(element, { ["open" in element ? "open" : "checked"]: state });
  }
}

function restoreAll(handling: Handling): void {
  for (const root of handling.copies.flatMap((copy) => copy.deref() ?? [])) restore(root, handling);
}

/** Draws what a fold has left until it is opened, and calls `afterEach` whenever it has added something. */
type Filler = (fold: HTMLElement, afterEach: () => void) => void;

/** The card listens for all that is in it, since a fold's rows can come later. */
function keepChoices(root: HTMLElement, handling: Handling, fill: Filler): void {
  const keep = ({ target }: Event): void => {
    const element = target as HTMLDetailsElement | HTMLInputElement;
    const [key, state] = [element.dataset.keep, "open" in element ? element.open : element.checked];
    if (key === undefined) return;
    if (handling.kept.get(key) !== state) {
      handling.kept.set(key, state);
      restoreAll(handling);
    }
    // A copy that has been replaced is not worth filling. The newest may not be in the page yet.
    if (state && (root.isConnected || handling.copies.at(-1)?.deref() === root))
      fill(element, () => restore(root, handling));
  };
  for (const type of ["toggle", "change"]) root.addEventListener(type, keep, { capture: true });
}

/** Whether the user has left one of a card's folds open. */
export function isLeftOpen(message: object, fold: string): boolean {
  return handlingOf(message).kept.get(fold) ?? false;
}

async function act(message: ChatMessage.Implementation, handling: Handling, event: MouseEvent): Promise<void> {
  const control = (event.target as Element).closest<HTMLElement | SVGElement>("[data-action]");
  const action = control && CARD_ACTIONS[control.dataset.action ?? ""];
  const card = recordOf(message);
  if (!action || !card) return;
  event.stopPropagation();
  // The second click of a double click could land on whatever the first one brought up.
  if (handling.waiting || event.detail > 1) return;
  keyboardAt = event.detail === 0 ? handling : null;
  handling.waiting = true;
  restoreAll(handling);
  try {
    const part = Number(control.closest<HTMLElement>("[data-part]")?.dataset.part ?? 0);
    await action({ message, id: message.id ?? "", card, part, control, shiftKey: event.shiftKey });
  } finally {
    handling.waiting = false;
    restoreAll(handling);
    if (keyboardAt === handling && control.isConnected) control.focus();
  }
}

/** If the keyboard was last used in a card, gives the focus that a redraw has dropped to this element. */
export function followKeyboard(owner: object, element: HTMLElement): void {
  if (keyboardAt !== handlings.get(owner)) return;
  setTimeout(() => {
    const { activeElement, body } = element.ownerDocument;
    if (activeElement === body) element.focus({ preventScroll: true });
  });
}

/**
 * Makes one drawing of a card work, and keeps it in step with the others. Controls that act through a message, but are
 * not of its own card, name another `owner`.
 */
export function activate(
  message: ChatMessage.Implementation,
  root: HTMLElement,
  fill: Filler,
  owner: object = message,
): void {
  const handling = handlingOf(owner);
  handling.copies = [...handling.copies.filter((copy) => copy.deref()), new WeakRef(root)];
  restore(root, handling);
  keepChoices(root, handling, fill);
  root.addEventListener("click", (event) => void act(message, handling, event));
  root.addEventListener("keyup", () => (keyboardAt = handling));
  root.addEventListener("focusout", ({ relatedTarget }) => {
    if (keyboardAt === handling && relatedTarget && !root.contains(relatedTarget as Node)) keyboardAt = null;
  });
  followKeyboard(owner, root);
}
