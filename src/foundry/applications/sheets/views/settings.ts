import { ATTRIBUTES_OF, RULESET_OF } from "../../../../rulesets/index.ts";
import { HABIT_CHOICES } from "../../../../files/stored/shapes.ts";
import { SIDE_CHOICES } from "../../../../engine/fighter-fields.ts";
import { armourRating, levelFromExperience } from "../../../../rulesets/exp/ratings.ts";
import { CLASSES, FAMILIES, SIZE_DICE } from "../../../../rulesets/exp/tables.ts";
import { SLOTS } from "../../../../engine/items.ts";
import { LOCATIONS } from "../../../../rulesets/painful/body/locations.ts";
import { ARCHETYPE_KEYS, EVOLUTION, evolve } from "../../../../rulesets/pulp/generation.ts";
import { neurosisOf } from "../../../../rulesets/pulp/nutsoid.ts";
import { modifierName, neurosisText } from "../../words.ts";
import type { Subject, View } from "./subject.ts";
import { choices, figureName, formulaProblem, pointsHint } from "./words.ts";

/** The options for a persona's or an archetype's family, class and size. */
export function callingChoices(): View {
  return {
    family: choices(FAMILIES, (value) => `FRACAS.Sheet.families.${value}`),
    class: choices(["none", ...CLASSES], (value) => `FRACAS.Sheet.classes.${value}`),
    size: choices(Object.keys(SIZE_DICE), (value) => `FRACAS.Sheet.sizes.${value}`),
  };
}

function modifierKeys({ stored }: Subject): Record<string, string> {
  const abilities = stored.items.filter(({ type }) => type === "ability").map(({ name }) => name);
  const inUse = stored.system.modifiers.map(({ key }) => key);
  const keys = [...ATTRIBUTES_OF[RULESET_OF[stored.type]], ...inUse, ...abilities];
  return Object.fromEntries(keys.map((key) => [key.toLowerCase(), modifierName(key)]));
}

/** The options of every select on an actor's sheet. */
export function actorChoices(subject: Subject): View {
  const { type, system } = subject.stored;
  const habit = (value: string): string =>
    LOCATIONS.some((location) => location === value) ? `FRACAS.Location.${value}` : `FRACAS.Sheet.habits.${value}`;
  const defences = HABIT_CHOICES.defence.filter(
    (value) => type === "character" || value === system.habits.defence || (value !== "usual" && value !== "parry"),
  );
  return {
    side: choices(SIDE_CHOICES, (value) => `FRACAS.Side.${value}`),
    slot: choices(SLOTS, (value) => `FRACAS.Slot.${value}`),
    ...callingChoices(),
    defence: choices(defences, habit),
    aim: choices(HABIT_CHOICES.aim, (value) => (value === "none" ? "FRACAS.Sheet.habits.noAim" : habit(value))),
    pain: choices(HABIT_CHOICES.pain, habit),
    recovery: choices(HABIT_CHOICES.recovery, (key) => (key === "lowest" ? habit(key) : `FRACAS.Attribute.${key}`)),
    modifier: modifierKeys(subject),
  };
}

export function egoView({ stored }: Subject): View | null {
  if (stored.type !== "ego") return null;
  const { system } = stored;
  return {
    handProblem: system.handDamage && formulaProblem(system.handDamage),
    neurosis: neurosisText(system.neurosis),
    mortifies: neurosisOf(system) === "selfMortification",
    evolution: { ...EVOLUTION, affordable: evolve(0, system.evolution) !== null },
    evolvable: ARCHETYPE_KEYS.map((key) => ({ key, label: figureName(key) })),
  };
}

export function personaView({ stored, fighter, options }: Subject): View | null {
  if (stored.type !== "persona" || fighter.type !== "persona") return null;
  return {
    level: levelFromExperience(fighter, stored.system.experience),
    ar: armourRating({ ...fighter, ar: null }),
    arHint: pointsHint(armourRating(fighter), options),
    onD6: options.expDie === "d6",
  };
}
