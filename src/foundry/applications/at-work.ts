/* A click that sends a request shows at once that it was heard, since the answer is several round trips away. */

const CONTROLS = "button, a, [data-action]";
const MARKS = ["data-fracas-at-work", "aria-busy", "aria-disabled"];

/** The control whose click is being handled now. */
let clicked: Element | null = null;

export function registerAtWork(): void {
  const note = (event: Event): void => {
    clicked = event.target instanceof Element ? event.target.closest(CONTROLS) : null;
    // Someone who tires of waiting clicks again, too late for a double click.
    if (clicked?.hasAttribute("data-fracas-at-work")) {
      event.preventDefault();
      event.stopPropagation();
    }
    setTimeout(() => (clicked = null));
  };
  document.addEventListener("click", note, { capture: true });
}

/** Marks the control whose click began some work, on a card, a sheet or anywhere else. It is deaf until that work ends. */
export async function showAtWork<Value>(work: () => Promise<Value>): Promise<Value> {
  const control = clicked?.hasAttribute("data-fracas-at-work") ? null : clicked;
  for (const mark of MARKS) control?.setAttribute(mark, "true");
  try {
    return await work();
  } finally {
    for (const mark of MARKS) control?.removeAttribute(mark);
  }
}
