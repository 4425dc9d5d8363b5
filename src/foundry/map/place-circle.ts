import type { Point } from "../../play/map/scene.ts";
import { areaDocumentName } from "../compatibility.ts";

/* Lets the user move a circle over the viewed scene, and click. Nothing is stored. */

interface RegionLayer {
  placeRegion(data: object, options: { create: false }): Promise<{ shapes: Point[] } | null | undefined>;
}

type Preview = foundry.canvas.placeables.MeasuredTemplate.Implementation;
type Listener = (event: PIXI.FederatedPointerEvent) => void;

let cancel: (() => void) | null = null;

async function placeRegion(data: object): Promise<Point | null> {
  const region = await (canvas?.regions as unknown as RegionLayer).placeRegion(data, { create: false });
  const [circle] = region?.shapes ?? [];
  return circle ? { x: circle.x, y: circle.y } : null;
}

/** A template on the canvas whose document is never saved. */
export function templatePreview(scene: Scene.Implementation, data: object): Preview {
  const { documentClass, objectClass } = CONFIG.MeasuredTemplate;
  const document = new documentClass(data as MeasuredTemplateDocument.CreateData, { parent: scene as never });
  return new objectClass(document as MeasuredTemplateDocument.Implementation);
}

/** v13 leaves placing to the system. Its template layer is made the active one, so that a token cannot take the click. */
async function placeTemplate(data: object): Promise<Point | null> {
  cancel?.();
  const { stage, templates, scene } = canvas ?? {};
  if (!stage || !templates || !scene) return null;
  const activeLayer = canvas?.activeLayer as foundry.canvas.layers.InteractionLayer | null | undefined;
  const preview = templatePreview(scene, data);
  templates.activate();
  templates.preview?.addChild(preview);
  await preview.draw();

  return new Promise((resolve) => {
    const pointOf = (event: PIXI.FederatedPointerEvent): Point => {
      const { x, y } = event.getLocalPosition(stage);
      return { x: Math.round(x), y: Math.round(y) };
    };
    const follow: Listener = (event) => {
      preview.document.updateSource(pointOf(event));
      preview.refresh();
    };
    const press: Listener = (event) => finish(event.button === 0 ? pointOf(event) : null);
    // Core's own Escape would close every window.
    const escape = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      finish(null);
    };
    const tearDown = Hooks.on("canvasTearDown", () => finish(null));
    function finish(point: Point | null): void {
      stage?.off("pointermove", follow);
      stage?.off("pointerdown", press);
      window.removeEventListener("keydown", escape, { capture: true });
      Hooks.off("canvasTearDown", tearDown);
      cancel = null;
      preview.destroy();
      activeLayer?.activate();
      resolve(point);
    }
    cancel = () => finish(null);
    stage.on("pointermove", follow);
    stage.on("pointerdown", press);
    window.addEventListener("keydown", escape, { capture: true });
  });
}

/** `data` is from `areaData`. Null if the user cancels, with Escape or a right click. */
export function placeCircle(data: object): Promise<Point | null> {
  return areaDocumentName() === "Region" ? placeRegion(data) : placeTemplate(data);
}
