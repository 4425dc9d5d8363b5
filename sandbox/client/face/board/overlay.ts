import { button, element, icon } from "../../applications/dom.ts";
import { CONST, game } from "../../applications/world.ts";
import type { MeasuredTemplateDocument, RegionDocument, WallDocument } from "../../documents/scene-objects.ts";
import type { Scene } from "../../documents/scene.ts";
import type { Grid, Point } from "../../grid.ts";
import { previews } from "./placing.ts";

export interface Segment {
  from: Point;
  to: Point;
  colour: number;
}

/** How much of a hex grid is drawn, in hexes each way. */
const HEXES = 24;

function shape(tag: string, attributes: Record<string, string | number>): SVGElement {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  return node;
}

function hexes(grid: Grid, corner: Point): SVGElement {
  const { i, j } = grid.getOffset(corner);
  const outlines = Array.from({ length: HEXES * HEXES }, (_, at) => {
    const { x, y } = grid.getCenterPoint({ i: i + Math.floor(at / HEXES), j: j + (at % HEXES) });
    const angles = [0, 1, 2, 3].map((side) => ((side + (grid.columns ? 0 : 0.5)) * Math.PI) / 3);
    const radius = grid.size / Math.sqrt(3);
    return `M${angles.map((angle) => `${x + radius * Math.cos(angle)} ${y + radius * Math.sin(angle)}`).join("L")}`;
  });
  return shape("path", { class: "hexes", d: outlines.join("") });
}

const isDoor = ({ door }: WallDocument) =>
  door === CONST.WALL_DOOR_TYPES.DOOR || (door === CONST.WALL_DOOR_TYPES.SECRET && game.user.isGM);

function wallLine(wall: WallDocument): SVGElement {
  const [x1, y1, x2, y2] = wall.c;
  const seenThrough = wall.sight === 0 || wall.sight > 20;
  const kind = isDoor(wall) ? "door" : seenThrough ? "window" : wall.move ? "wall" : "curtain";
  return shape("line", { class: "wall", "data-kind": kind, "data-open": String(wall.isOpen), x1, y1, x2, y2 });
}

function circlesOf(scene: Scene, area: MeasuredTemplateDocument | RegionDocument): SVGElement[] {
  const circle = (cx: number, cy: number, r: number, fill: string) =>
    shape("circle", { class: "area", cx, cy, r, fill });
  if (area.hidden && !game.user.isGM) return [];
  const { size, distance } = scene.grid;
  if (!("shapes" in area)) return [circle(area.x, area.y, (area.distance / distance) * size, area.fillColor)];
  const { ALWAYS, GAMEMASTER } = CONST.REGION_VISIBILITY;
  const shows = previews.has(area) || area.visibility === ALWAYS || (area.visibility === GAMEMASTER && game.user.isGM);
  const drawn = area.shapes.filter(({ type }) => shows && type === "circle");
  return drawn.map(({ x, y, radius }) => circle(x, y, radius, area.color));
}

function doorButton(wall: WallDocument, { x, y }: Point): HTMLElement {
  const { OPEN, CLOSED, LOCKED } = CONST.WALL_DOOR_STATES;
  const onclick = () => wall.ds !== LOCKED && void wall.update({ ds: wall.isOpen ? CLOSED : OPEN });
  const [label, name] =
    wall.ds === LOCKED
      ? ["Locked door", "lock"]
      : wall.isOpen
        ? ["Close door", "door-open"]
        : ["Open door", "door-closed"];
  const style = `left: ${x}px; top: ${y}px`;
  return button({ class: "door", "aria-label": label, style, onclick }, icon(`fa-solid fa-${name}`));
}

/** What the board draws besides tokens: hexes, walls, doors, circles and the ruler. */
export class Overlay {
  readonly #scenery = shape("g", {});
  readonly #ruler = shape("g", { class: "ruler" });
  readonly #picture = shape("g", {});
  readonly #doors = element("div", {});
  readonly #label = element("output", { class: "ruler-label", hidden: true });
  readonly node = element("div", { class: "board-overlay" });
  #doorsDrawn = "";

  /** `onBoard` turns the scene's pixels into the board's. */
  constructor(readonly onBoard: (point: Point) => Point) {
    const picture = shape("svg", { "aria-hidden": "true" });
    this.#picture.append(this.#scenery, this.#ruler);
    picture.append(this.#picture);
    this.node.append(picture, this.#doors, this.#label);
  }

  draw(scene: Scene | null): void {
    const [zero, one] = [this.onBoard({ x: 0, y: 0 }), this.onBoard({ x: 1, y: 0 })];
    const scale = one.x - zero.x;
    this.#picture.setAttribute("transform", `translate(${zero.x} ${zero.y}) scale(${scale})`);
    const walls = scene?.walls.contents ?? [];
    const areas = scene ? [...scene.regions, ...(scene.templates ?? []), ...previews] : [];
    this.#scenery.replaceChildren(
      ...(scene?.grid.isHexagonal ? [hexes(scene.grid, { x: -zero.x / scale, y: -zero.y / scale })] : []),
      ...areas.flatMap((area) => (scene ? circlesOf(scene, area) : [])),
      ...walls.map(wallLine),
    );
    // The buttons are kept while nothing about them changes, so that a redraw cannot swallow a click.
    const doors = walls.filter(isDoor);
    const state = JSON.stringify([zero, doors.map(({ uuid, c, ds }) => [uuid, c, ds])]);
    if (state === this.#doorsDrawn) return;
    this.#doorsDrawn = state;
    const middle = ({ c }: WallDocument) => this.onBoard({ x: (c[0] + c[2]) / 2, y: (c[1] + c[3]) / 2 });
    this.#doors.replaceChildren(...doors.map((door) => doorButton(door, middle(door))));
  }

  drawRuler(segments: Segment[], label = ""): void {
    const line = ({ from, to, colour }: Segment) =>
      shape("line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y, stroke: `#${colour.toString(16).padStart(6, "0")}` });
    this.#ruler.replaceChildren(...segments.map(line));
    const { x, y } = this.onBoard(segments.at(-1)?.to ?? { x: 0, y: 0 });
    Object.assign(this.#label, { hidden: segments.length === 0, value: label });
    Object.assign(this.#label.style, { left: `${x}px`, top: `${y}px` });
  }
}
