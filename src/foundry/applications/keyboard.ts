/** The element of ours that Tab last brought the focus to, until the focus or another key moves on. */
let reached: HTMLElement | null = null;

function ownElement({ target }: Event): HTMLElement | null {
  return target instanceof HTMLElement && target.closest(".fracas") ? target : null;
}

function hideTooltip(): void {
  if (reached && game.tooltip.element === reached) game.tooltip.deactivate();
}

/** Outside a form, Foundry takes Tab to cycle tokens and Space to pause, unless the element claims the keyboard. */
function onKeyDown(event: KeyboardEvent): void {
  const element = ownElement(event);
  element?.toggleAttribute("data-keyboard-focus", event.key === "Tab" || (event.key === " " && element === reached));
  if (event.key !== "Shift") hideTooltip();
}

/** Foundry's tooltips answer only to the pointer. */
function onKeyUp(event: KeyboardEvent): void {
  if (event.key !== "Tab") return;
  reached = ownElement(event);
  const text = reached?.dataset.tooltipText;
  if (reached && text) game.tooltip.activate(reached, { text });
}

/** Lets Tab walk through everything that Fracas draws, and show each tooltip on the way. */
export function registerKeyboard(): void {
  document.addEventListener("keydown", onKeyDown, { capture: true });
  document.addEventListener("keyup", onKeyUp);
  document.addEventListener("focusout", () => {
    hideTooltip();
    reached = null;
  });
}
