import { closest, element, label } from "../dom.ts";
import { cleanHTML } from "./clean-html.ts";

const SOURCES = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
const DELAY_MS = 500;

/** `game.tooltip`. It answers to the pointer only, so a tooltip is no label for a keyboard user. */
export class TooltipManager {
  readonly tooltip = element("div", { id: "tooltip", role: "tooltip", popover: "manual" });
  element: HTMLElement | null = null;
  #timer = 0;

  activateEventListeners(): void {
    document.body.append(this.tooltip);
    document.addEventListener("pointerover", (event) => {
      const source = closest(event, SOURCES);
      if (source && source === this.element) return;
      this.deactivate();
      if (source) this.#timer = window.setTimeout(() => this.activate(source), DELAY_MS);
    });
    document.addEventListener("pointerdown", () => this.deactivate());
  }

  activate(source: HTMLElement, { text, html }: { text?: string; html?: string } = {}): void {
    if (!source.isConnected) return;
    const { tooltip, tooltipText, tooltipHtml } = source.dataset;
    const markup = html ?? (text === undefined ? tooltipHtml : undefined);
    const plain = text ?? tooltipText ?? (tooltip ? undefined : (source.ariaLabel ?? ""));
    if (markup || plain === undefined) this.tooltip.innerHTML = cleanHTML(markup || label(tooltip ?? ""));
    else this.tooltip.textContent = plain;
    if (!this.tooltip.hasChildNodes()) return;
    this.element = source;
    this.tooltip.className = source.closest<HTMLElement>("[data-tooltip-class]")?.dataset.tooltipClass ?? "";
    this.tooltip.showPopover();
    placeBeside(this.tooltip, source);
  }

  deactivate(): void {
    clearTimeout(this.#timer);
    if (this.element) this.tooltip.hidePopover();
    this.element = null;
  }
}

/** Puts a floating box below its subject, or above when there is no room. */
export function placeBeside(box: HTMLElement, subject: Element): void {
  const { left, width, top, bottom } = subject.getBoundingClientRect();
  const fitsBelow = bottom + box.offsetHeight + 6 < innerHeight;
  box.style.left = `${Math.max(4, Math.min(left + (width - box.offsetWidth) / 2, innerWidth - box.offsetWidth - 4))}px`;
  box.style.top = `${fitsBelow ? bottom + 6 : Math.max(4, top - box.offsetHeight - 6)}px`;
}
