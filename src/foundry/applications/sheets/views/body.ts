import { sheetDiagram } from "../../body/diagram.ts";
import type { Subject, View } from "./subject.ts";
import { durationText, figure, joined } from "./words.ts";
import { localize, woundEffect, woundName } from "../../words.ts";
import { attacksPerMelee, currentValue, hasBody, inPain, sheetValue } from "../../../../rulesets/painful/body/body.ts";
import { BODY_ATTRIBUTES } from "../../../../rulesets/painful/body/fields.ts";
import { bleeds } from "../../../../rulesets/painful/body/wounds.ts";

/** Null for a fighter that has no body and bears no mark of having had one. */
export function bodyView({ fighter, options }: Subject): View | null {
  const { wounds, pain, eyesLost, iqLost } = fighter.body;
  if (!hasBody(fighter, options) && !inPain(fighter) && wounds.length + eyesLost + iqLost === 0) return null;
  return {
    diagram: sheetDiagram(fighter, options),
    wounds: wounds.map((wound) => ({
      ...wound,
      name: woundName(wound.kind),
      effect: woundEffect(wound.kind, wound.damage, fighter),
      bleeds: bleeds(wound),
      timeLeft: joined([
        wound.melees > 0 && localize("FRACAS.Sheet.concussedFor", { count: wound.melees }),
        wound.seconds > 0 && localize("FRACAS.Sheet.blindFor", { time: durationText(wound.seconds) }),
      ]),
    })),
    attributes: BODY_ATTRIBUTES.map((key) => ({
      key,
      label: localize(`FRACAS.Attribute.${key}`),
      sheet: sheetValue(fighter, key),
      pain: pain[key],
      lowered: currentValue(fighter, key) < sheetValue(fighter, key),
      ...figure((breakdown) => currentValue(fighter, key, breakdown)),
    })),
    attacks: figure((breakdown) => attacksPerMelee(fighter, breakdown)),
    eyesLost,
    iqLost,
  };
}
