import type { RollAgainst, RollUnder } from "../../../engine/events.ts";
import { rulesetOf } from "../../../engine/registry.ts";
import { showsStrikeNeeds, strikeAsKnown, type EventOf } from "../../../words/reading.ts";
import { figure, tell } from "../words.ts";
import { shelterOf } from "./blast.ts";
import { lastEvent, scopeFor, strikeOf, type Scope } from "./scope.ts";

/** The numbers that decided a part, as in "783 against 640". A question mark stands for what is secret. */
export interface Contest {
  roll: string;
  /** The words between the two numbers, or after a roll that decided by itself. */
  relation: string;
  against: string;
}

type Obstacle = Omit<Contest, "roll">;
const NO_OBSTACLE: Obstacle = { relation: "", against: "" };

function obstacle(relation: string, against = ""): Obstacle {
  return { relation: tell(`FRACAS.Card.contest.${relation}`), against };
}

function shown(value: number, open: boolean): string {
  return open ? figure(value) : tell("FRACAS.Card.contest.secret");
}

/** A face fell on the table for all to see, though what is added to it may be secret. */
function totalOf({ face, working, total }: Omit<RollAgainst, "needs" | "success">, open: boolean): string {
  if (open) return figure(total);
  return working.length > 0 ? tell("FRACAS.Card.contest.secretTerms", { face }) : figure(face);
}

/** A d100's target is given as a chance, which tells the reader that low is good. */
function under({ face, needs, sides = 100 }: RollUnder & { sides?: number }, open: boolean): Contest {
  const against = shown(needs, open) + (open && sides === 100 ? "%" : "");
  return { roll: figure(face), ...obstacle("against", against) };
}

/**
 * What stopped a strike, or else the first thing that tried to. The choice never rests on which is the higher, since
 * that would tell of a secret number.
 */
function obstacleTo(strike: EventOf<"strike">, scope: Scope): Obstacle {
  const { part, defence, target } = scope;
  const [answer, armour] = [lastEvent(part, "defence"), lastEvent(part, "armour")];
  if (scope.card.action.kind === "blast") return obstacle("against", shown(strike.needs, showsStrikeNeeds(scope)));
  if (strike.needs > 0 && strike.face <= rulesetOf(target).strike.fumble) return obstacle("fumble");
  if (strike.critical && !answer?.success) return obstacle("critical");
  if (armour && (armour.stops || !answer)) return obstacle("armour", shown(armour.ar, defence));
  if (answer) return obstacle(answer.kind === "contest" ? "against" : answer.kind, totalOf(answer, defence));
  const awaited = !part.done && !lastEvent(part, "undefended");
  if (strike.needs === 0 || (awaited && !lastEvent(part, "damage") && rulesetOf(target).armour.meet))
    return NO_OBSTACLE;
  return obstacle("against", shown(strike.needs, showsStrikeNeeds(scope)));
}

/** A save or a defence that was rolled from a sheet. */
function sheetRoll({ part, defence }: Scope): Contest | null {
  const [save, open] = [lastEvent(part, "save"), lastEvent(part, "openRoll")];
  if (open) return { roll: totalOf(open, defence), ...(open.under ? obstacle("lowIsGood") : NO_OBSTACLE) };
  if (!save) return null;
  return save.under
    ? under(save, defence)
    : { roll: totalOf(save, defence), ...obstacle("against", figure(save.needs)) };
}

export function contestOf(whole: Scope): Contest | null {
  const { card, part } = whole;
  if (card.action.kind === "blast" && part.blow) return shelterOf(whole);
  const event = lastEvent(part, "check") ?? strikeOf(part);
  if (!event) return card.action.kind === "check" ? sheetRoll(whole) : null;
  const scope = scopeFor(whole, event);
  if (event.type === "strike")
    return { roll: totalOf(strikeAsKnown(event, scope), scope.offence), ...obstacleTo(event, scope) };
  // A d100 dodge is set against the attacker's bare die, so where it succeeds those two decided.
  const dodge = lastEvent(part, "defence");
  if (dodge?.success) return { roll: figure(event.face), ...obstacle("dodge", totalOf(dodge, scope.defence)) };
  return under(event, event.type === "check" ? scope.defence : scope.offence);
}
