import type { RollAgainst, RollUnder } from "../../../engine/events.ts";
import { rulesetOf } from "../../../engine/registry.ts";
import { figure, sum, tell } from "./phrases.ts";
import { scopeFor, showsStrikeNeeds, strikeAsKnown, type EventOf, type Scope } from "./scope.ts";
import { woundName } from "../row-words.ts";
import { breakdownText, neurosisText } from "../words.ts";
import type { CardEvent } from "../../../play/card.ts";
import { harmedText, rolledText } from "./condition-words.ts";
import { contestText, showsIntensity } from "./save-words.ts";

/** One line of a card's arithmetic. Faces are always shown, since they fell on the table; sums may be secret. */
export interface Step {
  label: string;
  text: string;
}

function verdict(text: string, success: boolean): string {
  return tell(success ? "FRACAS.Card.step.succeeds" : "FRACAS.Card.step.fails", { text });
}

function under({ face, needs, working, success }: RollUnder, open: boolean): string {
  if (!open) return verdict(tell("FRACAS.Card.step.hiddenNeeds", { roll: face }), success);
  const text = tell("FRACAS.Card.step.atMost", { roll: figure(face), needs: figure(needs) });
  return verdict(working.length > 0 ? `${text} (${breakdownText(working)})` : text, success);
}

function rolled({ face, working, total }: Omit<RollAgainst, "needs" | "success">, open: boolean): string {
  if (open) return sum(face, working, total);
  return working.length > 0 ? tell("FRACAS.Card.step.hiddenTerms", { face }) : figure(face);
}

function against(event: RollAgainst, ownOpen: boolean, needsOpen: boolean): string {
  const slots = { roll: rolled(event, ownOpen), needs: event.needs };
  return verdict(tell(needsOpen ? "FRACAS.Card.step.atLeast" : "FRACAS.Card.step.hiddenNeeds", slots), event.success);
}

function strike(event: EventOf<"strike">, scope: Scope): string {
  const { offence, target } = scope;
  if (event.needs === 0) return rolled(event, offence);
  if (event.critical) return tell("FRACAS.Card.step.natural20", { roll: rolled(event, offence) });
  if (scope.card.action.kind !== "blast" && event.face <= rulesetOf(target).strike.fumble)
    return tell("FRACAS.Card.step.natural1");
  const text = against(event, offence, showsStrikeNeeds(scope));
  return offence && event.total === event.cap ? tell("FRACAS.Card.step.capped", { text, cap: event.cap }) : text;
}

/** A d100 dodge is set against the attacker's bare die, which is no secret. */
function defend(event: RollAgainst, sides: number, { part, offence, defence }: Scope): string {
  const roll = rolled(event, defence);
  if (sides === 100) return verdict(tell("FRACAS.Card.step.atMost", { roll, needs: event.needs }), event.success);
  const critical = part.events.some((other) => other.type === "strike" && other.critical);
  if (critical) return verdict(tell("FRACAS.Card.step.only20", { roll }), event.success);
  return against(event, defence, offence);
}

function armour({ ar, total, stops }: EventOf<"armour">, { offence, defence }: Scope): string {
  const result = tell(stops ? "FRACAS.Card.step.stopped" : "FRACAS.Card.step.through");
  if (!defence) return result;
  return `${tell(offence ? "FRACAS.Card.step.totalAgainstAr" : "FRACAS.Card.step.ar", { total, ar })} ${result}`;
}

/** A sum that holds a secret term is left out whole, so that the term cannot be read off it. */
function damage({ dice, working, total }: EventOf<"damage">, { offence, defence }: Scope): string {
  const faces = dice.map(([sides, face]) => tell("FRACAS.Card.die", { sides, face })).join(", ");
  let text = figure(total);
  if (!defence && working.some(([label]) => label === "armour")) text = tell("FRACAS.Card.step.pastArmour", { total });
  else if (working.length > 1)
    text = offence ? `${breakdownText(working)} = ${text}` : tell("FRACAS.Card.step.hiddenSum", { total });
  return faces ? `${text} (${faces})` : text;
}

function location(event: EventOf<"location">, { offence, defence }: Scope): string {
  const said = [tell("FRACAS.Card.step.fell", { face: event.face, where: tell(`FRACAS.Location.${event.rolled}`) })];
  if (offence && defence && event.margin > 0) said.push(tell("FRACAS.Card.step.margin", { margin: event.margin }));
  if (event.location !== event.rolled) {
    said.push(tell("FRACAS.Card.step.aimed", { where: tell(`FRACAS.Location.${event.location}`) }));
  }
  return said.join(" ");
}

function depth({ face, chance, deep }: EventOf<"depth">, { offence }: Scope): string {
  const result = tell(deep ? "FRACAS.Card.deep" : "FRACAS.Card.shallow");
  if (face === null) return result;
  const slots = { roll: face, needs: chance };
  return `${tell(offence ? "FRACAS.Card.step.atMost" : "FRACAS.Card.step.hiddenNeeds", slots)}: ${result}`;
}

function malfunction({ face, part, losses }: EventOf<"malfunction">): string {
  const dice = losses.map(([key, severity]) => `${tell(`FRACAS.Attribute.${key}`)} ${figure(severity)}`).join(", ");
  return `${figure(face)}: ${tell(`FRACAS.Card.malfunction.${part}`)}${dice && ` (${dice})`}`;
}

function labelled(event: CardEvent, scope: Scope): [purpose: string, text: string] | null {
  switch (event.type) {
    case "strikeUnder":
      return ["strike", under(event, scope.offence)];
    case "strike":
      return ["strike", strike(strikeAsKnown(event, scope), scope)];
    case "defence":
      return [event.kind === "contest" ? "defence" : event.kind, defend(event, event.sides, scope)];
    case "undefended":
      return ["defence", tell("FRACAS.Card.step.undefended")];
    case "armour":
      return ["armour", armour(event, scope)];
    case "rollWithBlow":
      return ["rollWithBlow", defend(event, 20, scope)];
    case "damage":
      return [heals(scope) ? "healing" : "damage", damage(event, scope)];
    case "location":
      return ["location", location(event, scope)];
    case "depth":
      return ["deep", depth(event, scope)];
    case "wound": {
      const name = event.wound ? woundName(event.wound) : tell("FRACAS.Card.step.noWound");
      const text = event.wound ? tell("FRACAS.Card.step.wound", { name, damage: event.damage }) : name;
      return ["wound", event.face === null ? text : `${figure(event.face)}: ${text}`];
    }
    case "pain":
      return ["pain", against(event, scope.defence, true)];
    case "bleed":
      return [
        "bleed",
        `${woundName(event.kind)}, ${tell("FRACAS.Card.die", { sides: event.sides, face: event.face })}`,
      ];
    case "bled":
      return [
        "bleed",
        tell("FRACAS.Card.step.bled", { name: woundName(event.kind), melees: event.melees, total: event.total }),
      ];
    case "save":
      return [
        "save",
        event.under
          ? under(event, scope.defence && showsIntensity(scope))
          : against(event, scope.defence, showsIntensity(scope)),
      ];
    case "contest":
      return event.rolls && ["contest", contestText(event.rolls, scope)];
    case "openRoll":
      return [event.name, rolled(event, scope.defence)];
    case "rolled":
      return [event.purpose, rolledText(event, scope)];
    case "harmed":
      return ["condition", harmedText(event)];
    case "coma":
    case "check":
      return [event.type, under(event, scope.defence)];
    case "nutsoid":
      return event.neurosis
        ? [
            "neurosis",
            `${figure(event.neurosis)}: ${neurosisText(event.neurosis, scope.viewer.world.setting("neurosisTable"))?.name ?? ""}`,
          ]
        : null;
    case "malfunction":
      return ["malfunction", malfunction(event)];
    default:
      return null;
  }
}

export function heals({ card: { action } }: Scope): boolean {
  return action.kind === "ability" && action.ability.effect === "heal";
}

export function stepsOf(scope: Scope): Step[] {
  return scope.part.events.flatMap((event) => {
    const lines = [labelled(event, scopeFor(scope, event))];
    if ("conversion" in event && event.conversion?.working.length && scope.offence) {
      lines.unshift(["home", `${breakdownText(event.conversion.working)} = ${figure(event.conversion.from)}`]);
    }
    return lines.flatMap((line) => (line ? { label: tell(`FRACAS.Card.label.${line[0]}`), text: line[1] } : []));
  });
}
