import { attackLines, defenceLines, isIgnored, onDie, type Line } from "../../engine/attack/lines.ts";
import { situationOf, type Situation } from "../../engine/attack/situation.ts";
import { strikeDie } from "../../engine/attack/stages.ts";
import type { Weapon } from "../../engine/items.ts";
import { rulesetOf } from "../../engine/registry.ts";
import { attackRefusal } from "../../engine/weapons.ts";
import { existing, settingOf, viewerOf, type Sender } from "../job.ts";
import { knows, refOf } from "../secrecy.ts";
import { BARRIERS, measureAttack, type Aimed, type Measurement } from "./measured.ts";

/* Everything that bears on one attack, for its sender to look over and switch off. */

export interface ListedLine extends Pick<Line, "id" | "label" | "name"> {
  /** In the points of the die, or null if it stops the attack. */
  amount: number | null;
  /** It is on the target's defence roll. */
  defence: boolean;
  on: boolean;
  /** False if it is off, or if a worse one counts in its place. */
  counts: boolean;
}

export interface Listing {
  lines: ListedLine[];
  measurement: Measurement | null;
}

/** Lines that are switched off are listed too. Those that come from what the sender may not know are left out. */
export function listLines(job: Sender, aimed: Aimed & { weapon: Weapon }, stated: Partial<Situation>): Listing {
  const { world } = job.draft;
  const { weapon } = aimed;
  const [attacker, target] = [existing(job, aimed.attacker), existing(job, aimed.target)];
  const { options } = settingOf(job.draft, [aimed.attacker, aimed.target]);
  const measurement = measureAttack(job, aimed);
  const situation = { ...measurement?.measured, ...situationOf(stated) };
  const whole = { ...situation, ignore: [] };
  const actor = world.actor(aimed.target);
  const open = actor !== null && knows(viewerOf(job), refOf(world, actor), "armour");

  const ofDefence = rulesetOf(target).defence.isPassive ? [] : defenceLines(whole, target);
  const counting = attackLines(situation, attacker, weapon, target).map(({ id }) => id);
  // Of cover and concealment the rules give only the worse, so each is asked for alone.
  const ofAttack = [
    ...attackLines({ ...whole, concealment: 0 }, attacker, weapon, target),
    ...attackLines({ ...whole, cover: 0 }, attacker, weapon, target).filter(({ id }) => id === "concealment"),
  ];
  const listed = [...ofAttack, ...ofDefence]
    .filter(({ ofTarget }) => open || !ofTarget)
    .map((line): ListedLine => {
      const { id, label, name, points } = line;
      const [on, defence] = [!isIgnored(situation, id), ofDefence.includes(line)];
      const amount = onDie(points, strikeDie(target, options));
      return { id, label, name, amount, defence, on, counts: defence ? on : counting.includes(id) };
    });

  const barriers = Object.entries(BARRIERS).flatMap(([reason, id]): ListedLine | [] => {
    const alone = { ...whole, ignore: Object.values(BARRIERS).filter((other) => other !== id) };
    if (attackRefusal(attacker, weapon, null, options, alone) !== reason) return [];
    const on = !isIgnored(situation, id);
    return { id, label: id === "cover" ? "cover" : "range", amount: null, defence: false, on, counts: on };
  });
  return { lines: [...barriers, ...listed], measurement };
}
