import { applyChanges, type Change } from "../../engine/changes.ts";
import type { Fighter } from "../../engine/fighter.ts";
import type { StoredItem } from "../../files/stored/shapes.ts";
import { itemsOfType } from "../../files/stored/to-fighter.ts";

/*
 * A number is the sum of the changes that stand, held within its bounds. Going back can take the sum past a bound: undo
 * a hit that has partly healed, and the pool would be over full. The fighter then keeps the sum as a cut-off, so that
 * taking back the healing too, or redoing the hit, starts from the sum. Later play starts from the bound.
 */

export interface CutOff {
  /** The number's path in its fighter, with dots. */
  path: string;
  /** The writer's count of jobs when it was cut. `sum` is of the records that began before that. */
  order: number;
  sum: number;
  bound: number;
  isMaximum: boolean;
  /** A later record has been taken back, and must start from this bound again if it is put back. */
  isPassed?: boolean;
}

/** A fighter, and what its bounds depend on besides. */
export interface Bounded {
  fighter: Fighter;
  items: readonly StoredItem[];
  /** Oldest first. */
  cutOffs: CutOff[];
}

const CUT_OFFS_KEPT = 100;

/** How far a change moves a number, or NaN if it changes anything else. */
export function movement({ from, to }: Change): number {
  return typeof from === "number" && typeof to === "number" ? to - from : NaN;
}

export const isMovement = (change: Change): boolean => !Number.isNaN(movement(change));

function numberAt(fighter: Fighter, path: readonly string[]): number | null {
  let node: unknown = fighter;
  for (const key of path)
    node = Array.isArray(node) ? node.find((entry: { id?: string }) => entry.id === key) : Object(node)[key];
  return typeof node === "number" ? node : null;
}

const held = ({ sum, bound, isMaximum }: CutOff): number => (isMaximum ? Math.min : Math.max)(sum, bound);

/** The sum that a number comes to when a record that began at `order` moves it. */
function sumAfter(cutOffs: CutOff[], path: string, now: number, by: number, order: number): number {
  const own = cutOffs.filter((cutOff) => cutOff.path === path);
  for (const cutOff of own) if (cutOff.order <= order && by !== 0) cutOff.isPassed = true;
  const later = own.filter((cutOff) => cutOff.order > order);
  const last = later.at(-1);
  // While the number still stands where it was last cut, that cut is simply made afresh.
  const afresh = last?.bound === now && !last.isPassed && held(last) !== last.sum ? later.pop() : undefined;
  if (afresh) cutOffs.splice(cutOffs.indexOf(afresh), 1);
  for (const cutOff of later) {
    const before = held(cutOff);
    cutOff.sum += by;
    by = held(cutOff) - before;
  }
  return (afresh?.sum ?? now) + by;
}

/** Each number that some changes move, and how far in all. A pool's value is bounded anew when its maximum moves. */
function netMovements(changes: readonly Change[]): Map<string, { path: string[]; by: number }> {
  const net = new Map<string, { path: string[]; by: number }>();
  const add = (path: string[], by: number): unknown =>
    net.set(path.join("."), { path, by: by + (net.get(path.join("."))?.by ?? 0) });
  for (const change of changes.filter(isMovement)) {
    add(change.path, movement(change));
    if (change.path.at(-1) === "max") add([...change.path.slice(0, -1), "value"], 0);
  }
  return net;
}

/** Applies the changes of a record that began at the job numbered `began`, in the job numbered `order`. */
export function applyWithinBounds(
  { fighter, items, cutOffs }: Bounded,
  changes: readonly Change[],
  began: number,
  order: number,
): void {
  applyChanges(
    fighter,
    changes.filter((change) => !isMovement(change)),
  );
  const sums = [...netMovements(changes)].flatMap(([name, { path, by }]) => {
    const from = numberAt(fighter, path);
    return from === null ? [] : [{ path, from, to: sumAfter(cutOffs, name, from, by, began) }];
  });
  applyChanges(fighter, sums);
  // A fighter does not know how many shots its weapons hold.
  for (const { id, system } of itemsOfType(items, "weapon")) {
    const weapon = sums.some(({ path }) => path[1] === id) && fighter.weapons.find((each) => each.id === id);
    if (weapon && weapon.ammo) weapon.ammo = Math.min(weapon.ammo, Math.max(system.ammo.max, system.ammo.value));
  }
  for (const { path, to: sum } of sums) {
    const bound = numberAt(fighter, path) ?? sum;
    if (bound !== sum) cutOffs.push({ path: path.join("."), order, sum, bound, isMaximum: sum > bound });
  }
  cutOffs.splice(0, cutOffs.length - CUT_OFFS_KEPT);
}
