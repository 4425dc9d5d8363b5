import { CONFIG, type Data, Hooks } from "../../applications/world.ts";
import type { MeasuredTemplateDocument, RegionDocument } from "../../documents/scene-objects.ts";
import { documentClass } from "../../documents/registry.ts";
import type { Point } from "../../grid.ts";

interface StageEvent {
  button: number;
  getLocalPosition(): Point;
  stopPropagation(): void;
}

type Listener = (event: StageEvent) => unknown;

/** The circles that follow this user's pointer, and are not stored. */
export const previews = new Set<MeasuredTemplateDocument | RegionDocument>();

const redraw = () => Hooks.callAll("sandboxPreview");
const listeners = new Map<string, Set<Listener>>();

/** `canvas.stage`: the pointer's events, in the scene's pixels. */
export const stage = {
  on: (name: string, listener: Listener): void =>
    void listeners.set(name, (listeners.get(name) ?? new Set()).add(listener)),
  off: (name: string, listener: Listener): void => void listeners.get(name)?.delete(listener),
};

/** As in PIXI, a mouse fires an event of its own after each pointer event. Says whether anyone was listening. */
export function tellStage(kind: "move" | "down", button: number, point: Point): boolean {
  const names = [`pointer${kind}`, kind === "down" && button === 2 ? "rightdown" : `mouse${kind}`];
  const told = names.flatMap((name) => [...(listeners.get(name) ?? [])]);
  const event = { button, getLocalPosition: () => ({ ...point }), stopPropagation() {} };
  for (const listener of told) listener(Object.assign(event, { data: event }));
  return told.length > 0;
}

/** v13's template on the canvas, as far as a system's own preview needs it. */
export class MeasuredTemplate {
  constructor(readonly document: MeasuredTemplateDocument) {}

  async draw(): Promise<this> {
    return this.refresh();
  }

  refresh(): this {
    redraw();
    return this;
  }

  destroy(): void {
    previews.delete(this.document);
    redraw();
  }
}

/** v13's `canvas.templates`. */
export const templateLayer = {
  preview: { addChild: (template: MeasuredTemplate): void => void previews.add(template.document) },
};

interface PlaceOptions {
  create?: boolean;
  onMove?(event: { position: Point; document: RegionDocument; snap: boolean }): unknown;
  onChange?(event: { document: RegionDocument }): unknown;
}

let cancel: (() => void) | null = null;

/** The Escape key. Says whether something was being placed. */
export function cancelPlacing(): boolean {
  const placing = cancel;
  placing?.();
  return placing !== null;
}

/** v14's `canvas.regions.placeRegion`, for one circle. A click places it; a right click or Escape gives null. */
export async function placeRegion(parent: unknown, data: Data, options: PlaceOptions = {}): Promise<unknown> {
  cancelPlacing();
  const document = new (documentClass("Region"))(data, { parent } as Data) as RegionDocument;
  const follow: Listener = (event) => {
    const position = event.getLocalPosition();
    if (options.onMove?.({ position, document, snap: false }) !== false)
      document.updateSource({ shapes: [{ ...document.shapes[0], ...position }] });
    options.onChange?.({ document });
    redraw();
  };
  const placed = await new Promise<boolean>((resolve) => {
    const finish = (confirmed: boolean) => {
      stage.off("pointermove", follow);
      stage.off("pointerdown", press);
      previews.delete(document);
      cancel = null;
      redraw();
      resolve(confirmed);
    };
    const press: Listener = (event) => {
      follow(event);
      finish(event.button === 0);
    };
    cancel = () => finish(false);
    stage.on("pointermove", follow);
    stage.on("pointerdown", press);
    previews.add(document);
  });
  if (!placed) return null;
  return options.create === false ? document : CONFIG.Region.documentClass.create(document.toObject(), { parent });
}
