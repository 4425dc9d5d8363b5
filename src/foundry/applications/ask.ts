import { RULESET_OF } from "../../rulesets/index.ts";
import { keyOf, nameOf, typeOf, type FighterActor } from "../fighters.ts";
import { loadPartials, renderTemplate } from "../template.ts";
import { numberIn } from "./form.ts";
import { watchWhileOpen } from "./table-watch.ts";
import { localize } from "./words.ts";

export interface Ask<Answer> {
  /** Gives the dialog its accent. A fighter has one question open at a time, and so do all those without a fighter. */
  actor?: FighterActor;
  title: string;
  /** A path under `templates/`, without its ending. */
  template: string;
  context: object;
  /** The first is the default, with the action `ok`. Labels are language keys. */
  buttons: { label: string; icon: string; answer: (form: HTMLFormElement) => Answer | null }[];
  /** Says what is still wrong with the fields, which holds the default button back. */
  check?: (form: HTMLFormElement) => string;
  /** Runs when the dialog opens, as its fields are edited, and when the table changes. */
  refresh?: (form: HTMLFormElement) => void;
  opened?: (form: HTMLFormElement) => void;
}

/** The way out of a question that would overwrite or delete something. */
export const KEEP = { label: "FRACAS.Sheet.keep", icon: "fa-xmark", answer: (): null => null };

const open = new Map<string, { close(): Promise<unknown> }>();

/** The title of a question about something that a fighter does or uses. */
export function titleFor(actor: FighterActor, item: string): string {
  return localize("FRACAS.Attack.title", { name: nameOf(actor), item });
}

export function okButton(form: HTMLFormElement): HTMLButtonElement {
  return form.querySelector('button[data-action="ok"]') as HTMLButtonElement;
}

/** A dialog's buttons skip the browser's validation, so a bad number is flagged here and holds the answer back. */
function checkFields(form: HTMLFormElement, check: Ask<unknown>["check"]): void {
  const inputs = [...form.querySelectorAll<HTMLInputElement>('input[type="number"]:enabled')];
  for (const input of inputs) input.ariaInvalid = String(!input.validity.valid);
  const bad = inputs.find((input) => !input.validity.valid);
  const text = check?.(form) || (bad ? localize("FRACAS.Attack.badNumber", { min: bad.min, max: bad.max }) : "");
  okButton(form).disabled = text !== "";
  const problem = form.querySelector("[data-problem]");
  if (problem) problem.textContent = text;
}

/** Asks with a template in a dialog. Null if the user closes it. */
export async function ask<Answer>(question: Ask<Answer>): Promise<Answer | null> {
  const { actor, title, template, context, buttons, check, refresh, opened } = question;
  const key = actor ? keyOf(actor) : "";
  await open.get(key)?.close();
  await loadPartials();
  const content = document.createElement("div");
  content.innerHTML = await renderTemplate(template, context);
  let answer: Answer | null = null;
  await foundry.applications.api.DialogV2.wait({
    classes: ["fracas", ...(actor ? [RULESET_OF[typeOf(actor)], "fracas-ask"] : ["fracas-card-dialog"])],
    window: { title },
    position: { width: actor ? 440 : 340 },
    content,
    buttons: buttons.map(({ label, icon, answer: read }, index) => ({
      action: index === 0 ? "ok" : `other${index}`,
      label,
      icon: `fa-solid ${icon}`,
      default: index === 0,
      callback: (_: Event, button: HTMLButtonElement) => void (answer = read(button.form as HTMLFormElement)),
    })),
    render: (_: Event, dialog: foundry.applications.api.DialogV2) => {
      const form = dialog.element.querySelector("form") as HTMLFormElement;
      const update = (): void => {
        checkFields(form, check);
        refresh?.(form);
      };
      watchWhileOpen(dialog, update);
      open.set(key, dialog);
      dialog.addEventListener("close", () => open.get(key) === dialog && open.delete(key));
      form.addEventListener("input", update);
      update();
      opened?.(form);
      const first = form.querySelector<HTMLElement>("[autofocus]");
      first?.focus();
      if (first?.matches("input")) (first as HTMLInputElement).select();
    },
  });
  return answer;
}

/** Asks for a whole number from 1 to `most`. */
export function askNumber(
  actor: FighterActor,
  title: string,
  button: { label: string; icon: string },
  context: { label: string; value: number; most: number },
): Promise<number | null> {
  const answer = (form: HTMLFormElement): number => numberIn(form, "number");
  return ask({ actor, title, template: "sheets/dialogs/number", context, buttons: [{ ...button, answer }] });
}
