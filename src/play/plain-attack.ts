import { newBlow } from "../engine/attack/blow.ts";
import { damageOf, rollSum } from "../engine/attack/damage.ts";
import type { Breakdown } from "../engine/breakdown.ts";
import type { Fighter } from "../engine/fighter.ts";
import { newFighter } from "../engine/fighter-fields.ts";
import type { Weapon } from "../engine/items.ts";
import type { Options } from "../engine/options.ts";
import { plainHost } from "../engine/plain-host.ts";
import { rulesetOf } from "../engine/registry.ts";
import type { CardEvent, Part } from "./card.ts";
import { newPart } from "./new-card.ts";
import type { World } from "./world.ts";

/** An attack roll in the fighter's own ruleset, and its damage, at nobody: the GM judges it, and nothing is spent. */
export async function plainAttack(
  attacker: Fighter,
  { weapon, modifier, options }: { weapon: Weapon; modifier: number; options: Options },
  roll: World["roll"],
): Promise<Part> {
  const { strike } = rulesetOf(attacker);
  const breakdown: Breakdown = [];
  const damage = damageOf(attacker, weapon, options, breakdown);
  const damageDice = damage.dice.map(({ sides }) => sides);
  const rolls = [...(await roll("strike", [strike.die(options)])), ...(await roll("damage", damageDice))];

  const events: CardEvent[] = [];
  const faces = rolls.map(([, , face]) => face);
  // The rule needs a target, so an average fighter stands in, and what the roll needed against it is left out.
  const log = (event: CardEvent): void =>
    void events.push(event.type === "strike" ? { ...event, needs: 0, success: true, critical: false } : event);
  const host = plainHost(() => faces.shift() ?? 1, options, log);
  strike.roll(newBlow("", weapon, modifier), attacker, newFighter(attacker.type, ""), host);
  const dice: [number, number][] = [];
  const total = rollSum(damage, attacker, host, breakdown, dice);
  events.push({ type: "damage", dice, working: breakdown, total });
  return { ...newPart(0, rolls), done: true, events };
}
