import { strikeDie } from "../../../engine/attack/stages.ts";
import type { Armed } from "../../../play/actions/attack.ts";
import type { AttackRequest } from "../../actions.ts";
import { ask, control, okButton } from "./ask.ts";
import { showOdds } from "./show-odds.ts";
import { localize, signedNumeral } from "../words.ts";
import { fighterOf, type FighterActor } from "../../fighters.ts";
import { knows, refOf, shownName } from "../../secrecy.ts";
import { TABLE_LIMITS } from "../../../play/requests.ts";
import { toDiePoints } from "../../../rulesets/exp/ratings.ts";
import { COVER } from "../../../rulesets/exp/tables.ts";
import { hasBody } from "../../../rulesets/painful/body/body.ts";
import { LOCATIONS, type Location } from "../../../rulesets/painful/body/locations.ts";

type Details = Required<Pick<AttackRequest, "modifier" | "aim" | "shots">>;

const LIMIT = TABLE_LIMITS.modifier;

/** One for each target, if there are shots to spare. */
function shotInputs(form: HTMLFormElement): HTMLInputElement[] {
  return [...form.querySelectorAll<HTMLInputElement>('[name="shots"]')];
}

function read(form: HTMLFormElement): Details {
  const number = (name: string): number => Number(control(form, name)?.value ?? 0);
  return {
    modifier: Math.max(-LIMIT, number("modifier") + number("cover")),
    aim: (control(form, "aim")?.value as Location | undefined) || null,
    shots: shotInputs(form).length > 0 ? shotInputs(form).map((input) => Number(input.value)) : 1,
  };
}

/** Asks for an attack's modifier, cover, aim and shots, and shows the odds as they are typed. */
export function askAttackDetails(
  { attacker, weapon, targets }: AttackRequest,
  { weapon: { rate, ammo }, area, options }: Armed,
  title: string,
): Promise<Details | null> {
  const striker = fighterOf(attacker);
  const defenders = targets.map(fighterOf);
  const dice = (targets.length > 0 ? defenders : [striker]).map((fighter) => `d${strikeDie(fighter, options)}`);
  const covered = targets.length > 0 && options.expDie !== "d6" && defenders.every(({ type }) => type === "persona");
  const allShots = Math.min(rate, ammo ?? rate);
  const spareShots = targets.length > 0 && !area ? allShots - targets.length : 0;
  const context = {
    limit: LIMIT,
    dice: [...new Set(dice)].join(", "),
    covers:
      covered &&
      Object.entries(COVER).map(([key, points]) => {
        const value = toDiePoints(points, options);
        return { key, value, shown: signedNumeral(value) };
      }),
    locations: defenders.some((fighter) => hasBody(fighter, options)) && LOCATIONS,
    mostShots: spareShots > 0 && spareShots + 1,
    sharedShots: spareShots > 0 && targets.length > 1 && allShots,
    targets: targets
      .map((target) => refOf(target))
      .map((ref) => ({ name: shownName(ref), odds: knows(ref, "armour") })),
  };
  const refresh = (form: HTMLFormElement): void =>
    void showOdds(form, (index) => {
      const target = targets[Number(index)];
      return target && !okButton(form).disabled ? { attacker, weapon, target, ...read(form) } : null;
    });
  const check = (form: HTMLFormElement): string =>
    shotInputs(form).reduce((sum, input) => sum + Number(input.value), 0) > allShots
      ? localize("FRACAS.Attack.sharedShots", { most: allShots })
      : "";
  const label = targets.length > 0 ? "FRACAS.Attack.attack" : "FRACAS.Attack.roll";
  const buttons = [{ label, icon: "fa-dice", answer: read }];
  return ask({ actor: attacker, title, template: "attack/modifiers", context, buttons, check, refresh });
}

/** Asks for the modifier of a check on this die. */
export function askModifier(actor: FighterActor, title: string, sides: number): Promise<number | null> {
  const buttons = [
    { label: "FRACAS.Attack.roll", icon: "fa-dice", answer: (form: HTMLFormElement) => read(form).modifier },
  ];
  return ask({ actor, title, template: "attack/modifiers", context: { limit: LIMIT, dice: `d${sides}` }, buttons });
}
