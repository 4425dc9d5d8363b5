import { describe, expect, test } from "vitest";
import { coverFrom, shelterBetween } from "../../../src/play/map/cover.ts";
import { areNeighbours, distanceBetween, isWithinCircle } from "../../../src/play/map/distance.ts";
import { facingOf } from "../../../src/play/map/facing.ts";
import { toMetres, toPixels } from "../../../src/play/map/units.ts";
import { isWayClear } from "../../../src/play/map/walls.ts";
import { CURTAIN, MemoryScene, OPEN_DOOR, SHUT_DOOR, wall, WINDOW } from "./scenes.js";

/** Runs a measure on two tokens, each given as `put` takes it. */
function between(measure, settings, from, to) {
  const scene = new MemoryScene(settings);
  return measure(scene, scene.put("A", ...from), scene.put("B", ...to));
}

const spot = (x, y, elevation = 0) => ({ x: x * 100, y: y * 100, elevation });

describe("distance", () => {
  const metres = (scene, a, b) => distanceBetween(scene.grid, a, b);

  test.each([
    ["along a row of squares", {}, [0, 0], [5, 0], 10],
    ["on a diagonal that counts as one", {}, [0, 0], [3, 3], 6],
    ["on a diagonal that counts exactly", { diagonals: 1 }, [0, 0], [3, 3], 8.49],
    ["in feet", { distance: 5, units: "ft" }, [0, 0], [4, 0], 6.1],
    ["from the near side of a large attacker", {}, [0, 0, { span: 3 }], [5, 1], 6],
    ["between two large tokens", {}, [0, 0, { span: 2 }], [4, 1, { span: 4 }], 6],
    ["to a token overhead", {}, [0, 0], [1, 0, { elevation: 12 }], 12],
    ["from the top of a tall token", {}, [0, 0, { depth: 3 }], [1, 0, { elevation: 12 }], 8],
    ["down to the top of a tall token", {}, [1, 0, { elevation: 12 }], [0, 0, { depth: 3 }], 8],
    ["across rows of hexes", { shape: "hexRows" }, [0, 0], [3, 4], 10],
    ["across columns of hexes", { shape: "hexColumns" }, [0, 0], [4, 3], 10],
    ["with no grid", { shape: "gridless" }, [0, 0], [3, 4], 10],
    ["with no grid, from a large token", { shape: "gridless" }, [0, 0, { span: 3 }], [5, 6], 10],
    ["with no grid, and with height", { shape: "gridless" }, [0, 0], [3, 0, { elevation: 8 }], 10],
  ])("%s", (_, settings, from, to, expected) => {
    expect(between(metres, settings, from, to)).toBe(expected);
  });

  test.each([
    [" Feet ", 3.05],
    ["ft.", 3.05],
    ["metres", 10],
    ["yd", 9.14],
    ["km", 10_000],
    ["squares", 4],
    ["", 4],
  ])("ten units of %j, five to a square, are %d m", (units, expected) => {
    expect(toMetres({ units, distance: 5 }, 10)).toBe(expected);
  });

  test("metres turn back into pixels", () => {
    expect(toPixels(new MemoryScene({ distance: 5, units: "ft" }).grid, 3.048)).toBeCloseTo(200);
  });
});

describe("neighbours", () => {
  const touch = (scene, a, b) => areNeighbours(scene.grid, a, b);

  test.each([
    ["by a corner, where a diagonal counts double", { diagonals: 3 }, [0, 0], [1, 1], true],
    ["with a square between", {}, [0, 0], [2, 0], false],
    ["beside a large token's far end", {}, [0, 0, { span: 4 }], [4, 4], true],
    ["one square up", {}, [0, 0], [1, 0, { elevation: 2 }], true],
    ["two squares up", {}, [0, 0], [1, 0, { elevation: 4 }], false],
    ["in the next row of hexes", { shape: "hexRows" }, [1, 0], [1, 1], true],
    ["in the second ring of hexes", { shape: "hexRows" }, [1, 0], [1, 2], false],
    ["nearly touching, with no grid", { shape: "gridless" }, [0, 0], [1.3, 0], true],
  ])("%s", (_, settings, from, to, expected) => {
    expect(between(touch, settings, from, to)).toBe(expected);
  });
});

describe("cover", () => {
  const shelter = (walls, from = [0, 0], to = [5, 0], shape = "square") =>
    between(shelterBetween, { walls, shape }, from, to);
  const across = (keys) => [wall(3, -5, 3, 5, keys)];
  const NONE = { cover: 0, concealment: 0 };

  test.each([
    ["a wall behind the target", [wall(6, -5, 6, 5)]],
    ["a wall through the back of the target's square", [wall(5.7, -5, 5.7, 5)]],
    ["a wall behind the attacker", [wall(0, -5, 0, 5)]],
    ["the walls of a corridor that both stand in", [wall(0, 0, 9, 0), wall(0, 1, 9, 1)]],
    ["a window", across(WINDOW)],
    ["a railing that sight passes", across({ sight: 0 })],
    ["an open door", [wall(3, -5, 3, 0), wall(3, 0, 3, 1, OPEN_DOOR), wall(3, 1, 3, 5)]],
    ["a wall that blocks only from the other side", across({ dir: 1 })],
    ["one limited wall", across({ sight: 10 })],
    ["a corner that hides under a sixth", [wall(5, -5, 5, 0.1)]],
  ])("%s gives none", (_, walls) => {
    expect(shelter(walls)).toEqual(NONE);
  });

  test("a diagonal neighbour past the end of a wall has none", () => {
    expect(shelter([wall(1, -3, 1, 1)], [0, 0], [1, 1])).toEqual(NONE);
  });

  test("nothing slips through the joint of two walls to a diagonal neighbour", () => {
    expect(shelter([wall(1, -3, 1, 1), wall(-3, 1, 1, 1)], [0, 0], [1, 1]).cover).toBe(100);
  });

  test.each([
    ["a wall", across()],
    ["a shut door", across(SHUT_DOOR)],
    ["a locked door", across({ door: 1, ds: 2 })],
    ["a wall that blocks from this side", across({ dir: 2 })],
    ["two limited walls", [wall(2, -5, 2, 5, { sight: 10 }), ...across({ sight: 10 })]],
    ["a wall through the front of the attacker's square", [wall(0.7, -5, 0.7, 5)]],
  ])("%s gives full cover", (_, walls) => {
    expect(shelter(walls).cover).toBe(100);
  });

  test.each([
    [0.3, 33],
    [0.55, 50],
    [0.8, 75],
  ])("a corner that hides %d of the target gives %d", (share, cover) => {
    expect(shelter([wall(5, -5, 5, share)], [-20, 0])).toEqual({ cover, concealment: 0 });
  });

  test("the attacker leans round its own corner", () => {
    expect(shelter([wall(1, -5, 1, 0.6)])).toEqual(NONE);
  });

  test("a curtain conceals, and at most nine tenths", () => {
    expect(shelter(across(CURTAIN))).toEqual({ cover: 0, concealment: 90 });
  });

  test.each(["hexRows", "hexColumns", "gridless"])("walls count on a %s scene", (shape) => {
    expect([across(), [wall(8, -5, 8, 5)]].map((walls) => shelter(walls, [0, 0], [5, 0], shape).cover)).toEqual([
      100, 0,
    ]);
  });

  test("a wall on another level gives none", () => {
    const on = (level) => shelter(across({ levels: new Set(["up"]) }), [0, 0, { level }], [5, 0, { level }]).cover;
    expect([on("up"), on("down")]).toEqual([100, 0]);
  });

  test("from a blast, it is measured from the centre alone", () => {
    const scene = new MemoryScene({ walls: [wall(1, -5, 1, 0.6)] });
    const target = scene.put("B", 5, 0);
    expect([spot(0.5, 0.5), spot(2, 0.5)].map((centre) => coverFrom(scene, centre, target))).toEqual([100, 0]);
  });
});

describe("a circle of 4 m", () => {
  test.each([
    ["holds a token on its edge", [2, 0], true],
    ["is round, even where a diagonal counts as one", [2, 2], false],
    ["holds a large token by its nearest square", [2, 0, { span: 3 }], true],
    ["does not reach a token high above", [0, 0, { elevation: 6 }], false],
  ])("%s", (_, place, expected) => {
    const scene = new MemoryScene();
    expect(isWithinCircle(scene.grid, scene.put("A", ...place), spot(0.5, 0.5), 4)).toBe(expected);
  });
});

describe("facing", () => {
  function facing(ally, { target = [1, 1], attacker = [0, 1], threatens = true, ...settings } = {}) {
    const scene = new MemoryScene(settings);
    scene.put("Ally", ...ally);
    return facingOf(scene, scene.put("A", ...attacker), scene.put("B", ...target), () => threatens);
  }

  test.each([
    ["an ally beside the target gives the flank", [1, 0], {}, "flank"],
    ["an ally at a far corner gives the flank", [2, 0], {}, "flank"],
    ["an ally opposite gives the rear", [2, 1], {}, "rear"],
    ["opposite corners give the rear", [2, 2], { attacker: [0, 0] }, "rear"],
    ["anywhere on a large target's far side gives the rear", [4, 1], { target: [1, 1, { span: 3 }] }, "rear"],
    ["the opposite hex gives the rear", [2, 1], { shape: "hexRows" }, "rear"],
    ["the hex next to that gives the flank", [1, 0], { shape: "hexRows" }, "flank"],
    ["an ally a square away gives nothing", [3, 1], {}, null],
    ["one who is no threat gives nothing", [2, 1], { threatens: false }, null],
    ["a hidden ally gives nothing", [2, 1, { hidden: true }], {}, null],
    ["an ally behind a wall gives nothing", [2, 1], { walls: [wall(2, -5, 2, 5)] }, null],
  ])("%s", (_, ally, settings, expected) => {
    expect(facing(ally, settings)).toBe(expected);
  });
});

describe("a straight way", () => {
  test.each([
    ["is shut by a window", WINDOW, false],
    ["is shut by a door", SHUT_DOOR, false],
    ["is clear through an open door", OPEN_DOOR, true],
    ["is clear through a curtain", CURTAIN, true],
  ])("%s", (_, kind, expected) => {
    const scene = new MemoryScene({ walls: [wall(3, -5, 3, 5, kind)] });
    expect(isWayClear(scene, scene.put("A", 0, 0), spot(5.5, 0.5))).toBe(expected);
  });
});
