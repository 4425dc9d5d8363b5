import { conditionsOf } from "../../../engine/conditions.ts";
import type { WeaponUse } from "../../../play/actions/weapon-use.ts";
import { optionsFor } from "../../encounters/lookup.ts";
import { fighterOf, isFoe, type FighterActor } from "../../fighters.ts";
import { knows, refOf, shownName } from "../../secrecy.ts";
import { ask, okButton, type Ask } from "../ask.ts";
import { conditionName, localize } from "../words.ts";
import { showOdds } from "./show-odds.ts";

export interface TargetQuestion {
  title?: string;
  /** Why the user is asked. */
  warning?: string;
  /** Each fighter is listed with the odds of this weapon. */
  weapon?: string;
  use?: WeaponUse;
  /** How many may be chosen. */
  most?: number;
  /** A second button, and whom it stands for. Its label is a language key. */
  otherwise?: { label: string; icon: string; fighters: readonly FighterActor[] };
}

/** A click on a name chooses that fighter alone, at once. */
function chooseByName(form: HTMLFormElement): void {
  form.addEventListener("click", (event) => {
    const index = (event.target as Element).closest<HTMLElement>("[data-choose]")?.dataset.choose;
    // The dialog may have opened under the second half of a double click.
    if (index === undefined || event.detail > 1) return;
    for (const box of form.querySelectorAll("input")) box.checked = box.value === index;
    okButton(form).disabled = false;
    okButton(form).click();
  });
}

/** Asks an actor's user to choose among some fighters. Null if the user closes the list. */
export function chooseFighters(
  actor: FighterActor,
  fighters: readonly FighterActor[],
  { title = localize("FRACAS.Attack.chooseTitle"), warning, weapon, use, most = Infinity, otherwise }: TargetQuestion,
): Promise<readonly FighterActor[] | null> {
  const rows = fighters.map((other) => {
    const ref = refOf(other);
    const conditions = conditionsOf(fighterOf(other), optionsFor(other)).map((name) => conditionName(name));
    return { name: shownName(ref), foe: isFoe(actor, other), ref, odds: knows(ref, "armour"), conditions };
  });
  const ticked = (form: HTMLFormElement): FighterActor[] =>
    [...form.querySelectorAll("input")].flatMap((box) => (box.checked && fighters[Number(box.value)]) || []);
  const buttons: Ask<readonly FighterActor[]>["buttons"] = [
    { label: "FRACAS.Attack.choose", icon: "fa-crosshairs", answer: ticked },
  ];
  if (otherwise) buttons.push({ ...otherwise, answer: () => otherwise.fighters });
  const refresh = (form: HTMLFormElement): void => {
    const count = ticked(form).length;
    okButton(form).disabled = count === 0;
    for (const box of form.querySelectorAll("input")) box.disabled = !box.checked && count >= most;
    void showOdds(form, (index) => {
      const target = fighters[Number(index)];
      return target && weapon ? { attacker: actor, weapon, target, ...use } : null;
    });
  };
  const hint = localize(`FRACAS.Attack.${hintFor(rows.length, most)}`, { most });
  const context = { rows, weapon, warning, hint };
  return ask({ actor, title, template: "attack/targets", context, buttons, refresh, opened: chooseByName });
}

function hintFor(listed: number, most: number): string {
  if (listed === 0) return "nobody";
  if (most === 1) return "chooseOneHint";
  return most < listed ? "chooseSomeHint" : "chooseHint";
}
