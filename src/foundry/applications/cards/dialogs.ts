import type { Card } from "../../../play/card.ts";
import { BODY_ATTRIBUTES } from "../../../rulesets/painful/body/fields.ts";
import { currentValue } from "../../../rulesets/painful/body/body.ts";
import type { RecoveredPoints } from "../../../rulesets/painful/body/melee-end.ts";
import { notify } from "../../compatibility.ts";
import { actorByKey, fighterOf, isFighter, keyOf, nameOf } from "../../fighters.ts";
import { ask } from "../ask.ts";
import { targetedFighters } from "../attack/targets.ts";
import { numberIn, typedIn } from "../form.ts";
import { tell } from "../words.ts";
import { purposeName } from "./dice.ts";
import { lastEvent, refAt } from "./scope.ts";

/** `check` runs at each edit and says what is still wrong, which holds the dialog's button back. */
function askOnCard<Answer>(
  name: string,
  context: object,
  answer: (form: HTMLFormElement) => Answer,
  check?: (form: HTMLFormElement) => string,
): Promise<Answer | null> {
  const buttons = [{ label: `FRACAS.Card.dialog.${name}.ok`, icon: "fa-check", answer }];
  const title = tell(`FRACAS.Card.dialog.${name}.title`);
  return ask({ title, template: `cards/${name}-dialog`, context, buttons, check });
}

/** Which of a card's dice the GM changes, and to what. */
export function askDie(card: Card): Promise<{ part: number; roll: number; face: number } | null> {
  const groups = card.parts.map((part, index) => ({
    name: refAt(card, part.fighter).name,
    dice: part.rolls.map(([purpose, sides, face], roll) => ({
      value: `${index} ${roll} ${sides}`,
      label: `${purposeName({ part }, purpose)}, ${tell("FRACAS.Card.die", { sides, face })}`,
    })),
  }));
  const chosen = (form: HTMLFormElement): { part: number; roll: number; sides: number; face: number } => {
    const [part = 0, roll = 0, sides = 0] = typedIn(form, "die").split(" ").map(Number);
    return { part, roll, sides, face: numberIn(form, "face") };
  };
  return askOnCard("die", { groups: groups.filter(({ dice }) => dice.length > 0) }, chosen, (form) => {
    const { sides, face } = chosen(form);
    return Number.isInteger(face) && face >= 1 && face <= sides ? "" : tell("FRACAS.Card.dialog.die.range", { sides });
  });
}

/** The key of whoever takes a hit instead: a targeted token, or else one of the encounter's fighters. */
export async function askTarget(card: Card, part: number): Promise<string | null> {
  const present = refAt(card, card.parts[part]?.fighter ?? 0).key;
  const combatants =
    game.combats
      .get(card.encounter)
      ?.turns.map(({ actor }) => actor)
      .filter(isFighter) ?? [];
  const names = new Map([...targetedFighters(), ...combatants].map((actor) => [keyOf(actor), nameOf(actor)]));
  names.delete(present);
  if (names.size === 0) {
    notify("warn", tell("FRACAS.Card.dialog.target.nobody"));
    return null;
  }
  const fighters = [...names].map(([key, name]) => ({ key, name }));
  return askOnCard("target", { fighters }, (form) => typedIn(form, "target"));
}

/** Where a fighter's recovered points go. */
export async function askPoints(card: Card, index: number): Promise<RecoveredPoints | null> {
  const part = card.parts[index];
  const actor = part && actorByKey(refAt(card, part.fighter).key);
  const placed = part && lastEvent(part, "recovery")?.points;
  if (!actor || !placed) return null;
  const fighter = fighterOf(actor);
  const rows = BODY_ATTRIBUTES.map((key) => {
    const points = placed[key] ?? 0;
    const name = tell(`FRACAS.Attribute.${key}`);
    return { key, name, points, most: fighter.body.pain[key] + points, before: currentValue(fighter, key) - points };
  });
  const total = rows.reduce((sum, { points }) => sum + points, 0);
  const typed = (form: HTMLFormElement): typeof rows =>
    rows.map((row) => ({ ...row, points: numberIn(form, row.key) }));
  const answer = (form: HTMLFormElement): RecoveredPoints =>
    Object.fromEntries(typed(form).flatMap(({ key, points }) => (points > 0 ? [[key, points]] : [])));
  return askOnCard("points", { name: fighter.name, total, rows }, answer, (form) => {
    const wanted = typed(form);
    const wrong = wanted.find(({ points, most }) => !Number.isInteger(points) || points < 0 || points > most);
    if (wrong) return tell("FRACAS.Card.dialog.points.range", { name: wrong.name, most: wrong.most });
    const count = wanted.reduce((sum, { points }) => sum + points, 0);
    return count === total ? "" : tell("FRACAS.Card.dialog.points.count", { count, total });
  });
}
