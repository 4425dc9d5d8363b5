import { blastBlow, makeThrow, rollBlastDamage, rollScatter, rollThrow } from "../../engine/attack/blast.ts";
import type { CoverStep } from "../../engine/attack/situation.ts";
import { STAGES } from "../../engine/attack/stages.ts";
import { copyOf } from "../../engine/changes.ts";
import type { Weapon } from "../../engine/items.ts";
import type { Card, Part } from "../card.ts";
import type { Recording } from "../draft/recording.ts";
import { enrol } from "../new-card.ts";
import { newHazardPart, runBlow, stop } from "../parts/blow-part.ts";
import { rollsFor } from "../parts/part-dice.ts";
import type { PartHost } from "../parts/part-host.ts";
import { scatterOn, type BlastAction } from "./card.ts";
import { caughtAt, landingOf } from "./ground.ts";

/* Takes a blast's throw, and then each one caught, as far as the answers reach. */

export const THROW_STAGES = ["strike", "scatter", "damage"] as const;

/** The blow on one who is caught begins here: it has no strike and no defence, and goes on as a hazard does. */
const FIRST_STAGE = STAGES.indexOf("damage");

export function newCaughtPart(id: string, weapon: Weapon, fighter: number, cover: CoverStep): Part {
  return newHazardPart(fighter, { ...blastBlow(id, weapon), cover }, "damage");
}

/** Gives each one in the circle a part. Someone whom an overruled throw no longer reaches keeps its part, and its dice. */
function land({ draft, id }: Recording, card: Card, { ground, weapon }: BlastAction): void {
  if (!ground) return;
  ground.landing = landingOf(ground, scatterOn(card));
  const earlier = card.parts.slice(1);
  for (const { choices } of earlier) choices.spared ??= "landing";
  for (const { key, cover, hidden } of caughtAt(ground, ground.landing, weapon.radius ?? 0)) {
    const index = enrol(draft, card, key);
    const ref = card.fighters[index];
    if (!ref) continue;
    // Players are not told who stands behind a wall that took the whole blast.
    if (index > 0) ref.hidden = hidden || (ref.npc && cover === 100);
    const part = earlier.find(({ fighter }) => fighter === index);
    if (!part) card.parts.push(newCaughtPart(`${id}${card.parts.length}`, weapon, index, cover));
    if (part?.blow) part.blow.cover = cover;
    if (part?.choices.spared === "landing") delete part.choices.spared;
  }
}

/** An overruled throw may scatter on another die, or not at all. The faces that no longer count go. */
function dropUnusedScatter(part: Part): void {
  const used = part.value ? [rollsFor(part, "scatter").at(-1), rollsFor(part, "direction").at(-1)] : [];
  part.rolls = part.rolls.filter((roll) => (roll[0] !== "scatter" && roll[0] !== "direction") || used.includes(roll));
}

/** The part's `value` is what the throw missed by. Damage is rolled even for nobody, or it would tell of a hidden token. */
async function runThrow(recording: Recording, card: Card, action: BlastAction, part: Part, host: PartHost) {
  const thrower = host.fighter(0);
  if (!thrower) return stop(part, "gone");
  const { thrown, weapon } = action;
  const own = (): Weapon => thrower.weapons.find(({ id }) => id === weapon.id) ?? copyOf(weapon);
  const rules = {
    // A throw that is made again has been paid for, and stands whatever has befallen its thrower since.
    strike: () => (part.value = (part.made ? rollThrow : makeThrow)(thrown, thrower, own(), host)),
    scatter: () => rollScatter(part.value ?? 0, thrower, host),
    damage: () => rollBlastDamage(thrower, weapon, host),
  };
  for (const stage of THROW_STAGES.slice(part.stage)) {
    (part.marks ??= [])[part.stage] = part.events.length;
    if (!(await host.run([thrower], rules[stage]))) return false;
    if (part.value === null) return true;
    part.made = true;
    part.stage += 1;
    if (stage !== "scatter") continue;
    dropUnusedScatter(part);
    land(recording, card, action);
  }
  return true;
}

function runCaught(recording: Recording, card: Card, part: Part, host: PartHost): Promise<boolean> | boolean {
  const [thrown] = card.parts;
  if (!thrown?.done) return false;
  (part.marks ??= [])[FIRST_STAGE] = 0;
  if (thrown.stage < THROW_STAGES.length || part.choices.spared === "landing") return true;
  if (part.choices.spared) return stop(part, "spared");
  // An effect's save must not be dealt the face of a dive that was rolled before a wait.
  const dive = part.stage > FIRST_STAGE ? part.events.find((event) => event.type === "save") : undefined;
  if (dive) host.passOver("save", dive.sides);
  return runBlow(recording, card, part, host);
}

/** Says whether the part has finished. */
export function runBlastPart(
  recording: Recording,
  card: Card,
  action: BlastAction,
  part: Part,
  host: PartHost,
): Promise<boolean> | boolean {
  return part.blow ? runCaught(recording, card, part, host) : runThrow(recording, card, action, part, host);
}
