import { shelterFromBlast } from "../../engine/attack/blast.ts";
import type { Blow } from "../../engine/attack/blow.ts";
import { reachesStage, runStage, STAGES, type Stage } from "../../engine/attack/stages.ts";
import { copyOf } from "../../engine/changes.ts";
import { isDead } from "../../engine/conditions.ts";
import { upToDateWeapon } from "../../engine/fighter-fields.ts";
import { newWeapon } from "../../engine/items.ts";
import type { Fighter } from "../../engine/fighter.ts";
import { damageArmour } from "../../engine/suits.ts";
import { blastDamageOn } from "../blast/card.ts";
import type { Card, Overrule, Part } from "../card.ts";
import { keyAt } from "../cards.ts";
import { fingerprint } from "../draft/fingerprint.ts";
import type { Recording } from "../draft/recording.ts";
import { newPart } from "../new-card.ts";
import { asIfUp } from "./as-if-up.ts";
import type { PartHost } from "./part-host.ts";
import { afterStage, beforeStage } from "./stage-hooks.ts";
import type { StageContext, World } from "../world.ts";

/* Takes one blow, a weapon's or a hazard's, through its stages as far as the answers reach. */

const WOUND = STAGES.indexOf("wound");

export function storedBlow({ weapon: _, ...stored }: Blow): NonNullable<Part["blow"]> {
  return stored;
}

/** The part for a blow that has no strike, and so begins at a later stage. */
export function newHazardPart(fighter: number, blow: Blow, from: Stage): Part {
  const stage = STAGES.indexOf(from);
  return { ...newPart(fighter), stage, marks: Array<number>(stage + 1).fill(0), blow: storedBlow(blow) };
}

export function stop(part: Part, reason: "gone" | "cancelled" | "spared"): true {
  part.events.push({ type: "stopped", reason });
  return true;
}

/** Under the GM-confirms preset, whether the GM has spoken. If not, the part gets the question. */
export function hasVerdict(world: World, part: Part): boolean {
  const waits = part.choices.confirmed === undefined && world.setting("automation") === "confirm";
  part.question = waits ? { kind: "confirm" } : null;
  return !waits;
}

/** How a blow that has not been stopped stands after these events. */
function outcomeAfter(events: Part["events"]): Blow["outcome"] {
  return events.reduce<Blow["outcome"]>((outcome, event) => {
    if (event.type === "armour" && event.stops) return "armour";
    if (event.type === "changed")
      return event.to.outcome === "armour" || event.to.outcome === "hit" ? event.to.outcome : outcome;
    return event.type === "retargeted" ? "hit" : outcome;
  }, "hit");
}

/** Goes back to the start of a stage that the part has reached, keeping its dice and what came before. */
export function restartBlow(part: Part, stage: Stage): void {
  const index = STAGES.indexOf(stage);
  const { blow, marks = [] } = part;
  const mark = marks[index];
  if (!blow || mark === undefined) return;
  // The hooks of these stages will fire again, and must not build on their own changes.
  for (const event of part.events.slice(mark).reverse()) if (event.type === "changed") Object.assign(blow, event.from);
  Object.assign(part, { stage: index, done: false, question: null, begun: false, events: part.events.slice(0, mark) });
  part.marks = marks.slice(0, index);
  if (part.spent) part.spent = part.spent.filter((spentAt) => spentAt < index);
  Object.assign(blow, { outcome: outcomeAfter(part.events), deep: false, hpDamage: 0, wound: null, painLoss: 0 });
  delete blow.effects;
  delete blow.won;
  if (index < WOUND) blow.location = null;
  if (index === 0) Object.assign(blow, { damage: 0, margin: 0, critical: false, doubles: false, rollWithBlow: false });
}

function retargetsOf(card: Card, part: Part): Extract<Overrule, { kind: "retarget" }>[] {
  return card.overrules.filter((each) => each.kind === "retarget").filter((each) => card.parts[each.part] === part);
}

/** The index of the fighter whom a blow was struck at. */
export function firstTarget(card: Card, part: Part): number {
  return retargetsOf(card, part)[0]?.from ?? part.fighter;
}

/** The index of the fighter who is to take its damage. */
export function lastTarget(card: Card, part: Part): number {
  return retargetsOf(card, part).at(-1)?.to ?? part.fighter;
}

/** The GM may send a hit's damage to someone else. The contest for it stands. */
function followRetarget(card: Card, part: Part, blow: Blow): void {
  const target = lastTarget(card, part);
  if (target === part.fighter) return;
  part.events.push({ type: "retargeted", from: part.fighter });
  part.fighter = target;
  Object.assign(blow, { outcome: "hit", rollWithBlow: false });
}

/** Only the strike uses the fighter's own weapon, for its ammunition. A contest that is run again is between fighters who are up. */
function runOne(
  stage: Stage,
  card: Card,
  part: Part,
  blow: Blow,
  attacker: Fighter,
  target: Fighter,
  host: PartHost,
): void {
  if (card.action.kind === "blast") {
    // A suit's share is worked out with the damage, and like the rest is taken only when the blow is applied.
    if (stage === "damage") return void (part.value = shelterFromBlast(blow, blastDamageOn(card), target, host));
    if (stage === "apply" && part.value) damageArmour(target, part.value, host);
  }
  const own = stage === "strike" && !blow.paid && attacker.weapons.find(({ id }) => id === blow.weapon.id);
  let up: Fighter | null = null;
  if (stage === "strike" && card.overrules.length > 0 && blow.paid) up = attacker;
  else if (stage === "defence" && part.choices.defence) up = target;
  const running = { ...blow, weapon: own || copyOf(blow.weapon) };
  asIfUp(up, () => runStage(stage, running, attacker, target, host));
  Object.assign(blow, storedBlow(running));
}

/** Runs the stages before `until`, and says whether the part has finished. */
export async function runBlow(
  recording: Recording,
  card: Card,
  part: Part,
  host: PartHost,
  until: number = STAGES.length,
): Promise<boolean> {
  if (!part.blow) return true;
  const isHazard = card.action.kind !== "attack";
  const waiting = host.fighter(part.fighter);
  // A wound worked out before a wait holds only if nothing has touched the target since.
  if (waiting && part.stage > WOUND && part.basis !== fingerprint(waiting)) restartBlow(part, "wound");
  const weapon = "weapon" in card.action ? upToDateWeapon({ ...(part.weapon ?? card.action.weapon) }) : newWeapon("");
  const blow: Blow = { ...part.blow, weapon, factor: part.factor };

  const advance = async (): Promise<boolean> => {
    for (; part.stage < until; part.stage += 1, part.begun = false) {
      const stage = STAGES[part.stage] ?? "apply";
      if (!reachesStage(blow, "apply")) return true;
      if (!part.begun) (part.marks ??= [])[part.stage] = part.events.length;
      if (stage === "damage") followRetarget(card, part, blow);
      const source = isHazard ? part.fighter : 0;
      const [attacker, target] = [host.fighter(source), host.fighter(part.fighter)];
      if (!attacker || !target) return stop(part, "gone");
      if (stage !== "strike" && isDead(target)) {
        blow.outcome = "refused";
        part.events.push({ type: "refused", reason: "targetDead" });
        return true;
      }
      if (stage === "wound") part.basis = fingerprint(target);
      if (!reachesStage(blow, stage)) continue;
      if (stage === "apply" && "weapon" in card.action && !hasVerdict(host.world, part)) return false;
      if (stage === "apply" && part.choices.confirmed === false) return stop(part, "cancelled");

      const keys = { attacker: keyAt(card, source), target: keyAt(card, part.fighter) };
      const context: StageContext = { card: recording.id, ...keys, blow };
      if (!part.begun && !beforeStage(host.world, stage, context, part.events)) return stop(part, "cancelled");
      part.begun = true;
      if (!reachesStage(blow, stage)) continue;
      if (!(await host.run([attacker, target], () => runOne(stage, card, part, blow, attacker, target, host))))
        return false;
      if (stage === "apply")
        recording.draft.afterwards.push(() => afterStage(host.world, stage, { ...context, blow: copyOf(blow) }, []));
      else afterStage(host.world, stage, context, part.events);
    }
    return until === STAGES.length;
  };
  const finished = await advance();
  part.blow = storedBlow(blow);
  return finished;
}
