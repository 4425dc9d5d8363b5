import type { Card, Part } from "../../data/card-state.ts";
import type { Blow } from "../../rules/attack/blow.ts";
import { reachesStage, runStage, STAGES, type Stage } from "../../rules/attack/stages.ts";
import { copyOf } from "../../rules/changes.ts";
import { isDead } from "../../rules/conditions.ts";
import { newWeapon } from "../../rules/create.ts";
import { CONDITIONS, type Fighter } from "../../rules/fighter.ts";
import { actorByKey } from "../fighters.ts";
import { setting } from "../settings.ts";
import { afterStage, beforeStage, type StageContext } from "../stage-hooks.ts";
import { fingerprint } from "../writer/fingerprint.ts";
import type { Recording } from "../writer/recording.ts";
import type { PartHost } from "./part-host.ts";

/* Takes one blow, a weapon's or a hazard's, through its stages as far as the answers reach. */

const WOUND = STAGES.indexOf("wound");

export function storedBlow(blow: Blow): NonNullable<Part["blow"]> {
  const stored: Partial<Blow> = { ...blow };
  delete stored.weapon;
  return stored as Blow;
}

export function stop(part: Part, reason: "gone" | "cancelled"): true {
  part.events.push({ type: "stopped", reason });
  return true;
}

/** Under the GM-confirms preset, whether the GM has spoken. If not, the part gets the question. */
export function hasVerdict(part: Part): boolean {
  const waits = part.choices.confirmed === undefined && setting("automation") === "confirm";
  part.question = waits ? { kind: "confirm" } : null;
  return !waits;
}

/** Goes back to the start of a stage that the part has reached, keeping its dice and what came before. */
export function restartBlow(part: Part, stage: Stage): void {
  const index = STAGES.indexOf(stage);
  const { blow, marks = [] } = part;
  const mark = marks[index];
  if (!blow || mark === undefined) return;
  Object.assign(part, { stage: index, done: false, question: null, begun: false, events: part.events.slice(0, mark) });
  part.marks = marks.slice(0, index);
  if (part.spent) part.spent = part.spent.filter((spentAt) => spentAt < index);
  const absorbed = part.events.findLast((event) => event.type === "armour" || event.type === "retargeted");
  const outcome = absorbed?.type === "armour" && absorbed.stops ? "armour" : "hit";
  Object.assign(blow, { outcome, deep: false, hpDamage: 0, wound: null, painLoss: 0 });
  if (index < WOUND) blow.location = null;
  if (index === 0) Object.assign(blow, { damage: 0, margin: 0, critical: false, rollWithBlow: false });
}

/** The GM may send a hit's damage to someone else. The contest for it stands. */
function followRetarget(card: Card, part: Part, blow: Blow): void {
  const index = card.parts.indexOf(part);
  const retarget = card.overrules.findLast((each) => each.kind === "retarget" && each.part === index);
  if (retarget?.kind !== "retarget" || retarget.to === part.fighter) return;
  part.events.push({ type: "retargeted", from: part.fighter });
  part.fighter = retarget.to;
  Object.assign(blow, { outcome: "hit", rollWithBlow: false });
}

/** Only the strike uses the fighter's own weapon, for its ammunition. A strike made again is not refused. */
function runOne(stage: Stage, card: Card, blow: Blow, attacker: Fighter, target: Fighter, host: PartHost): void {
  const own = stage === "strike" && !blow.paid && attacker.weapons.find(({ id }) => id === blow.weapon.id);
  const again = stage === "strike" && card.overrules.length > 0 && blow.paid;
  const striker = again
    ? { ...attacker, imposed: [], lifted: CONDITIONS.filter((condition) => condition !== "blind") }
    : attacker;
  const running = { ...blow, weapon: own || copyOf(blow.weapon) };
  runStage(stage, running, striker, target, host);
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
  const weapon = card.action.kind === "attack" ? card.action.weapon : newWeapon("");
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
      if (stage === "apply" && !isHazard && !hasVerdict(part)) return false;
      if (stage === "apply" && part.choices.confirmed === false) return stop(part, "cancelled");

      const actorAt = (index: number): Actor.Implementation | null => actorByKey(card.fighters[index]?.key ?? "");
      const context: StageContext = {
        card: recording.id,
        attacker: actorAt(source),
        target: actorAt(part.fighter),
        blow,
      };
      if (!part.begun && !beforeStage(stage, context)) return stop(part, "cancelled");
      part.begun = true;
      if (!reachesStage(blow, stage)) continue;
      if (!(await host.run([attacker, target], () => runOne(stage, card, blow, attacker, target, host)))) return false;
      if (stage === "apply")
        recording.draft.afterwards.push(() => afterStage(stage, { ...context, blow: copyOf(blow) }));
      else afterStage(stage, context);
    }
    return until === STAGES.length;
  };
  const finished = await advance();
  part.blow = storedBlow(blow);
  return finished;
}
