import { d1000Scale, inOwnPoints } from "../../../engine/changed-figures.ts";
import { DISABILITIES, GIVEN_TABLE } from "../../../engine/condition-rows.ts";
import { LARGEST } from "../../../engine/fields.ts";
import { WEAPON_KINDS } from "../../../engine/items.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { rowNameOf, type ConditionSystem } from "../../../files/stored/condition-item.ts";
import { RULESET_BY_ID, RULESET_IDS } from "../../../rulesets/index.ts";
import { asCondition, conditionRows } from "../../conditions.ts";
import { playedRulesets, plays } from "../../settings.ts";
import { template } from "../../template.ts";
import { dodgesInPlay } from "../offered.ts";
import type { Context } from "../plain-window.ts";
import { choices, conditionName, localize } from "../words.ts";
import type { RenderOptions } from "./core-sheet.ts";
import { edit } from "./edits.ts";
import { fracasSheet } from "./sheet-mixin.ts";
import { keyOptions, modifierKeys, modifierRows } from "./views/modifiers.ts";
import { proseView } from "./views/words.ts";

/** A line may be worth a whole die, and no more. */
const MOST_POINTS = 1000;
const MOST_DAMAGE = 1000;
const MOST_FACTOR = 100;

function field(key: string, value: unknown, rest: object): object {
  return { name: `system.${key}`, label: localize(`FRACAS.Given.figure.${key}`), value, ...rest };
}

const within = (min: number, max: number, step: 1 | "any" = 1): object => ({ number: { min, max, step } });

function fieldGroups(system: ConditionSystem, ruleset: Ruleset): object {
  const max = inOwnPoints(MOST_POINTS, ruleset);
  const line = (key: string, points: number): object =>
    field(key, inOwnPoints(points, ruleset), { ...within(-max, max), scale: d1000Scale(ruleset) });
  const hint = (key: string): { hint: string } => ({ hint: localize(`FRACAS.Given.hint.${key}`) });
  const played = choices(playedRulesets(), (id) => `FRACAS.Ruleset.${id}`);
  return {
    time: {
      title: localize("FRACAS.Given.whileItLasts"),
      fields: [
        field("seconds", system.seconds, { ...within(1, LARGEST), ...hint("seconds") }),
        field("harm", system.harm, hint("harm")),
        field("move", system.move, { ...within(0, MOST_FACTOR, "any"), ...hint("move") }),
      ],
    },
    figures: {
      title: localize("FRACAS.Given.figures"),
      about: localize("FRACAS.Given.figuresHint", { most: max }),
      fields: [
        ...WEAPON_KINDS.map((kind) => line(`attack.${kind}`, system.attack[kind])),
        line("exposed.melee", system.exposed.melee),
        line("exposed.ranged", system.exposed.ranged),
        line("defence", system.defence),
        field("damage", system.damage, within(-MOST_DAMAGE, MOST_DAMAGE)),
        ...(Object.keys(played).length > 1 ? [field("ruleset", ruleset.id, { choices: played })] : []),
      ],
    },
  };
}

/** A name that is in use stays in the list, even if its condition has gone. */
function tickLists({ cannot, ends }: ConditionSystem, own: string): object {
  const labels = new Map(conditionRows().map(({ name, label }) => [name, label]));
  const others = [...new Set([...labels.keys(), ...ends])].filter((name) => name !== own);
  const offered = DISABILITIES.filter((value) => value !== "dodge" || cannot.includes(value) || dodgesInPlay());
  return {
    cannot: {
      title: localize("FRACAS.Given.cannotTitle"),
      path: "cannot",
      ticks: offered.map((value) => ({
        value,
        text: localize(`FRACAS.Given.cannot.${value}`),
        ticked: cannot.includes(value),
      })),
    },
    ends: {
      title: localize("FRACAS.Given.ends"),
      path: "ends",
      ticks: others.map((value) => ({
        value,
        text: conditionName(value, labels.get(value)),
        ticked: ends.includes(value),
      })),
    },
  };
}

export class ConditionSheet extends fracasSheet<Item.Implementation>(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = { position: { width: 520, height: "auto" }, window: { contentClasses: ["item"] } };

  static override PARTS = {
    header: { template: template("sheets/item/header") },
    details: { template: template("sheets/item/condition") },
  };

  /** One condition serves every ruleset, so its figures are shown in one that the world plays. */
  get ruleset(): Ruleset {
    const { ruleset } = asCondition(this.document).system;
    return RULESET_BY_ID[plays(ruleset) ? ruleset : (RULESET_IDS.find(plays) ?? ruleset)];
  }

  protected override async saveControl(control: HTMLInputElement): Promise<void> {
    const { list } = control.dataset;
    if (list !== "cannot" && list !== "ends") return super.saveControl(control);
    const { value, checked } = control;
    const others = (): string[] => asCondition(this.document).system[list].filter((each) => each !== value);
    await edit(this.editable, () => ({ [`system.${list}`]: checked ? [...others(), value] : others() }));
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { ruleset, document } = this;
    const { system } = asCondition(document);
    const [name, keys] = [rowNameOf(document.name), modifierKeys(ruleset, [])];
    return {
      ...(await super._prepareContext(options)),
      replaces: Object.hasOwn(GIVEN_TABLE, name) && !document.pack,
      groups: fieldGroups(system, ruleset),
      lists: tickLists(system, name),
      standing: modifierRows(system.modifiers, ruleset, keys, false),
      keyOptions: keyOptions(keys),
      description: await proseView(system.description, document, this.isEditable),
    };
  }
}
