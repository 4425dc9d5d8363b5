import { ArrayField, ObjectField, type Schema, SetField } from "../data/container-fields.ts";
import { StringField } from "../data/simple-fields.ts";
import { CONST, game, generation } from "../environment.ts";
import type { Point } from "../grid.ts";
import { DocumentIdField, flag, ForeignDocumentField, number, requiredName, text } from "./document-fields.ts";
import { Document } from "./document.ts";

const shared = (): Schema => ({ _id: new DocumentIdField(), flags: new ObjectField() });
const levels = (): Schema => (generation === 14 ? { levels: new SetField(text()) } : {});
const oneOf = (choices: number[], initial = 0) => number(initial, { choices });

export class WallDocument extends Document {
  static override documentName = "Wall";

  declare c: [number, number, number, number];
  declare move: number;
  declare sight: number;
  declare dir: number;
  declare door: number;
  declare ds: number;

  static override defineSchema(): Schema {
    const sense = () => oneOf([0, 10, 20, 30, 40], 20);
    return {
      ...shared(),
      ...levels(),
      c: new ArrayField(number(0, { integer: true })),
      move: oneOf([0, 20], 20),
      sight: sense(),
      light: sense(),
      sound: sense(),
      dir: oneOf([0, 1, 2]),
      door: oneOf(Object.values(CONST.WALL_DOOR_TYPES)),
      ds: oneOf(Object.values(CONST.WALL_DOOR_STATES)),
    };
  }

  get isOpen(): boolean {
    return this.door > 0 && this.ds === CONST.WALL_DOOR_STATES.OPEN;
  }
}

/** Whether a wall stops a token's centre from going from one point to another. */
export function stops(wall: WallDocument, from: Point, to: Point): boolean {
  const turn = (p: Point, q: Point, r: Point) => Math.sign((q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x));
  const [a, b] = [0, 2].map((at) => ({ x: wall.c[at], y: wall.c[at + 1] })) as [Point, Point];
  const struck = turn(a, b, from) < 0 ? 1 : 2;
  if (wall.move === 0 || wall.isOpen || (wall.dir !== 0 && wall.dir !== struck)) return false;
  return turn(a, b, from) * turn(a, b, to) < 0 && turn(from, to, a) * turn(from, to, b) <= 0;
}

/** v13's. Its `distance` is in the scene's units. */
export class MeasuredTemplateDocument extends Document {
  static override documentName = "MeasuredTemplate";

  declare x: number;
  declare y: number;
  declare distance: number;
  declare fillColor: string;
  declare hidden: boolean;

  static override defineSchema(): Schema {
    return {
      ...shared(),
      author: new ForeignDocumentField("User", { initial: () => game.userId }),
      t: new StringField({ required: true, initial: "circle", choices: ["circle"] }),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(0),
      distance: number(0, { min: 0 }),
      borderColor: text("#000000"),
      fillColor: text("#ff0000"),
      hidden: flag(),
    };
  }
}

/** Only a picture: it has no behaviours, and holds no tokens. A circle's `radius` is in pixels. */
export class RegionDocument extends Document {
  static override documentName = "Region";

  declare color: string;
  declare shapes: { type: string; x: number; y: number; radius: number }[];
  declare visibility: number;
  declare hidden?: boolean;

  static override defineSchema(): Schema {
    return {
      ...shared(),
      ...levels(),
      name: requiredName(),
      color: text("#ff0000"),
      shapes: new ArrayField(new ObjectField()),
      elevation: new ObjectField(),
      visibility: oneOf(Object.values(CONST.REGION_VISIBILITY)),
      locked: flag(),
      ...(generation === 14 && { hidden: flag(), highlightMode: text("shapes"), displayMeasurements: flag() }),
    };
  }
}
