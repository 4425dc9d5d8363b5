import { TABLE_LIMITS } from "../../../play/requests.ts";
import type { FighterActor } from "../../fighters.ts";
import { ask } from "../ask.ts";
import { numberIn } from "../form.ts";

/** Asks for the modifier of a check or a defence on this die. */
export function askModifier(actor: FighterActor, title: string, sides: number): Promise<number | null> {
  const answer = (form: HTMLFormElement): number => numberIn(form, "modifier");
  const buttons = [{ label: "FRACAS.Attack.roll", icon: "fa-dice", answer }];
  const context = { limit: TABLE_LIMITS.modifier, dice: `d${sides}` };
  return ask({ actor, title, template: "attack/modifiers", context, buttons });
}
