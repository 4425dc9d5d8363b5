import type { TokenMove } from "../../../play/draft/token-moves.ts";
import { measureBetween } from "../../../play/map/measure.ts";
import { FracasRuler } from "../../map/ruler.ts";
import { movedBy, sceneMap } from "../../map/scene-map.ts";
import { keyOf } from "../../fighters.ts";
import { isTokenAt, moveBack, sendMove } from "../../sync/token-writes.ts";
import { expectSoon } from "./expect.ts";
import type { StagedFight } from "./stage.ts";

/* Makes each call to Foundry that the map leans on. */

type Token = TokenDocument.Implementation;

const SQUARE = 100;
const GRID = { type: CONST.GRID_TYPES.SQUARE, size: SQUARE, distance: 2, units: "m" };
const at = (column: number, row: number) => ({ x: column * SQUARE, y: row * SQUARE });

function castOf({ combat }: StagedFight): { scene: Scene.Implementation; first: Token; second: Token } {
  const [first, second] = combat.turns.flatMap(({ token }) => token ?? []);
  if (!first?.parent || !second) throw new RangeError("The example has no two tokens.");
  return { scene: first.parent, first, second };
}

/** A token is measured to a large one through a door, shut and then open, and then from above. */
export async function tryMeasuring(stage: StagedFight): Promise<void> {
  const { scene, first, second } = castOf(stage);
  await scene.update({ grid: GRID } as Scene.UpdateData);
  await first.update(at(10, 10));
  await second.update({ ...at(14, 10), width: 2, height: 2 });
  const c = [at(12, 5), at(12, 15)].flatMap(({ x, y }) => [x, y]);
  const [door] = await scene.createEmbeddedDocuments("Wall", [{ c, door: CONST.WALL_DOOR_TYPES.DOOR } as never]);
  const measure = (): unknown => {
    const map = sceneMap(scene, stage.combat);
    const [from, to] = [first, second].map(({ actor }) => actor && map.piece(keyOf(actor)));
    return from && to && measureBetween(map, from, to, "powered", () => false);
  };
  await expectSoon(measure, { distance: 8, cover: 100 });
  await door?.update({ ds: CONST.WALL_DOOR_STATES.OPEN });
  await expectSoon(measure, { distance: 8 });
  // Straight up, since the world decides how diagonals count.
  await first.update({ ...at(14, 10), elevation: 20 });
  await expectSoon(measure, { distance: 20 });
}

/** A move is offered for refusal, recorded with its cost, taken back, and forgotten at the fighter's next turn. So are the writer's own. */
export async function tryMoving(stage: StagedFight): Promise<void> {
  const { combat } = stage;
  await castOf(stage).scene.update({ grid: GRID } as Scene.UpdateData);
  await combat.update({ system: { map: "advise" } } as Combat.UpdateData);
  await combat.nextRound();
  const token = combat.combatant?.token ?? castOf(stage).first;
  const step = (): Promise<boolean> =>
    token.move({ x: token._source.x, y: token._source.y + SQUARE }, { animate: false } as never);
  const heard: number[] = [];
  const hooks = Hooks as unknown as {
    once(name: string, listener: (token: Token, movement: TokenDocument.MovementOperation) => void): void;
  };
  for (const hook of ["preMoveToken", "moveToken"]) hooks.once(hook, (_, { passed }) => void heard.push(passed.cost));
  await step();
  await expectSoon(() => [...heard, movedBy(token)], [2, 2, 2]);
  await token.revertRecordedMovement();
  await expectSoon(() => movedBy(token), 0);
  const from = token.getCenterPoint(token._source as object as TokenDocument.Position);
  const walk: TokenMove = { token: token.uuid, from, to: { x: from.x + SQUARE, y: from.y }, how: "walk" };
  const moves = [walk, moveBack(walk), { ...walk, how: "put" } as const];
  for (const move of moves) {
    await sendMove(move);
    await expectSoon(() => [isTokenAt(move, move.to), movedBy(token)], [true, move === walk ? 2 : 0]);
  }
  await step();
  await combat.nextRound();
  await expectSoon(() => movedBy(token), 0);
}

/** The ruler is Fracas's, or built on it, and core has each method that Fracas overrides. */
export function tryRuler(): Promise<void> {
  const { prototype } = CONFIG.Token.rulerClass;
  const ruler = foundry.canvas.placeables.tokens.TokenRuler.prototype;
  const missing = [
    ...["_getSegmentStyle", "_getGridHighlightStyle"].filter((name) => !(name in ruler)),
    ...["_preUpdateMovement", "_shouldRecordMovementHistory"].filter((name) => !(name in TokenDocument.prototype)),
  ];
  const inUse = prototype === FracasRuler.prototype || prototype instanceof FracasRuler;
  return expectSoon(() => ({ inUse, missing }), { inUse: true, missing: [] });
}
