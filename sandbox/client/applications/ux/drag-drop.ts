import type { Data } from "../world.ts";

interface DragDropConfig {
  dragSelector?: string | null;
  dropSelector?: string | null;
  permissions?: Record<string, ((selector: string | null) => boolean) | undefined>;
  callbacks?: Record<string, ((event: DragEvent) => unknown) | undefined>;
}

export function writeDragData(event: DragEvent, data: Data): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/** Binds through the `ondrop` family of properties, so binding an element again replaces the earlier handlers. */
export class DragDrop {
  static get implementation(): typeof DragDrop {
    return DragDrop;
  }

  readonly #config: DragDropConfig;

  constructor(config: DragDropConfig = {}) {
    this.#config = config;
  }

  can(action: string, selector: string | null): boolean {
    return this.#config.permissions?.[action]?.(selector) ?? true;
  }

  callback(event: DragEvent, action: string): unknown {
    return this.#config.callbacks?.[action]?.(event);
  }

  bind(root: HTMLElement): this {
    const { dragSelector = null, dropSelector = null } = this.#config;
    const canDrag = this.can("dragstart", dragSelector);
    const start = (event: DragEvent) => {
      this.callback(event, "dragstart");
      if (event.dataTransfer?.items.length) event.stopPropagation();
    };
    for (const source of dragSelector ? root.querySelectorAll<HTMLElement>(dragSelector) : []) {
      source.draggable = canDrag;
      source.ondragstart = canDrag ? start : null;
      source.ondragend = canDrag ? (event) => void this.callback(event, "dragend") : null;
    }
    const canDrop = this.can("drop", dropSelector);
    const targets =
      !dropSelector || root.matches(dropSelector) ? [root] : root.querySelectorAll<HTMLElement>(dropSelector);
    for (const target of targets) {
      for (const action of ["dragover", "dragenter", "dragleave", "drop"] as const) {
        const handle = (event: DragEvent) => {
          event.preventDefault();
          this.callback(event, action);
        };
        target[`on${action}`] = canDrop ? handle : null;
      }
    }
    return this;
  }
}
