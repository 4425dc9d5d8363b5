import { damageProblem } from "../../../engine/dice/notation.ts";
import { EVEN_INTENSITY, SAVE_KINDS, type SaveKind } from "../../../engine/items.ts";
import { rulesetOf } from "../../../engine/registry.ts";
import { saveBonusOf } from "../../../engine/saves.ts";
import type { GmAction } from "../../../play/card.ts";
import { openRollsOf } from "../../../play/plain-rolls.ts";
import { TABLE_LIMITS } from "../../../play/requests.ts";
import { doGmAction } from "../../actions.ts";
import { rollOpenly, rollSave } from "../../checks.ts";
import { conditionChoices } from "../../conditions.ts";
import { optionsFor } from "../../encounters/lookup.ts";
import { fighterOf, nameOf, typeOf, type FighterActor } from "../../fighters.ts";
import { ask } from "../ask.ts";
import { control, numberIn, typedIn } from "../form.ts";
import { localize, numeral, signedNumeral } from "../words.ts";
import { intensityText, kindChoices, saveName } from "./words.ts";

const INTENSITY = { even: EVEN_INTENSITY, limits: TABLE_LIMITS, least: -TABLE_LIMITS.intensity };

const chosen = (form: HTMLFormElement): string => form.querySelector<HTMLInputElement>(":checked")?.value ?? "";

/** Says beside the intensity what it means to these fighters. */
function showIntensity(form: HTMLFormElement, actors: readonly FighterActor[]): void {
  const types = actors.map(typeOf);
  const text = control(form, "intensity")?.validity.valid ? intensityText(numberIn(form, "intensity"), types) : "";
  form.querySelector("output")?.replaceChildren(text);
}

/** Shows a field only while it has a use. A hidden one is not checked. */
function offer(form: HTMLFormElement, name: string, shown: boolean): void {
  const input = control(form, name);
  if (!input) return;
  const changes = input.disabled === shown;
  input.disabled = !shown;
  input.closest("[data-optional]")?.toggleAttribute("hidden", !shown);
  // The form was checked before this field came or went.
  if (changes) form.dispatchEvent(new Event("input"));
}

/** A fighter's own saves, defences and pain save, from its sheet. */
export async function rollFromSheet(actor: FighterActor): Promise<void> {
  const fighter = fighterOf(actor);
  const { saves } = rulesetOf(fighter);
  const open = openRollsOf(fighter, optionsFor(actor));
  const kindIn = (form: HTMLFormElement): SaveKind | undefined => SAVE_KINDS.find((kind) => kind === chosen(form));
  const rolls = [
    ...SAVE_KINDS.map((kind) => {
      const bonus = saveBonusOf(fighter, kind);
      return {
        key: kind,
        label: saveName(kind),
        bonus: saves.rollsUnder ? `${numeral(bonus)}%` : signedNumeral(bonus),
      };
    }),
    ...open.map(({ name, working }) => ({
      key: name,
      label: localize(`FRACAS.Save.open.${name}`),
      bonus: signedNumeral(working.reduce((sum, [, amount]) => sum + amount, 0)),
    })),
  ];
  const read = (form: HTMLFormElement) => ({
    kind: kindIn(form),
    roll: open.find(({ name }) => name === chosen(form)),
    intensity: numberIn(form, "intensity"),
    modifier: numberIn(form, "modifier"),
  });
  const answer = await ask({
    actor,
    title: localize("FRACAS.Save.sheetTitle", { name: nameOf(actor) }),
    template: "saves/roll",
    context: { ...INTENSITY, rolls, lowest: -TABLE_LIMITS.modifier },
    buttons: [{ label: "FRACAS.Save.roll", icon: "fa-dice-d20", answer: read }],
    refresh(form) {
      offer(form, "intensity", kindIn(form) !== undefined);
      offer(form, "modifier", kindIn(form) === undefined);
      showIntensity(form, [actor]);
    },
  });
  if (answer?.kind) await rollSave(actor, answer.kind, answer.intensity);
  else if (answer?.roll) await rollOpenly(actor, answer.roll, answer.modifier);
}

export async function askForSave(actors: readonly FighterActor[]): Promise<void> {
  const read = (form: HTMLFormElement): GmAction => ({
    name: "save",
    kind: typedIn(form, "kind") as SaveKind,
    intensity: numberIn(form, "intensity"),
    harm: typedIn(form, "harm") || null,
    condition: typedIn(form, "condition"),
    seconds: (typedIn(form, "condition") && numberIn(form, "seconds")) || null,
  });
  const conditions = conditionChoices().map(([name, label]) => ({ name, label }));
  const tool = await ask({
    title: localize("FRACAS.Save.askTitle"),
    template: "saves/ask",
    context: { ...INTENSITY, kinds: kindChoices(), conditions, who: actors.map(nameOf).join(", ") },
    buttons: [{ label: "FRACAS.Save.ask", icon: "fa-dice-d20", answer: read }],
    check: (form) =>
      typedIn(form, "harm") && damageProblem(typedIn(form, "harm")) ? localize("FRACAS.Tools.badDice") : "",
    refresh(form) {
      offer(form, "seconds", typedIn(form, "condition") !== "");
      showIntensity(form, actors);
    },
  });
  if (tool) await doGmAction(actors, tool);
}

export async function askForContest(first: FighterActor, second: FighterActor): Promise<void> {
  const read = (form: HTMLFormElement) => ({
    actors: typedIn(form, "challenger") === "0" ? [first, second] : [second, first],
    kind: typedIn(form, "kind") as SaveKind,
    resisted: typedIn(form, "resisted") as SaveKind,
  });
  const answer = await ask({
    title: localize("FRACAS.Card.tool.contest"),
    template: "saves/contest",
    context: { kinds: kindChoices(), names: [first, second].map(nameOf) },
    buttons: [{ label: "FRACAS.Save.roll", icon: "fa-dice-d20", answer: read }],
  });
  if (answer) await doGmAction(answer.actors, { name: "contest", kind: answer.kind, resisted: answer.resisted });
}
