import { choose, type AttackChoice, type Choice, type Foe, type Outlook } from "../../analysis/tactics.ts";
import { HEX } from "../../engine/attack/lines.ts";
import { attackRefusal } from "../../engine/weapons.ts";
import { measureBetween } from "../map/measure.ts";
import { anchorOf, placedAt, routeToward, type Route } from "../map/routes.ts";
import { isWayClear } from "../map/walls.ts";
import type { Footing, Sighted } from "./sighting.ts";

/* Fits a fighter's choice, which is made as if on open ground, to the squares, walls and tokens of its scene. */

type Enemy = Sighted & Foe;

export interface Prospect extends Omit<Outlook<Foe>, "foes" | "holder" | "memory"> {
  foes: readonly Sighted[];
  holder?: Sighted;
  /** Null where the map is not in use. */
  footing: Footing | null;
}

export interface Decision {
  /** One that must `wait` has no wall between it and a foe, and yet can get no nearer. */
  choice: Choice<Sighted> | { kind: "wait"; foe: Sighted };
  /** The walk that comes first. */
  route: Route | null;
}

function routeTo({ footing, foes }: Prospect, { piece }: Sighted, most: number, wanted: number): Route | null {
  if (!footing || !piece || most <= 0) return null;
  const barring = foes.flatMap((foe) => foe.piece ?? []);
  return routeToward(footing.map, footing.piece, piece, { most, wanted, foes: barring });
}

/** Whether the attack can be made from where a route ends. */
function strikesFrom(prospect: Prospect, { foe, weapon, mode }: AttackChoice<Enemy>, route: Route | null): boolean {
  const { footing, fighter, options } = prospect;
  if (!footing || !foe.piece) return true;
  const { map, piece } = footing;
  const there = route ? placedAt(piece, route.to, anchorOf(map.grid, piece)) : piece;
  const measured = measureBetween(map, there, foe.piece, weapon.kind, () => false);
  return !attackRefusal(fighter, weapon, foe.fighter, options, { ...measured, mode });
}

/** What a fighter does next. Throws a `DamageError` if one of its formulas does not read. */
export function decide(prospect: Prospect): Decision {
  const { footing, foes, holder, walk, run } = prospect;
  const memory: Outlook<Enemy>["memory"] = new Map();
  const ask = (among: readonly Sighted[], moves: object, isClear: (foe: Sighted) => boolean): Choice<Enemy> => {
    const asEnemy = (foe: Sighted): Enemy => ({ ...foe, isWayClear: () => isClear(foe) });
    return choose({ ...prospect, ...moves, foes: among.map(asEnemy), holder: holder && asEnemy(holder), memory });
  };

  // Routes are dear, so each foe is taken to be within a walk until an attack on it turns out not to be.
  const [barred, beyond] = [new Set<string>(), new Set<string>()];
  const left = (): Sighted[] => foes.filter(({ key }) => !beyond.has(key));
  for (;;) {
    const choice = ask(left(), { run: 0 }, ({ key }) => !barred.has(key));
    if (choice.kind === "stop" && choice.why === "noWay") break;
    if (choice.kind !== "attack") return { choice, route: null };
    const { foe, advance } = choice;
    const route = advance > 0 ? routeTo(prospect, foe, walk, (foe.situation.distance ?? 0) - advance) : null;
    if (strikesFrom(prospect, choice, route)) return { choice, route };
    (advance > 0 ? barred : beyond).add(foe.key);
  }

  const choice = ask(left(), { walk: 0 }, (foe) => routeTo(prospect, foe, run, HEX) !== null);
  if (choice.kind === "advance") return { choice, route: routeTo(prospect, choice.foe, run, HEX) };
  const foe = foes.find(({ piece }) => footing && piece && isWayClear(footing.map, footing.piece, piece));
  return { choice: foe ? { kind: "wait", foe } : choice, route: null };
}
