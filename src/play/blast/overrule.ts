import type { Purpose } from "../../engine/host.ts";
import type { Card, Part } from "../card.ts";
import { restartBlow } from "../parts/blow-part.ts";
import { Refused } from "../problem.ts";
import { THROW_STAGES } from "./run.ts";

/* What the GM's overrule sends back in a blast. */

/** The GM says that a fighter was clear of a blast, or was caught after all. */
export function markCaught({ action }: Card, part: Part, caught: boolean): void {
  if (action.kind !== "blast" || !part.blow) throw new Refused("notOnOffer");
  if (caught) delete part.choices.spared;
  else part.choices.spared = "gm";
}

/** Goes back to the roll of this purpose. The shot that was spent stays on the card. */
function restartThrow(part: Part, from: Purpose): void {
  const stage = THROW_STAGES.indexOf(from === "strike" || from === "damage" ? from : "scatter");
  const mark = part.marks?.[stage];
  if (mark === undefined || !part.made) return;
  const events = part.events.filter(({ type }, at) => at < mark || type === "ammo");
  Object.assign(part, { stage, events, done: false, question: null, marks: part.marks?.slice(0, stage) });
}

/** Sends back one of the parts that an overrule alters. `from` is the purpose of the roll that has changed. */
export function restartBlastPart(part: Part, from: Purpose): void {
  if (!part.blow) return restartThrow(part, from);
  if (from === "location") return restartBlow(part, "location");
  const isLate = ["deep", "wound", "pain", "intensity", "effect", "duration"].includes(from);
  if (!isLate) restartBlow(part, "damage");
}
