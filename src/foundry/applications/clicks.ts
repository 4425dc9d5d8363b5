/** A macro may start a little after the click that ran it. */
const CLICK_LASTS_MILLISECONDS = 250;

let repeatedAt = -Infinity;
let keyedAt = -Infinity;

/** Listens to every click, since a hotbar macro is not given the one that ran it. */
export function registerClickWatch(): void {
  const note = ({ detail }: MouseEvent): void => {
    repeatedAt = detail > 1 ? performance.now() : -Infinity;
    keyedAt = detail === 0 ? performance.now() : -Infinity;
  };
  document.addEventListener("click", note, { capture: true });
}

/** Whether the code now running was started by the second click of a double click. */
export function isRepeatedClick(): boolean {
  return performance.now() - repeatedAt < CLICK_LASTS_MILLISECONDS;
}

/** Whether the code now running was started by pressing a button from the keyboard. */
export function isKeyedClick(): boolean {
  return performance.now() - keyedAt < CLICK_LASTS_MILLISECONDS;
}

/** An action's handler. It ignores the second click of a double click. */
export function once<Window>(
  act: (window: Window, target: HTMLElement, event: MouseEvent) => unknown,
): (this: Window, event: MouseEvent, target: HTMLElement) => unknown {
  return function (event, target) {
    return event.detail > 1 ? undefined : act(this, target, event);
  };
}
