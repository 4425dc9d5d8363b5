import { conditionsOf } from "../../../engine/conditions.ts";
import { ask, okButton, type Ask } from "./ask.ts";
import { showOdds } from "./show-odds.ts";
import { localize } from "../words.ts";
import { encountersOf, optionsIn } from "../../encounters/lookup.ts";
import { fighterOf, isFighter, keyOf, sideOf, type FighterActor } from "../../fighters.ts";
import { knows, refOf, shownName } from "../../secrecy.ts";

export interface Choice {
  title?: string;
  /** Each fighter is listed with the odds of this weapon, and a plain roll is on offer. */
  weapon?: string;
  /** For help and not harm: the actor and its own side come first. */
  friendly?: boolean;
}

function distinct(actors: (Actor.Implementation | null | undefined)[]): FighterActor[] {
  return [...new Map(actors.filter(isFighter).map((actor) => [keyOf(actor), actor])).values()];
}

/** The fighters whose tokens this user has targeted. */
export function targetedFighters(): FighterActor[] {
  return distinct([...game.user.targets].map((token) => token.actor));
}

/** Outside a fight nothing says which NPCs a player can see, so only a GM is offered them. */
function candidates(actor: FighterActor, friendly: boolean) {
  const combat = encountersOf(keyOf(actor))[0] ?? game.combat;
  const fighting = combat?.turns.map((combatant) => combatant.actor) ?? [];
  const placed = game.scenes.current?.tokens.map((token) => token.actor) ?? [];
  const present = placed.length > 0 ? placed : game.actors.contents;
  const nearby = fighting.some((other) => other !== actor) ? fighting : present;
  const options = optionsIn(combat);
  const foe = (other: FighterActor): boolean => sideOf(other) !== sideOf(actor);
  return distinct([actor, ...nearby])
    .map((other) => ({ other, ref: refOf(other), conditions: conditionsOf(fighterOf(other), options) }))
    .filter(({ ref, conditions }) => !conditions.includes("dead") && (friendly || ref.key !== keyOf(actor)))
    .filter(({ ref }) => game.user.isGM || !(ref.hidden || (ref.npc && nearby !== fighting)))
    .map(({ other, ref, conditions }) => ({
      actor: other,
      name: shownName(ref),
      foe: foe(other),
      ref,
      odds: knows(ref, "armour"),
      conditions,
    }))
    .sort((a, b) => (Number(a.foe) - Number(b.foe)) * (friendly ? 1 : -1));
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

/** Asks whom an actor acts on. Null if the user closes the list; empty for a plain roll. */
export async function chooseTargets(actor: FighterActor, choice: Choice = {}): Promise<FighterActor[] | null> {
  const { title = localize("FRACAS.Attack.chooseTitle"), weapon, friendly = false } = choice;
  const rows = candidates(actor, friendly);
  if (friendly && rows.length === 1) return [actor];
  const ticked = (form: HTMLFormElement): FighterActor[] =>
    [...form.querySelectorAll("input")].flatMap((box) => (box.checked && rows[Number(box.value)]?.actor) || []);
  const buttons: Ask<FighterActor[]>["buttons"] = [
    { label: "FRACAS.Attack.choose", icon: "fa-crosshairs", answer: ticked },
  ];
  if (weapon) buttons.push({ label: "FRACAS.Attack.plainRoll", icon: "fa-dice", answer: () => [] });
  const refresh = (form: HTMLFormElement): void => {
    okButton(form).disabled = ticked(form).length === 0;
    void showOdds(form, (index) => {
      const target = rows[Number(index)]?.actor;
      return target && weapon ? { attacker: actor, weapon, target } : null;
    });
  };
  const context = { rows, weapon };
  return ask({ actor, title, template: "attack/targets", context, buttons, refresh, opened: chooseByName });
}
