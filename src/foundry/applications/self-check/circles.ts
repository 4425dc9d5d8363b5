import { areaDocumentName } from "../../compatibility.ts";
import { areaData, areasOn, createArea, deleteAreas } from "../../map/areas.ts";
import { templatePreview } from "../../map/place-circle.ts";
import { expectSoon } from "./expect.ts";
import type { StagedFight } from "./stage.ts";

/* Makes each call to Foundry that a blast's circle leans on. */

const SHAPE = { level: "", centre: { x: 500, y: 500, elevation: 0 }, metres: 4, secret: true };

/** A circle is stored with its flags, found again and deleted. */
export async function tryCircle({ combat: { scene } }: StagedFight): Promise<void> {
  if (!scene) throw new RangeError("The example has no scene.");
  const drawn = { card: "", encounter: "", round: 0, time: 0 };
  await createArea(scene, "Fracas", { ...SHAPE, scene: scene.id ?? "" }, drawn);
  const areas = areasOn(scene);
  await expectSoon(() => areas.map((area) => area.drawn), [drawn]);
  await deleteAreas(
    scene,
    areas.map(({ id }) => id),
  );
  await expectSoon(() => areasOn(scene).length, 0);
}

/** Placing needs a hand on the pointer, so this sees that its methods are there, and draws v13's preview. */
export async function tryPlacing(): Promise<void> {
  const isTemplate = areaDocumentName() === "MeasuredTemplate";
  const methods = isTemplate
    ? ["stage.on", "stage.off", "templates.activate", "templates.preview.addChild", "activeLayer.activate"]
    : ["regions.placeRegion"];
  const isMissing = (path: string): boolean => typeof foundry.utils.getProperty(canvas ?? {}, path) !== "function";
  await expectSoon(() => methods.filter(isMissing), []);
  if (!isTemplate || !canvas?.scene) return;
  const preview = templatePreview(canvas.scene, areaData(canvas.scene, "", SHAPE));
  await preview.draw();
  preview.refresh();
  preview.destroy();
}
