import { type Data, randomID } from "../../common/objects.ts";
import { game } from "../environment.ts";
import type { Point } from "../grid.ts";
import { stops } from "./scene-objects.ts";
import type { TokenDocument } from "./token.ts";

/** A token's top left corner. */
export type Position = Required<Point>;

export interface Waypoint extends Position {
  action: string;
  /** Of the leg that ends here. */
  cost: number;
  movementId?: string;
  userId?: string;
}

export interface MoveOptions {
  waypoints?: Partial<Waypoint>[];
  method?: string;
  constrainOptions?: { ignoreWalls?: boolean };
}

interface Section {
  waypoints: Waypoint[];
  distance: number;
  cost: number;
}

export interface Movement {
  id: string;
  method: string;
  origin: Position;
  destination: Position;
  passed: Section;
  pending: Section;
  history: { recorded: Section; distance: number; cost: number };
  constrained: boolean;
  recorded: boolean;
}

/** `CONFIG.Token.movement.actions`. Displacing is how a move is taken back: it costs nothing, and passes walls. */
export const MOVEMENT_ACTIONS: Record<string, { teleport: boolean; measure: boolean; walls: string | null }> = {
  walk: { teleport: false, measure: true, walls: "move" },
  displace: { teleport: true, measure: false, walls: null },
};

const positionOf = ({ x, y, elevation }: Position): Position => ({ x, y, elevation });

function sectionOf(waypoints: Waypoint[]): Section {
  const cost = waypoints.reduce((sum, waypoint) => sum + waypoint.cost, 0);
  return { waypoints, distance: cost, cost };
}

/** The last place on a straight way that a token reaches before a wall. Walls are the canvas's, so it must be drawn. */
function furthest(token: TokenDocument, from: Position, to: Position): Position {
  const { grid, walls } = token.scene;
  const isBlocked = (end: Position) =>
    walls.some((wall) => stops(wall, token.getCenterPoint(from), token.getCenterPoint(end)));
  if (!token.object || !isBlocked(to)) return to;
  const steps = Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / grid.size);
  let reached = from;
  for (let step = 1; step < steps; step += 1) {
    const at = (axis: "x" | "y") => from[axis] + ((to[axis] - from[axis]) * step) / steps;
    const next = token.getSnappedPosition({ x: at("x"), y: at("y"), elevation: from.elevation });
    if (isBlocked(next)) break;
    reached = next;
  }
  return reached;
}

/** The move that an update of a token's position comes to. */
export function planMovement(token: TokenDocument, changes: Data, options: MoveOptions = {}): Movement {
  const { waypoints = [changes as Partial<Waypoint>], method = "api", constrainOptions } = options;
  const [id, origin] = [randomID(), positionOf(token)];
  const passed: Waypoint[] = [];
  let [from, constrained] = [origin, false];
  for (const { x = from.x, y = from.y, elevation = from.elevation, action = "walk" } of waypoints) {
    const config = MOVEMENT_ACTIONS[action];
    if (!config) throw new Error(`"${action}" is not a movement action.`);
    const wanted = { x: Math.round(x), y: Math.round(y), elevation };
    const to = config.walls && !constrainOptions?.ignoreWalls ? furthest(token, from, wanted) : wanted;
    const cost = config.measure ? token.measureMovementPath([from, to]).cost : 0;
    if (to !== from) passed.push({ ...positionOf(to), action, cost, movementId: id, userId: game.userId });
    [from, constrained] = [to, to !== wanted];
    if (constrained) break;
  }
  const recorded = sectionOf(token.movementHistory);
  return {
    ...{ id, method, origin, destination: positionOf(from), constrained },
    passed: sectionOf(passed),
    pending: sectionOf([]),
    history: { recorded, distance: recorded.distance, cost: recorded.cost },
    recorded: method !== "undo" && token._shouldRecordMovementHistory(),
  };
}

/** A history starts with where the token stood. */
export function historyAfter({ id, origin, history, passed }: Movement): Waypoint[] {
  const { waypoints } = history.recorded;
  const start = { ...origin, action: "displace", cost: 0, movementId: id, userId: game.userId };
  return [...(waypoints.length > 0 ? waypoints : [start]), ...passed.waypoints];
}
