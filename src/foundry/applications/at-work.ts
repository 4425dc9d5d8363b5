/* A click that sends a request shows at once that it was heard, since the answer is several round trips away. */

const CONTROLS = "button, a, [data-action]";

/** The control whose click is being handled now. */
let clicked: Element | null = null;

export function registerAtWork(): void {
  const note = ({ target }: Event): void => {
    clicked = target instanceof Element ? target.closest(CONTROLS) : null;
    setTimeout(() => (clicked = null));
  };
  document.addEventListener("click", note, { capture: true });
}

/** Marks the control whose click began some work, on a card, a sheet or anywhere else, until that work ends. */
export async function showAtWork<Value>(work: () => Promise<Value>): Promise<Value> {
  const control = clicked?.hasAttribute("data-fracas-at-work") ? null : clicked;
  control?.setAttribute("aria-busy", "true");
  control?.setAttribute("data-fracas-at-work", "");
  try {
    return await work();
  } finally {
    control?.removeAttribute("aria-busy");
    control?.removeAttribute("data-fracas-at-work");
  }
}
