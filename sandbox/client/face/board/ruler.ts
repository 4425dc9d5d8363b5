import { MOVEMENT_ACTIONS, type Waypoint } from "../../documents/token-movement.ts";
import type { Token } from "./token.ts";

export interface RulerWaypoint extends Waypoint {
  actionConfig: (typeof MOVEMENT_ACTIONS)[string] | undefined;
  stage: "passed" | "planned";
  unreachable: boolean;
  /** The running total, from the first recorded waypoint. */
  measurement: { distance: number; cost: number };
}

const PLAIN = 0x4a90d9;

/** A system colours the ruler by overriding these methods. The board draws only the segments. */
export class TokenRuler {
  constructor(readonly token: Token) {}

  _getSegmentStyle(_waypoint: RulerWaypoint): { width: number; color: number; alpha: number } {
    return { width: 4, color: PLAIN, alpha: 1 };
  }

  _getGridHighlightStyle({ unreachable }: RulerWaypoint, _offset: unknown): { color?: number; alpha: number } {
    return unreachable ? { alpha: 0 } : { color: PLAIN, alpha: 0.5 };
  }
}

/** The recorded waypoints and then the planned ones, each with its running total. */
export function rulerWaypoints(passed: Waypoint[], planned: Waypoint[]): RulerWaypoint[] {
  let cost = 0;
  return [...passed, ...planned].map((waypoint, index) => ({
    ...waypoint,
    actionConfig: MOVEMENT_ACTIONS[waypoint.action],
    stage: index < passed.length ? "passed" : "planned",
    unreachable: false,
    measurement: { cost: (cost += waypoint.cost), distance: cost },
  }));
}
