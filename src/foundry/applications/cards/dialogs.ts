import type { Card } from "../../../play/card.ts";
import { BODY_ATTRIBUTES } from "../../../engine/fighter.ts";
import { currentValue } from "../../../rulesets/painful/body/body.ts";
import type { RecoveredPoints } from "../../../rulesets/painful/body/melee-end.ts";
import { notify } from "../../compatibility.ts";
import { actorByKey, fighterOf, isFighter, keyOf, nameOf } from "../../fighters.ts";
import { template } from "../../template.ts";
import { targetedFighters } from "../attack/targets.ts";
import { lastEvent, purposeName } from "./outcome.ts";
import { tell } from "./phrases.ts";
import { refAt } from "./scope.ts";

type Answers = Record<string, unknown>;

/** `check` runs at each edit and says what is still wrong, which holds the dialog's button back. */
async function ask(name: string, context: object, check?: (form: HTMLFormElement) => string): Promise<Answers | null> {
  const content = await foundry.applications.handlebars.renderTemplate(template(`cards/${name}-dialog`), {
    ...context,
  });
  const render = (_: Event, { element }: { element: HTMLElement }): void => {
    const [form, status, button] = [
      element.querySelector("form"),
      element.querySelector("[data-problem]"),
      element.querySelector("[data-action=ok]"),
    ];
    if (!check || !form || !status) return;
    const update = (): void => {
      status.textContent = check(form);
      button?.toggleAttribute("disabled", status.textContent !== "");
    };
    form.addEventListener("input", update);
    update();
  };
  const answers = await foundry.applications.api.DialogV2.input({
    classes: ["fracas", "fracas-card-dialog"],
    window: { title: `FRACAS.Card.dialog.${name}.title` },
    position: { width: 340 },
    content,
    ok: { label: `FRACAS.Card.dialog.${name}.ok` },
    render,
  });
  return answers as Answers | null;
}

function valueIn(form: HTMLFormElement, name: string): string {
  return (form.elements.namedItem(name) as HTMLInputElement | null)?.value ?? "";
}

/** Which of a card's dice the GM changes, and to what. */
export async function askDie(card: Card): Promise<{ part: number; roll: number; face: number } | null> {
  const groups = card.parts.map((part, index) => ({
    name: refAt(card, part.fighter).name,
    dice: part.rolls.map(([purpose, sides, face], roll) => ({
      value: `${index} ${roll} ${sides}`,
      label: `${purposeName({ part }, purpose)}, ${tell("FRACAS.Card.die", { sides, face })}`,
    })),
  }));
  const answers = await ask("die", { groups: groups.filter(({ dice }) => dice.length > 0) }, (form) => {
    const [sides, face] = [Number(valueIn(form, "die").split(" ")[2]), Number(valueIn(form, "face"))];
    return Number.isInteger(face) && face >= 1 && face <= sides ? "" : tell("FRACAS.Card.dialog.die.range", { sides });
  });
  if (!answers) return null;
  const [part = 0, roll = 0] = String(answers.die).split(" ").map(Number);
  return { part, roll, face: Number(answers.face) };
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
  const answers = await ask("target", { fighters: [...names].map(([key, name]) => ({ key, name })) });
  return answers && String(answers.target);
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
  const answers = await ask("points", { name: fighter.name, total, rows }, (form) => {
    const wanted = rows.map((row) => ({ ...row, points: Number(valueIn(form, row.key)) }));
    const wrong = wanted.find(({ points, most }) => !Number.isInteger(points) || points < 0 || points > most);
    if (wrong) return tell("FRACAS.Card.dialog.points.range", { name: wrong.name, most: wrong.most });
    const count = wanted.reduce((sum, { points }) => sum + points, 0);
    return count === total ? "" : tell("FRACAS.Card.dialog.points.count", { count, total });
  });
  return (
    answers &&
    Object.fromEntries(rows.flatMap(({ key }) => (Number(answers[key]) > 0 ? [[key, Number(answers[key])]] : [])))
  );
}
