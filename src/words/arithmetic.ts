import type { TermLabel } from "../engine/breakdown.ts";
import type { ContestRoll, RollAgainst, RollUnder } from "../engine/events.ts";
import { rulesetOf } from "../engine/registry.ts";
import { showsStrikeNeeds, strikeAsKnown, type EventOf, type Reading } from "./reading.ts";
import { figure, signedNumeral, type Words } from "./words.ts";

/* The text of each kind of roll. Faces are always shown, since they fell on the table; sums may be secret. */

function verdict({ tell }: Words, text: string, success: boolean): string {
  return tell(success ? "FRACAS.Card.step.succeeds" : "FRACAS.Card.step.fails", { text });
}

/** Such as "12 + 3 PP − 2 wounds = 13", or the bare face. */
export function sum(words: Words, { face, working, total }: Omit<ContestRoll, "kind">, open: boolean): string {
  if (working.length === 0) return figure(open ? total : face);
  if (!open) return words.tell("FRACAS.Card.step.hiddenTerms", { face });
  return `${figure(face)} ${words.breakdownText(working, true)} = ${figure(total)}`;
}

export function under(words: Words, { face, needs, working, success }: RollUnder, open: boolean): string {
  if (!open) return verdict(words, words.tell("FRACAS.Card.step.hiddenNeeds", { roll: face }), success);
  const text = words.tell("FRACAS.Card.step.atMost", { roll: face, needs });
  return verdict(words, working.length > 0 ? `${text} (${words.breakdownText(working)})` : text, success);
}

export function against(words: Words, event: RollAgainst, ownOpen: boolean, needsOpen: boolean): string {
  const key = needsOpen ? "FRACAS.Card.step.atLeast" : "FRACAS.Card.step.hiddenNeeds";
  return verdict(words, words.tell(key, { roll: sum(words, event, ownOpen), needs: event.needs }), event.success);
}

export function strike(whole: EventOf<"strike">, reading: Reading): string {
  const { words, kind, offence, target, alone } = reading;
  const event = strikeAsKnown(whole, reading);
  const roll = sum(words, event, offence);
  if (event.needs === 0) return roll;
  const plain = against(words, event, offence, showsStrikeNeeds(reading));
  const capped = offence && event.total === event.cap;
  const text = capped ? words.tell("FRACAS.Card.step.capped", { text: plain, cap: event.total }) : plain;
  if (event.critical) return words.tell("FRACAS.Card.step.natural20", { roll: alone ? text : roll });
  if (kind === "blast" || event.face > rulesetOf(target).strike.fumble) return text;
  return (alone ? `${text}. ` : "") + words.tell("FRACAS.Card.step.natural1");
}

/** The terms that a conversion gives. Lines and modifiers come after it. */
const CONVERTED: readonly TermLabel[] = ["base", "edge", "scaled"];

/** How an attack crossed rulesets or dice, such as "To-hit 70 → edge +20% → +4 on d20". Blank if it did not. */
export function conversion(event: EventOf<"strike" | "strikeUnder">, { words, source, offence }: Reading): string {
  if (!event.conversion || !offence) return "";
  const [{ tell }, { from, edge }] = [words, event.conversion];
  const brought = event.working.reduce((total, [label, amount]) => total + (CONVERTED.includes(label) ? amount : 0), 0);
  return [
    tell(`FRACAS.Card.conversion.${source.type}`, {
      from: rulesetOf(source).strike.rollsUnder ? from : signedNumeral(from),
    }),
    ...(edge === null ? [] : [tell("FRACAS.Card.conversion.edge", { edge: signedNumeral(edge) })]),
    event.type === "strike"
      ? tell("FRACAS.Card.conversion.bonus", { bonus: signedNumeral(brought), sides: event.sides })
      : tell("FRACAS.Card.conversion.toHit", { toHit: brought }),
  ].join(" → ");
}

/** A d100 dodge is set against the attacker's bare die, which is no secret. */
export function defend(event: RollAgainst, sides: number, { words, events, offence, defence, alone }: Reading): string {
  const slots = { roll: sum(words, event, defence), needs: event.needs };
  if (sides === 100) return verdict(words, words.tell("FRACAS.Card.step.atMost", slots), event.success);
  if (events.some((other) => other.type === "strike" && other.critical))
    return verdict(words, words.tell("FRACAS.Card.step.only20", slots), event.success);
  const text = against(words, event, defence, offence);
  return alone && event.face === 0 ? words.tell("FRACAS.Card.step.cannotDefend", { text }) : text;
}

export function armour({ ar, total, stops }: EventOf<"armour">, { words, offence, defence }: Reading): string {
  const result = words.tell(stops ? "FRACAS.Card.step.stopped" : "FRACAS.Card.step.through");
  if (!defence) return result;
  return `${words.tell(offence ? "FRACAS.Card.step.totalAgainstAr" : "FRACAS.Card.step.ar", { total, ar })} ${result}`;
}

/** A sum that holds a secret term is left out whole, so that the term cannot be read off it. */
export function damage({ dice, working, total }: EventOf<"damage">, reading: Reading): string {
  const { words, offence, defence, alone } = reading;
  const { tell, breakdownText } = words;
  const faces = dice.map(([sides, face]) => tell("FRACAS.Card.die", { sides, face })).join(", ");
  let text = figure(total);
  if (!defence && working.some(([label]) => label === "armour")) text = tell("FRACAS.Card.step.pastArmour", { total });
  else if (working.length > 1 || (alone && working.some(([label]) => label !== "dice")))
    text = offence ? `${breakdownText(working)} = ${text}` : tell("FRACAS.Card.step.hiddenSum", { total });
  return faces ? `${text} (${faces})` : text;
}

export function location(event: EventOf<"location">, { words: { tell }, offence, defence, alone }: Reading): string {
  const { face, margin, rolled } = event;
  const said = [tell("FRACAS.Card.step.fell", { face, where: tell(`FRACAS.Location.${rolled}`) })];
  if (offence && defence && (margin > 0 || alone)) said.push(tell("FRACAS.Card.step.margin", { margin }));
  if (event.location !== rolled)
    said.push(tell("FRACAS.Card.step.aimed", { where: tell(`FRACAS.Location.${event.location}`) }));
  return said.join(" ");
}

export function depth({ face, chance, deep }: EventOf<"depth">, { words: { tell }, offence }: Reading): string {
  const result = tell(deep ? "FRACAS.Card.deep" : "FRACAS.Card.shallow");
  if (face === null) return result;
  const slots = { roll: face, needs: chance };
  return `${tell(offence ? "FRACAS.Card.step.atMost" : "FRACAS.Card.step.hiddenNeeds", slots)}: ${result}`;
}

/** The intensity of a weapon or an ability is its owner's secret. One that was asked for by hand is open to all. */
export function save(event: EventOf<"save">, { words, kind, offence, defence, alone }: Reading): string {
  const open = offence || kind === "tool" || kind === "check";
  const text = event.under ? under(words, event, defence && open) : against(words, event, defence, open);
  return alone ? words.tell("FRACAS.Card.step.atIntensity", { text, intensity: event.intensity }) : text;
}

export function contest(rolls: ContestRoll[], { words, contestants }: Reading): string {
  const sides = contestants();
  const [first = "", second = ""] = rolls.map((roll, index) =>
    words.tell("FRACAS.Save.card.side", {
      name: sides[index]?.name ?? "",
      kind: words.tell(`FRACAS.Save.kind.${roll.kind}`).toLowerCase(),
      roll: sum(words, roll, sides[index]?.open ?? false),
    }),
  );
  return words.tell("FRACAS.Save.card.sides", { first, second });
}

/** A formula is its owner's secret, and so is the intensity that it comes to. A condition's is open to all. */
export function formula(event: EventOf<"rolled">, { words, offence, alone }: Reading): string {
  const { purpose, source } = event;
  const slots = { formula: event.formula, total: event.total, faces: event.faces.map(figure).join(", ") };
  const open = words.tell("FRACAS.Card.step.formula", slots);
  if (purpose === "condition") return `${words.sourceName(source)}, ${open}`;
  if (offence) return alone && source ? `${source}, ${open}` : open;
  return purpose === "intensity" ? slots.faces : words.tell("FRACAS.Card.step.secretFormula", slots);
}
