import { FACINGS, CONCEALMENT_STEPS, COVER_STEPS, type Situation } from "../../../engine/attack/situation.ts";
import type { Location } from "../../../engine/fighter.ts";
import { armedWith, type Armed } from "../../../play/actions/armed.ts";
import type { WeaponUse } from "../../../play/actions/weapon-use.ts";
import { Refused } from "../../../play/problem.ts";
import type { AttackRequest } from "../../actions.ts";
import { keyOf } from "../../fighters.ts";
import { localSender, orRefusal } from "../../foresight.ts";
import { renderTemplate } from "../../template.ts";
import { ask, okButton } from "../ask.ts";
import { numberIn, typedIn } from "../form.ts";
import { patchPart } from "../sheets/patch.ts";
import { localize, problemText } from "../words.ts";
import { fieldsView, linesView } from "./dialog-view.ts";
import { showOdds } from "./show-odds.ts";
import { mostShots, useFrom, usualShots } from "./ways.ts";

/* The attack dialog: how the weapon is used, a modifier, an aim, the shots, and every line with a switch, above the odds. */

export type AttackDetails = Situation & WeaponUse & Pick<AttackRequest, "shots">;

/** One for each target, if there are shots to spare. */
function shotInputs(form: HTMLFormElement): HTMLInputElement[] {
  return [...form.querySelectorAll<HTMLInputElement>('[name="shots"]')];
}

function read(form: HTMLFormElement, ignored: ReadonlySet<string>): AttackDetails {
  const picked = <Step>(name: string, steps: readonly Step[]): Step | undefined =>
    steps.find((step) => String(step) === typedIn(form, name));
  const shots = shotInputs(form).map((input) => Number(input.value));
  const shown = [...form.querySelectorAll<HTMLInputElement>('[name="line"]:enabled')].map(({ value }) => value);
  const ignore = [...ignored].filter((id) => shown.includes(id));
  return {
    ...useFrom(typedIn(form, "use")),
    modifier: numberIn(form, "modifier"),
    aim: (typedIn(form, "aim") as Location | "") || null,
    cover: picked("cover", COVER_STEPS),
    concealment: picked("concealment", CONCEALMENT_STEPS),
    facing: picked("facing", FACINGS),
    distance: typedIn(form, "distance") ? numberIn(form, "distance") : undefined,
    ignore: ignore.length > 0 ? ignore : undefined,
    shots: shots.length > 0 ? shots : 1,
  };
}

function armedOrRefused({ attacker, weapon, targets }: AttackRequest, use: WeaponUse): Armed | Refused {
  return orRefusal(() => armedWith(localSender(), keyOf(attacker), weapon, targets.map(keyOf), use));
}

/** Asks how an attack is made. `first` is the weapon in the use that the dialog opens with. Null if it is closed. */
export function askAttackDetails(
  order: AttackRequest,
  first: Armed,
  use: WeaponUse,
  title: string,
): Promise<AttackDetails | null> {
  const { attacker, weapon, targets } = order;
  /** A line that several targets share has one switch among them all. */
  const ignored = new Set<string>();
  let shots = usualShots(first, use, targets.length).map(String);
  let drawn = linesView(order, first, use, shots);

  /** Drawing may change what is valid, so the form is checked again afterwards. */
  const redraw = async (form: HTMLFormElement, view: object): Promise<void> => {
    drawn = view;
    const fresh = document.createElement("div");
    fresh.innerHTML = await renderTemplate("attack/lines", view);
    const shown = form.querySelector<HTMLElement>("[data-lines]");
    if (drawn !== view || !shown) return;
    patchPart(shown, fresh.firstElementChild as HTMLElement);
    form.dispatchEvent(new Event("input"));
  };
  const refresh = (form: HTMLFormElement): void => {
    const details = read(form, ignored);
    const armed = armedOrRefused(order, details);
    const view = armed instanceof Refused ? drawn : linesView(order, armed, details, shots);
    if (JSON.stringify(view) !== JSON.stringify(drawn)) void redraw(form, view);
    void showOdds(form, (index) => {
      const target = targets[Number(index)];
      return target && !okButton(form).disabled ? { attacker, weapon, target, ...read(form, ignored) } : null;
    });
  };
  const noteInput = ({ target }: Event): void => {
    const { name, value, checked, form } = target as HTMLInputElement;
    if (name === "line") ignored[checked ? "delete" : "add"](value);
    if (name === "shots" && form) shots = shotInputs(form).map((input) => input.value);
    const armed = name === "use" && armedOrRefused(order, useFrom(value));
    if (armed && !(armed instanceof Refused)) shots = usualShots(armed, useFrom(value), targets.length).map(String);
  };
  const check = (form: HTMLFormElement): string => {
    const details = read(form, ignored);
    const armed = armedOrRefused(order, details);
    if (armed instanceof Refused) return problemText(armed.problem);
    const [most, asked] = [
      mostShots(armed, details),
      shotInputs(form).reduce((sum, { value }) => sum + Number(value), 0),
    ];
    return targets.length > 1 && asked > most ? localize("FRACAS.Attack.sharedShots", { most }) : "";
  };
  const label = targets.length > 0 ? "FRACAS.Attack.attack" : "FRACAS.Attack.roll";
  return ask({
    actor: attacker,
    title,
    template: "attack/modifiers",
    context: { ...fieldsView(order, first, use), ...drawn },
    buttons: [{ label, icon: "fa-dice", answer: (form) => read(form, ignored) }],
    check,
    refresh,
    opened: (form) => form.addEventListener("input", noteInput, { capture: true }),
  });
}
