import { note } from "../../../../engine/breakdown.ts";
import { formatDamage } from "../../../../engine/dice/notation.ts";
import { attribute } from "../../../../engine/modifiers.ts";
import type { EgoSystem } from "../../../../files/stored/shapes.ts";
import type { Ego } from "../../../../rulesets/pulp/ego.ts";
import { ARCHETYPE_KEYS, EVOLUTION, evolve, type ArchetypeKey } from "../../../../rulesets/pulp/generation.ts";
import { handDamage } from "../../../../rulesets/pulp/hand-damage.ts";
import { neurosisOf } from "../../../../rulesets/pulp/nutsoid.ts";
import { brawlOf, meatOf, precedence } from "../../../../rulesets/pulp/precedence.ts";
import { doGmAction } from "../../../actions.ts";
import type { FighterActor } from "../../../fighters.ts";
import { setting } from "../../../settings.ts";
import { localize, words } from "../../words.ts";
import { edit, type Editable } from "../edits.ts";
import type { SubjectOfType } from "../views/subject.ts";
import { figure, figureName, formulaProblem, joined, type Figure } from "../views/words.ts";
import type { RulesetSheet } from "./index.ts";

function handFigure(ego: Ego, overridden: boolean): Figure {
  const problem = ego.handDamage !== null && formulaProblem(ego.handDamage);
  if (problem) return { text: "?", breakdown: problem };
  let source = "FRACAS.Sheet.handByMeat";
  if (ego.handDamage !== null) source = overridden ? "FRACAS.Sheet.typedIn" : "FRACAS.Sheet.handByTable";
  return { text: formatDamage(handDamage(ego)), breakdown: localize(source, { meat: attribute(ego, "meat") }) };
}

/** A pool's maximum rises, and the pool then heals up to it. */
function spendEvolution(actor: FighterActor, key: ArchetypeKey): Promise<unknown> {
  return edit(actor as unknown as Editable, () => {
    const system = actor._source.system as EgoSystem;
    const isPool = key === "guts" || key === "mojo";
    const bought = evolve(isPool ? system[key].max : system.attributes[key], system.evolution);
    if (!bought) return {};
    const path = isPool ? `system.${key}.max` : `system.attributes.${key}`;
    return { [path]: bought.value, "system.evolution": bought.points };
  });
}

export const PULP_SHEET: RulesetSheet<SubjectOfType<"ego">> = {
  subtitle: ({ stored }) => joined([localize("TYPES.Actor.ego"), stored.system.archetype]),

  figures({ fighter: ego, stored: { system } }) {
    const terms = { meat: meatOf(ego), brawl: brawlOf(ego), value: precedence(ego) };
    return {
      precedence: { text: String(terms.value), breakdown: localize("FRACAS.Sheet.precedenceIs", terms) },
      hand: handFigure(ego, system.handDamage !== ""),
      armour: figure((terms) => note(terms, "base", system.armour) + note(terms, "gear", ego.armour - system.armour)),
    };
  },

  armourText: ({ value }) => localize("FRACAS.Sheet.stops", { value }),

  actorView: ({ stored: { system } }) => ({
    problems: { "system.handDamage": system.handDamage && formulaProblem(system.handDamage) },
    neurosis: words.neurosisText(system.neurosis, setting("neurosisTable")),
    mortifies: neurosisOf(system) === "selfMortification",
    evolution: { ...EVOLUTION, affordable: evolve(0, system.evolution) !== null },
    evolvable: ARCHETYPE_KEYS.map((key) => ({ key, label: figureName(key) })),
  }),

  itemView: ({ type, system }) => ({
    damageHint: type === "weapon" && system.kind !== "powered" && localize("FRACAS.Item.addsToHand"),
    archetypeField: "multipliers",
    method: localize("FRACAS.Item.method.multipliers"),
  }),

  actions: {
    evolve: (actor, key) => spendEvolution(actor, key as ArchetypeKey),
    intervene: (actor) => doGmAction([actor], { name: "intervene" }),
    leaveAlone: (actor) => doGmAction([actor], { name: "leaveAlone" }),
  },
};
