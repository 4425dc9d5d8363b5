import type { Data } from "./common/objects.ts";
import { idFor } from "./server/worlds.ts";

/* The floor of the shoot-out: a yard, and a room with a door, a window, a counter and a curtain. All is in squares. */

const SQUARE = 100;

const PLACES: Record<string, [number, number]> = {
  "Ida Crake": [0, 1],
  "Big Lomas": [0, 4],
  "Door guard": [2, 4],
  "The cashier": [6, 1],
};

const WINDOW = { sight: 30, light: 30 };
const DOOR = { door: 1 };
const CURTAIN = { move: 0 };

const WALLS: [number[], Data?][] = [
  [[3, 0, 3, 1]],
  [[3, 1, 3, 2], WINDOW],
  [[3, 2, 3, 3]],
  [[3, 3, 3, 4], DOOR],
  [[3, 4, 3, 6]],
  [[3, 0, 8, 0]],
  [[8, 0, 8, 6]],
  [[3, 6, 8, 6]],
  [[6, 0, 6, 1.5]],
  [[6, 4, 8, 4], CURTAIN],
];

/** The scene's walls, and these tokens in their places. */
export function shootoutFloor(tokens: readonly Data[]): { tokens: Data[]; walls: Data[] } {
  return {
    tokens: tokens.map((token) => {
      const [column = 0, row = 0] = PLACES[String(token.name)] ?? [];
      return { ...token, x: column * SQUARE, y: row * SQUARE };
    }),
    walls: WALLS.map(([ends, kind], index) => ({
      _id: idFor(`wall${index}x`),
      c: ends.map((at) => at * SQUARE),
      ...kind,
    })),
  };
}
