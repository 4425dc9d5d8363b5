import type { Circle, Drawn } from "../../play/blast/circles.ts";
import { metresPerUnit, toPixels } from "../../play/map/units.ts";
import { areaDocumentName } from "../compatibility.ts";
import { SYSTEM_ID } from "../settings.ts";
import { gridOf } from "./scene-map.ts";

/* A circle as a document: v13's MeasuredTemplate, or v14's Region. */

type Scene = Scene.Implementation;

interface Area {
  id: string;
  flags: Record<string, { blast?: Drawn; circle?: string } | undefined>;
}

/** The part of a scene that holds them, under either name. */
interface Areas {
  getEmbeddedCollection(name: string): Iterable<Area>;
  createEmbeddedDocuments(name: string, data: object[]): Promise<unknown>;
  deleteEmbeddedDocuments(name: string, ids: string[]): Promise<unknown>;
}

/** It lies on the map, and so takes no colour from the theme. */
const COLOUR = "#e8590c";

export function areaData(scene: Scene, name: string, { centre, metres, level, secret }: Omit<Circle, "scene">): object {
  const grid = gridOf(scene);
  const [x, y] = [Math.round(centre.x), Math.round(centre.y)];
  if (areaDocumentName() === "MeasuredTemplate") {
    const distance = metres / metresPerUnit(grid);
    return { t: "circle", x, y, elevation: centre.elevation, distance, fillColor: COLOUR, hidden: secret };
  }
  const { ALWAYS, GAMEMASTER } = CONST.REGION_VISIBILITY;
  return {
    name,
    color: COLOUR,
    shapes: [{ type: "circle", x, y, radius: toPixels(grid, metres) }],
    levels: level ? [level] : [],
    visibility: secret ? GAMEMASTER : ALWAYS,
  };
}

/** The circles that Fracas has drawn on a scene. `circle` tells whether one still shows what its card says. */
export function areasOn(scene: Scene): { id: string; drawn: Drawn; circle: string }[] {
  return [...(scene as unknown as Areas).getEmbeddedCollection(areaDocumentName())].flatMap(({ id, flags }) => {
    const { blast, circle = "" } = flags[SYSTEM_ID] ?? {};
    return blast ? { id, drawn: blast, circle } : [];
  });
}

export async function createArea(scene: Scene, name: string, circle: Circle, drawn: Drawn): Promise<void> {
  const flags = { [SYSTEM_ID]: { blast: drawn, circle: JSON.stringify(circle) } };
  const data = { ...areaData(scene, name, circle), flags };
  await (scene as unknown as Areas).createEmbeddedDocuments(areaDocumentName(), [data]);
}

export async function deleteAreas(scene: Scene, ids: string[]): Promise<void> {
  if (ids.length > 0) await (scene as unknown as Areas).deleteEmbeddedDocuments(areaDocumentName(), ids);
}
