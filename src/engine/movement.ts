import { note, noteChange, type Breakdown } from "./breakdown.ts";
import { MELEE, TICK } from "./clock.ts";
import { isDown } from "./conditions.ts";
import type { Fighter } from "./fighter.ts";
import { noteFigure } from "./modifiers.ts";
import type { Options, Order } from "./options.ts";
import { isByMelee } from "./order.ts";
import { rulesetOf } from "./registry.ts";
import { roundDown } from "./rounding.ts";

/** The whole metres that a fighter moves in two seconds. Each term of its breakdown is rounded, but the result only once. */
export function moveOf(fighter: Fighter, options: Options, breakdown?: Breakdown): number {
  if (isDown(fighter, options)) return 0;
  const { move, body } = rulesetOf(fighter);
  let metres = fighter.move ?? move(fighter);
  note(breakdown, "base", roundDown(metres));
  metres += noteFigure(breakdown, fighter, "combat.move");
  noteChange(breakdown, "floor", roundDown(metres), roundDown(Math.max(0, metres)));
  metres = Math.max(0, metres);

  const slow = (factor: number, label: "wounds" | "condition", name?: string): void => {
    note(breakdown, label, roundDown(metres * factor) - roundDown(metres), name);
    metres *= factor;
  };
  if (body.has(fighter, options)) slow(body.pace(fighter), "wounds");
  for (const each of fighter.given)
    slow(each.cannot.includes("move") ? 0 : each.move, "condition", each.label || each.name);
  return roundDown(metres);
}

/** The metres of one turn. Where a round is a melee, the melee's move is shared among the fighter's attacks. */
export function turnMove(fighter: Fighter, order: Order, options: Options): number {
  const move = moveOf(fighter, options);
  if (!isByMelee(order)) return move;
  return (move * MELEE) / TICK / Math.max(1, rulesetOf(fighter).body.attacksPerMelee(fighter));
}
