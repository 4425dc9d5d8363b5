import { OddsLimitError } from "../../analysis/odds-limits.ts";
import { attackOdds, type Odds } from "../../analysis/odds.ts";
import type { AttackChoice } from "../../analysis/tactics.ts";
import { habitualDefence } from "../../engine/attack/habits.ts";
import { DamageError } from "../../engine/dice/notation.ts";
import { declareAttacks } from "../actions/attack.ts";
import { useConditionTool } from "../actions/conditions.ts";
import { tryEscape } from "../actions/escape.ts";
import { runGmAction } from "../actions/gm-actions.ts";
import { reloadWeapon } from "../actions/items.ts";
import { measuredSituation } from "../actions/measured.ts";
import { followToken } from "../actions/running.ts";
import { requireAction } from "../actions/spends.ts";
import type { EncounterDraft } from "../draft/encounter-draft.ts";
import { existing, nameFor, requireGm, type Job } from "../job.ts";
import type { Route } from "../map/routes.ts";
import { fromMetres } from "../map/units.ts";
import { newActionCard } from "../new-card.ts";
import { takeAction } from "../parts/run-card.ts";
import { unaskedAnswers } from "../parts/standing-answers.ts";
import { Refused } from "../problem.ts";
import type { IntentOf } from "../requests.ts";
import { beginMoveEarly } from "../turns/turn-moves.ts";
import { encounterFor } from "../turns/turns.ts";
import { decide, type Decision, type Prospect } from "./decide.ts";
import { prospectOf } from "./prospect.ts";
import type { Footing, Sighted } from "./sighting.ts";
import type { Reason, Walk } from "./tactic.ts";

/* Does what a fighter chooses, through the same actions as a click. */

interface Playing {
  job: Job;
  encounter: EncounterDraft;
  key: string;
  prospect: Prospect;
}

function decisionOf({ job, key, prospect }: Playing): Decision {
  try {
    return decide(prospect);
  } catch (error) {
    if (!(error instanceof DamageError)) throw error;
    throw new Refused("undecided.badFormula", { name: nameFor(job, key), formula: error.formula });
  }
}

function walkAlong({ draft }: Job, { map, piece }: Footing, { to, metres }: Route): Walk {
  const move = { token: piece.token, from: { x: piece.x, y: piece.y }, to };
  draft.tokens.add(piece.key, { ...move, how: "walk" });
  return { ...move, length: fromMetres(map.grid, metres), units: map.grid.units };
}

function oddsOf({ job, encounter, key }: Playing, { foe, weapon, mode }: AttackChoice<Sighted>): Odds | null {
  const { world } = job.draft;
  const [own, theirs] = [key, foe.key].map((each) => world.actor(each)?.habits);
  if (!own || !theirs) return null;
  const { defence, rollWithBlow } = unaskedAnswers(theirs);
  try {
    return attackOdds({
      attacker: existing(job, key),
      target: foe.fighter,
      weapon,
      options: encounter.options,
      conditionRow: (name) => world.conditionRow(name),
      ...measuredSituation(job, { attacker: key, target: foe.key, weapon }, { mode }),
      aim: unaskedAnswers(own).aim,
      defence: (offer) => habitualDefence(offer, defence, rollWithBlow),
      attacksLeft: encounter.attacksLeft(encounter.combatantFor(foe.key) ?? "", foe.fighter),
    });
  } catch (error) {
    // The attack itself refuses a bad formula, by name.
    if (error instanceof OddsLimitError || error instanceof DamageError) return null;
    throw error;
  }
}

async function attack(playing: Playing, choice: AttackChoice<Sighted>): Promise<Reason> {
  const { job, key, prospect } = playing;
  const { foe, weapon, mode, shots } = choice;
  const odds = oddsOf(playing, choice);
  const declared = { attacker: key, weapon: weapon.id, targets: [foe.key], shots, mode, modifier: 0, aim: null };
  await declareAttacks(job, { kind: "attack", attacks: [{ ...declared, rolls: [] }] });
  return { why: "attack", foe: foe.name, foes: prospect.foes.length, odds };
}

/** A walk past the fighter's move is a run, which has its own card. Either takes the action, as waiting does. */
async function spendTurn({ job, encounter, key }: Playing, kind: "advance" | "wait"): Promise<void> {
  const { draft } = job;
  if (kind === "advance") await followToken(draft, encounter.id, key);
  if (draft.newCardIds().length > 0) return;
  await takeAction(draft, draft.world.newId(), newActionCard(job, { kind }, [key], encounter));
}

/** Posts the card of a choice. */
async function act(playing: Playing, choice: Decision["choice"]): Promise<Reason> {
  const { job, key } = playing;
  switch (choice.kind) {
    case "attack":
      return attack(playing, choice);
    case "advance":
    case "wait":
      await spendTurn(playing, choice.kind);
      return { why: choice.kind, foe: choice.foe.name };
    case "escape":
      await tryEscape(job, { kind: "escape", fighter: key });
      return { why: "escape", foe: choice.foe.name };
    case "reload":
      await reloadWeapon(job, { kind: "reload", fighter: key, item: choice.weapon.id });
      return { why: "reload" };
    case "stand":
      await useConditionTool(job, { name: "stand" }, [key]);
      return { why: "stand" };
    case "flee":
      await runGmAction(job.draft, { name: "condition", condition: "out", active: true }, [key], job);
      return { why: "flee", morale: existing(job, key).morale };
    case "stop":
      throw new Refused(`undecided.${choice.why}`, { name: nameFor(job, key) });
  }
}

/** Plays one choice of a fighter's. Its card says why, and holds the token's move so that the two are undone together. */
export async function playChoice(job: Job, { encounter: id, fighter: key }: IntentOf<"play">): Promise<void> {
  requireGm(job);
  const { draft } = job;
  const encounter = encounterFor(job, id);
  existing(job, key);
  const combatant = encounter.combatantFor(key);
  if (!combatant) throw new Refused("notInFight", { name: nameFor(job, key) });
  if (encounter.round === 0) throw new Refused("beginFirst");
  requireAction(job, encounter, key);
  // Foundry must forget the token's last moves before it can record new ones, so the choice is left to the next request.
  if (await beginMoveEarly(draft, encounter, combatant)) return;

  const prospect = prospectOf(job, encounter, key, combatant);
  const playing = { job, encounter, key, prospect };
  const { choice, route } = decisionOf(playing);
  const walk = route && prospect.footing && walkAlong(job, prospect.footing, route);
  const reason = await act(playing, choice);
  const card = draft.card(draft.newCardIds()[0] ?? "");
  if (card) card.tactic = { ...reason, ...(walk && { walk }) };
}
