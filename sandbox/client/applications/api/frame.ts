import { element, icon, iconButton, label } from "../dom.ts";
import { openMenu } from "../ux/context-menu.ts";
import type { ApplicationV2 } from "./application.ts";
import type { Position } from "./options.ts";

export interface WindowParts {
  header?: HTMLElement;
  title?: HTMLElement;
  icon?: HTMLElement;
  controls?: HTMLButtonElement;
  close?: HTMLButtonElement;
  content?: HTMLElement;
  resize?: HTMLElement;
}

/** Fills a framed application's element with its header, content area and resize handle. */
export function buildFrame(app: ApplicationV2, frame: HTMLElement): WindowParts {
  const options = app.options.window;
  const title = element("h1", { class: "window-title", id: `${app.id}-window-title` });
  const glyph = icon("window-icon");
  const controls = iconButton("Window controls", "ellipsis-vertical", { "data-action": "toggleControls" });
  const close = iconButton("Close window", "xmark", { "data-action": "close" });
  for (const control of [controls, close]) control.classList.add("header-control");
  const header = element("div", { class: "window-header" }, glyph, title, controls, close);
  const content = document.createElement(options.contentTag);
  content.classList.add("window-content", ...options.contentClasses);
  const resize = options.resizable ? element("div", { class: "window-resize-handle" }) : undefined;
  frame.append(header, content, ...(resize ? [resize] : []));
  frame.setAttribute("aria-labelledby", title.id);
  if (!frame.matches("form, dialog")) frame.setAttribute("role", "dialog");

  onDrag(header, frame, (box, x, y) => app.setPosition({ left: box.left + x, top: box.top + y }));
  if (resize) onDrag(resize, frame, (box, x, y) => app.setPosition({ width: box.width + x, height: box.height + y }));
  return { header, title, icon: glyph, controls, close, content, resize };
}

function onDrag(handle: HTMLElement, frame: HTMLElement, move: (start: DOMRect, x: number, y: number) => void): void {
  handle.addEventListener("pointerdown", (down) => {
    if (down.button !== 0 || (down.target as Element).closest("button, input, a, label")) return;
    const start = frame.getBoundingClientRect();
    handle.setPointerCapture(down.pointerId);
    handle.onpointermove = (event) => move(start, event.clientX - down.clientX, event.clientY - down.clientY);
    handle.onpointerup = () => (handle.onpointermove = null);
  });
}

export function openHeaderControls(app: ApplicationV2, anchor: HTMLElement): void {
  const items = [...app._headerControlButtons()].map((control) => ({
    label: label(control.label),
    icon: control.icon,
    choose: (event: MouseEvent) =>
      control.onClick
        ? control.onClick(event)
        : app._dispatchAction(event, element("button", { "data-action": control.action })),
  }));
  const box = anchor.getBoundingClientRect();
  openMenu(items, box.left, box.bottom);
}

const clamp = (value: number, max: number) => Math.max(0, Math.min(value, max));

/** Sizes a window and keeps it on screen. A new one sits low, so that it leaves the top of the board in view. */
export function fitPosition(frame: HTMLElement, position: Position): Position {
  const { width = "auto", height = "auto" } = position;
  frame.style.width = width === "auto" ? "" : `${width}px`;
  frame.style.height = height === "auto" ? "" : `${height}px`;
  const spareWidth = innerWidth - frame.offsetWidth;
  const spareHeight = innerHeight - frame.offsetHeight;
  const left = clamp(position.left ?? spareWidth / 2, spareWidth);
  const top = clamp(position.top ?? Math.max(spareHeight / 2, Math.min(spareHeight - 4, 230)), spareHeight);
  return { ...position, width, height, left, top };
}
