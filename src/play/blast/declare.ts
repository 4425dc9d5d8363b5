import { copyOf } from "../../engine/changes.ts";
import { isDead } from "../../engine/conditions.ts";
import { rulesetOf } from "../../engine/registry.ts";
import { armedWith, type Armed } from "../actions/armed.ts";
import { requireAction } from "../actions/spends.ts";
import { existing, type Job, type Sender } from "../job.ts";
import type { Piece } from "../map/scene.ts";
import { enrol, newCard, newPart, sentRoll } from "../new-card.ts";
import { takeAction } from "../parts/run-card.ts";
import { Refused } from "../problem.ts";
import type { BlastDeclaration } from "../requests.ts";
import { refOf } from "../secrecy.ts";
import { aimBlast, type Aim, type AimedBlast } from "./aim.ts";
import { groundOf } from "./ground.ts";
import { newCaughtPart } from "./run.ts";

/** What a throw comes to, with the sides of its die, or else its refusal. */
export function checkBlast(job: Sender, declared: Aim & { weapon: string }): Armed & AimedBlast & { sides: number } {
  const { attacker, targets } = declared;
  const armed = armedWith(job, attacker, declared.weapon, targets);
  const { weapon, encounter, options } = armed;
  if (weapon.radius === null) throw new Refused("noRadius", { item: weapon.name });
  const aimed = aimBlast(job, declared, weapon);
  requireAction(job, encounter, attacker);
  return { ...armed, ...aimed, sides: rulesetOf(existing(job, attacker)).strike.die(options) };
}

/** The living among some tokens. One whose row in the tracker is hidden counts as hidden too. */
function livingOf({ draft: { world } }: Job, pieces: Piece[]): Piece[] {
  return pieces.flatMap((piece) => {
    const actor = world.actor(piece.key);
    return actor && !isDead(actor.fighter()) ? { ...piece, hidden: piece.hidden || refOf(world, actor).hidden } : [];
  });
}

export async function declareBlast(job: Job, declared: BlastDeclaration): Promise<void> {
  const { draft } = job;
  const { weapon, encounter, thrown, onMap, sides } = checkBlast(job, declared);
  const ground =
    onMap && groundOf(onMap.map, onMap.thrower, onMap.spot, weapon.radius ?? 0, livingOf(job, onMap.map.pieces()));
  const id = draft.world.newId();
  const card = newCard(draft, { kind: "blast", weapon: copyOf(weapon), thrown, ground }, encounter, job);
  card.parts.push(newPart(enrol(draft, card, declared.attacker), sentRoll(declared.rolls[0], "strike", sides)));
  for (const key of ground ? [] : new Set(declared.targets)) {
    if (isDead(existing(job, key))) continue;
    card.parts.push(newCaughtPart(`${id}${card.parts.length}`, weapon, enrol(draft, card, key), declared.cover ?? 0));
  }
  await takeAction(draft, id, card);
}
