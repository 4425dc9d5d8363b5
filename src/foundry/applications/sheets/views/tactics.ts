import { hasTooManyRounds } from "../../../../engine/attack/modes.ts";
import { isReservedName } from "../../../../engine/condition-rows.ts";
import { defaultsOf, fieldsIn, toPlain, toStored, type Fields } from "../../../../engine/fields.ts";
import { EFFECT_FIELDS, MODE_FIELDS, MOST_DAMAGE_ROUNDS, MOST_EFFECTS, MOST_MODES } from "../../../../engine/items.ts";
import { SAVE_KINDS, WEAPON_FIELDS, type Effect } from "../../../../engine/items.ts";
import type { Ruleset } from "../../../../engine/ruleset.ts";
import type { StoredItem, WeaponSystem } from "../../../../files/stored/shapes.ts";
import { ALL_RULESETS } from "../../../../rulesets/index.ts";
import { conditionChoices, conditionRow } from "../../../conditions.ts";
import { plays } from "../../../settings.ts";
import { choices, conditionName, localize, numeral, signedNumeral } from "../../words.ts";
import type { View } from "./subject.ts";
import { formulaProblem } from "./words.ts";

/* A weapon's range, modes and effects, and an ability's effects, as their item's sheet edits them. */

type StoredMode = WeaponSystem["modes"][number];
type StoredEffect = WeaponSystem["effects"][number];

/** The context of the partial `field`. */
interface FieldView extends View {
  name: string;
  problem?: string | false;
}

/** Makes the controls of one group of fields, with their bounds. Their words are under `FRACAS.Item.<words>`. */
function controlsFor(fields: Fields, path: string, values: object, words: string) {
  const stored = new Map(fieldsIn("stored", fields));
  return (key: string, more: Partial<FieldView> = {}): FieldView => {
    const [field, hint] = [stored.get(key), `FRACAS.Item.${words}.${key}.hint`];
    return {
      name: `${path}.${key}`,
      value: (values as View)[key],
      label: localize(`FRACAS.Item.${words}.${key}.label`),
      hint: game.i18n.has(hint) ? localize(hint, { most: MOST_DAMAGE_ROUNDS }) : "",
      flag: field?.kind === "flag",
      number:
        field?.kind === "whole"
          ? { min: field.min, max: field.max, step: 1 }
          : field?.kind === "decimal" && { min: 0, max: field.max, step: "any" },
      ...more,
    };
  };
}

function figureFields(system: WeaponSystem): FieldView[] {
  const field = controlsFor(WEAPON_FIELDS, "system", system, "weapon");
  const criticals = ALL_RULESETS.some(({ id, strike }) => strike.hasCriticals && plays(id));
  return [
    field("range", { hint: localize(`FRACAS.Item.usualRange.${system.kind}`) }),
    field("decay"),
    ...(criticals || system.critical !== WEAPON_FIELDS.critical.initial ? [field("critical")] : []),
    ...(system.kind !== "melee" || system.radius !== null ? [field("radius")] : []),
  ];
}

function modeFields(mode: StoredMode, index: number, { modes, ammo }: WeaponSystem): FieldView[] {
  const field = controlsFor(MODE_FIELDS, `system.modes.${index}`, mode, "mode");
  const isOwn = mode.name.trim() !== "" && modes.findIndex(({ name }) => name === mode.name) === index;
  const tooMany = (): string | false =>
    hasTooManyRounds(mode.rounds) && localize("FRACAS.Item.tooManyRounds", { most: MOST_DAMAGE_ROUNDS });
  return [
    field("name", { problem: !isOwn && localize("FRACAS.Item.needsName") }),
    field("toHit"),
    field("actions"),
    field("rounds", { problem: formulaProblem(mode.rounds) || tooMany() }),
    field("times"),
    field("rate"),
    ...(ammo.max > 0 ? [field("ammo")] : []),
  ];
}

/** A fixed intensity in the terms of a ruleset's own save. */
function intensityHint(typed: string, { saves }: Ruleset): string {
  if (!/^\d+$/.test(typed.trim())) return localize("FRACAS.Item.effect.intensity.hint");
  const scaled = saves.scale(Number(typed));
  return saves.rollsUnder
    ? localize("FRACAS.Item.saveUnder", { amount: signedNumeral(scaled) })
    : localize("FRACAS.Item.saveOver", { needs: numeral(scaled) });
}

function conditionField(condition: string): Partial<FieldView> {
  const isKnown = condition === "" || conditionRow(condition) !== undefined;
  const fault = isReservedName(condition) ? "reservedCondition" : "unknownCondition";
  return {
    choices: Object.fromEntries([
      ["", localize("FRACAS.Item.nothing")],
      ...conditionChoices(),
      ...(isKnown ? [] : [[condition, condition]]),
    ]),
    problem: !isKnown && localize(`FRACAS.Item.${fault}`, { condition }),
  };
}

/** An effect has a save or a contest, so choosing one puts the other away. */
function effectFields(effect: StoredEffect, path: string, ruleset: Ruleset): FieldView[] {
  const field = controlsFor(EFFECT_FIELDS, path, effect, "effect");
  const { save, contest, intensity, harm, condition, seconds } = toPlain(EFFECT_FIELDS, effect);
  const kinds = choices(["none", ...SAVE_KINDS], (kind) =>
    kind === "none" ? "FRACAS.Item.nothing" : `FRACAS.Save.kind.${kind}`,
  );
  const faultIn = (formula: string | null): Partial<FieldView> => ({
    problem: formula !== null && formulaProblem(formula),
  });
  return [
    (save ?? !contest) && field("save", { choices: kinds }),
    save && field("intensity", { ...faultIn(intensity), hint: intensityHint(intensity, ruleset) }),
    (contest ?? !save) &&
      field("contest", { choices: kinds, problem: Boolean(save) && localize("FRACAS.Item.saveAndContest") }),
    field("harm", faultIn(harm)),
    field("condition", conditionField(condition)),
    condition !== "" && field("seconds", faultIn(seconds)),
    field("needsDamage"),
  ].flatMap((each) => each || []);
}

function listView(path: string, words: string, rows: FieldView[][], most: number): View & { fields: FieldView[] } {
  const said = (key: string, number = 0): string => localize(`FRACAS.Item.lists.${words}.${key}`, { most, number });
  return {
    path,
    title: said("title"),
    add: said("add"),
    full: rows.length >= most,
    hint: rows.length > 0 || words !== "use" ? said("hint") : "",
    rows: rows.map((fields, index) => ({ fields, title: said("row", index + 1), remove: said("remove", index + 1) })),
    fields: rows.flat(),
  };
}

function usesTactics({ range, decay, critical, radius, modes, effects }: WeaponSystem): boolean {
  return (
    (range ?? decay ?? radius) !== null ||
    critical !== WEAPON_FIELDS.critical.initial ||
    modes.length + effects.length > 0
  );
}

export interface TacticsView {
  /** A weapon that has none of this shows only a button, until it is `opened`. */
  folded?: boolean;
  figures?: FieldView[];
  lists?: View[];
  /** By the name of the control under which each is shown. */
  problems: Record<string, string | false | undefined>;
}

export function tacticsView(item: StoredItem, ruleset: Ruleset, opened: boolean): TacticsView {
  const effectList = (path: string, words: string, effects: StoredEffect[]) =>
    listView(
      path,
      words,
      effects.map((effect, at) => effectFields(effect, `${path}.${at}`, ruleset)),
      MOST_EFFECTS,
    );
  const withProblems = (lists: ReturnType<typeof listView>[]): TacticsView => ({
    lists,
    problems: Object.fromEntries(lists.flatMap(({ fields }) => fields.map(({ name, problem }) => [name, problem]))),
  });
  if ("use" in item.system) return withProblems([effectList("system.use.effects", "use", item.system.use.effects)]);
  if (item.type !== "weapon") return { problems: {} };
  const { system } = item;
  if (!opened && !usesTactics(system)) return { folded: true, problems: {} };
  const modes = system.modes.map((mode, at) => modeFields(mode, at, system));
  return {
    figures: figureFields(system),
    ...withProblems([
      listView("system.modes", "modes", modes, MOST_MODES),
      effectList("system.effects", "hit", system.effects),
    ]),
  };
}

/** A new entry for a list of modes or effects, or null if the list is of something else. */
export function newTactic(list: string, rows: readonly View[]): View | null {
  if (list.endsWith(".effects")) return toStored(EFFECT_FIELDS, defaultsOf(EFFECT_FIELDS));
  if (list !== "system.modes") return null;
  const names = Array.from({ length: rows.length + 1 }, (_, at) =>
    localize("FRACAS.Item.lists.modes.row", { number: at + 1 }),
  );
  return { ...defaultsOf(MODE_FIELDS), name: names.find((name) => rows.every((row) => row.name !== name)) };
}

/** What effects bring, in a few words, for a weapon's or an ability's row. */
export function effectsText(effects: readonly Effect[]): string {
  return effects
    .flatMap(({ harm, condition }) => [
      harm !== null && localize("FRACAS.Sheet.does.harm", { amount: harm, pool: "" }).trim(),
      condition && conditionName(condition, conditionRow(condition)?.label),
    ])
    .filter(Boolean)
    .join(", ");
}
