import * as v from "valibot";
import type { CutOff } from "../play/draft/cut-offs.ts";
import { keyOf, type FighterActor } from "./fighters.ts";
import { SYSTEM_ID } from "./settings.ts";

/* An actor keeps its cut-offs in a flag. The flag names its fighter, since a copy or an unlinked token inherits it. */

const PATH = `flags.${SYSTEM_ID}.cutOffs`;
const whole = v.pipe(v.number(), v.integer());
const flagSchema = v.object({
  key: v.string(),
  list: v.array(
    v.object({
      path: v.string(),
      order: whole,
      sum: whole,
      bound: whole,
      isMaximum: v.boolean(),
      isPassed: v.optional(v.boolean()),
    }),
  ),
});

export function cutOffsOf(actor: FighterActor): CutOff[] {
  const flag = v.safeParse(flagSchema, foundry.utils.getProperty(actor, PATH));
  return flag.success && flag.output.key === keyOf(actor) ? flag.output.list : [];
}

export function cutOffsUpdate(key: string, list: CutOff[]): object {
  return { [PATH]: { key, list } };
}
