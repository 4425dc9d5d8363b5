import type { Situation } from "../../../engine/attack/situation.ts";
import type { Fighter, Location } from "../../../engine/fighter.ts";
import type { Options } from "../../../engine/options.ts";
import { rulesetOf } from "../../../engine/registry.ts";
import { strikeDie } from "../../../engine/attack/stages.ts";
import type { Armed } from "../../../play/actions/attack.ts";
import type { AttackRequest } from "../../actions.ts";
import { ask, control, okButton } from "./ask.ts";
import { showOdds } from "./show-odds.ts";
import { localize, signedNumeral } from "../words.ts";
import { fighterOf, type FighterActor } from "../../fighters.ts";
import { knows, refOf, shownName } from "../../secrecy.ts";
import { TABLE_LIMITS } from "../../../play/requests.ts";

export type AttackDetails = Situation & Pick<AttackRequest, "shots">;

interface Cover {
  /** Its key under `FRACAS.Attack.covers`. */
  key: string;
  /** In the points of the die. */
  amount: number;
}

const LIMIT = TABLE_LIMITS.modifier;

/** One for each target, if there are shots to spare. */
function shotInputs(form: HTMLFormElement): HTMLInputElement[] {
  return [...form.querySelectorAll<HTMLInputElement>('[name="shots"]')];
}

/** The degrees of cover, if the targets all have one ruleset and it has a rule for that. */
function coversOf(targets: readonly Fighter[], options: Options): Cover[] {
  const [ruleset, another] = new Set(targets.map(rulesetOf));
  if (!ruleset || another) return [];
  return Object.entries(ruleset.strike.cover?.(options) ?? {}).map(([key, points]) => ({
    key,
    amount: ruleset.strike.toDiePoints?.(points, options) ?? points,
  }));
}

function read(form: HTMLFormElement, covers: readonly Cover[] = []): AttackDetails {
  const cover = covers.find(({ key }) => key === control(form, "cover")?.value);
  const shots = shotInputs(form).map((input) => Number(input.value));
  return {
    modifier: Number(control(form, "modifier")?.value ?? 0),
    aim: (control(form, "aim")?.value as Location | undefined) || null,
    ...(cover && { modifiers: [{ label: localize(`FRACAS.Attack.covers.${cover.key}`), amount: cover.amount }] }),
    shots: shots.length > 0 ? shots : 1,
  };
}

/** Asks for an attack's modifier, cover, aim and shots, and shows the odds as they are typed. */
export function askAttackDetails(
  { attacker, weapon, targets }: AttackRequest,
  { weapon: { rate, ammo }, area, options }: Armed,
  title: string,
): Promise<AttackDetails | null> {
  const striker = fighterOf(attacker);
  const defenders = targets.map(fighterOf);
  const dice = (targets.length > 0 ? defenders : [striker]).map((fighter) => `d${strikeDie(fighter, options)}`);
  const covers = coversOf(defenders, options);
  const bodied = defenders.find((fighter) => rulesetOf(fighter).body.has(fighter, options));
  const allShots = Math.min(rate, ammo ?? rate);
  const spareShots = targets.length > 0 && !area ? allShots - targets.length : 0;
  const context = {
    limit: LIMIT,
    dice: [...new Set(dice)].join(", "),
    covers: covers.map(({ key, amount }) => ({ key, shown: signedNumeral(amount) })),
    locations: bodied && rulesetOf(bodied).body.locations,
    mostShots: spareShots > 0 && spareShots + 1,
    sharedShots: spareShots > 0 && targets.length > 1 && allShots,
    targets: targets
      .map((target) => refOf(target))
      .map((ref) => ({ name: shownName(ref), odds: knows(ref, "armour") })),
  };
  const refresh = (form: HTMLFormElement): void =>
    void showOdds(form, (index) => {
      const target = targets[Number(index)];
      return target && !okButton(form).disabled ? { attacker, weapon, target, ...read(form, covers) } : null;
    });
  const check = (form: HTMLFormElement): string =>
    targets.length > 1 && shotInputs(form).reduce((sum, input) => sum + Number(input.value), 0) > allShots
      ? localize("FRACAS.Attack.sharedShots", { most: allShots })
      : "";
  const label = targets.length > 0 ? "FRACAS.Attack.attack" : "FRACAS.Attack.roll";
  const buttons = [{ label, icon: "fa-dice", answer: (form: HTMLFormElement) => read(form, covers) }];
  return ask({ actor: attacker, title, template: "attack/modifiers", context, buttons, check, refresh });
}

/** Asks for the modifier of a check on this die. */
export function askModifier(actor: FighterActor, title: string, sides: number): Promise<number | null> {
  const buttons = [
    { label: "FRACAS.Attack.roll", icon: "fa-dice", answer: (form: HTMLFormElement) => read(form).modifier },
  ];
  return ask({ actor, title, template: "attack/modifiers", context: { limit: LIMIT, dice: `d${sides}` }, buttons });
}
