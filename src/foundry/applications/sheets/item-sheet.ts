import { ABILITY_EFFECTS, LIMBS } from "../../../engine/ability.ts";
import { newFighter } from "../../../engine/fighter-fields.ts";
import { HANDS, WEAPON_KINDS } from "../../../engine/items.ts";
import { rulesetOf } from "../../../engine/registry.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import type { StoredItem } from "../../../files/stored/shapes.ts";
import { RULESET_BY_ID, RULESET_IDS } from "../../../rulesets/index.ts";
import { ABILITY_KINDS, ABILITY_POOLS, ABILITY_ROLLS } from "../../../rulesets/items.ts";
import { optionsFor } from "../../encounters/lookup.ts";
import { isFighter, storedActor, storedItems } from "../../fighters.ts";
import { plays, worldOptions } from "../../settings.ts";
import { template } from "../../template.ts";
import { once } from "../clicks.ts";
import { dodgesInPlay, poolsBesideLife, woundsInPlay } from "../offered.ts";
import type { Context } from "../plain-window.ts";
import { choices, localize } from "../words.ts";
import type { RenderOptions } from "./core-sheet.ts";
import { edit } from "./edits.ts";
import { RULESET_SHEETS } from "./rulesets/index.ts";
import { fracasSheet } from "./sheet-mixin.ts";
import { keyOptions, modifierKeys, modifierRows } from "./views/modifiers.ts";
import { newTactic, tacticsView } from "./views/tactics.ts";
import { figureName, formulaProblem, proseView } from "./views/words.ts";

function itemChoices(item: StoredItem, { id, checks }: Ruleset) {
  const own = (roll: string): boolean => roll === "none" || roll === "skill";
  const use = "use" in item.system ? item.system.use : null;
  const played = poolsBesideLife();
  const pools = ABILITY_POOLS.filter((pool) => pool === "life" || pool === use?.pool || played.includes(pool));
  const rolls = ABILITY_ROLLS.filter(
    (roll) => own(roll) || checks.abilityAttributes?.some((key) => key === roll) || roll === use?.roll,
  );
  const rulesets = RULESET_IDS.filter((other) => other === id || plays(other));
  return {
    ruleset: choices(rulesets, (value) => `FRACAS.Ruleset.${value}`),
    weaponKind: choices(WEAPON_KINDS, (value) => `FRACAS.Sheet.weaponKinds.${value}`),
    abilityKind: choices(ABILITY_KINDS, (value) => `FRACAS.Sheet.abilityKinds.${value}`),
    hand: choices(HANDS, (value) => `FRACAS.Sheet.hands.${value}`),
    limb: choices(LIMBS, (value) => `FRACAS.Sheet.hands.${value}`),
    roll: choices(rolls, (value) => (own(value) ? `FRACAS.Item.rolls.${value}` : `FRACAS.Attribute.${value}`)),
    effect: choices(ABILITY_EFFECTS, (value) => `FRACAS.Item.effects.${value}`),
    pool: choices(pools, (value) => `FRACAS.Pool.${value}`),
  };
}

/** The row of numbers that an archetype keeps in a field. */
function archetypeFigures({ system }: StoredItem, field: string): Context[] {
  const numbers = foundry.utils.getProperty(system, field) as Record<string, number>;
  return Object.entries(numbers).map(([key, amount]) => ({
    path: `system.${field}.${key}`,
    text: figureName(key),
    amount,
  }));
}

/** By the name of the control under which each is shown. */
function problemsOf({ system }: StoredItem): Record<string, string | false> {
  return {
    "system.quantity": "quantity" in system && system.quantity === 0 && localize("FRACAS.Item.noneLeft"),
    "system.damage": "damage" in system && formulaProblem(system.damage),
    "system.use.amount": "use" in system && formulaProblem(system.use.amount),
    "system.use.seconds": "use" in system && system.use.seconds === 0 && localize("FRACAS.Item.needsSeconds"),
  };
}

/** The sheet of every type of item. It shows the fields that its ruleset and its choices give a meaning. */
export class FracasItemSheet extends fracasSheet<Item.Implementation>(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    position: { width: 500, height: "auto" },
    window: { contentClasses: ["item"] },
    actions: {
      openTactics: once(async (sheet: FracasItemSheet) => {
        sheet.#tacticsOpen = true;
        await sheet.render();
        sheet.element.querySelector<HTMLElement>('[name="system.range"]')?.focus();
      }),
    },
  };

  static override PARTS = {
    header: { template: template("sheets/item/header") },
    details: { template: template("sheets/item/details") },
  };

  /** Once a weapon's range, modes and effects have been shown, emptying them does not fold them away. */
  #tacticsOpen = false;

  get #stored(): StoredItem {
    return this.document as unknown as StoredItem;
  }

  /** The rules read a carried item's numbers in its owner's ruleset. */
  get ruleset(): Ruleset {
    const { parent } = this.document;
    const { system } = this.#stored;
    return isFighter(parent) ? rulesetOf(storedActor(parent)) : RULESET_BY_ID[system.ruleset];
  }

  override newRow(list: string, rows: readonly Context[]): Context {
    return newTactic(list, rows) ?? super.newRow(list, rows);
  }

  /** A skill's value is its whole chance, but an attribute's is added to it, so the number cannot carry over. */
  protected override async saveControl(control: HTMLInputElement): Promise<void> {
    const { system } = this.#stored;
    const { name, value: roll } = control;
    if (name !== "system.use.roll" || !("use" in system) || (roll === "skill") === (system.use.roll === "skill")) {
      return super.saveControl(control);
    }
    await edit(this.editable, () => ({ [name]: roll, "system.use.value": roll === "skill" ? 50 : 0 }));
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const { ruleset, document } = this;
    const item = this.#stored;
    const { system } = item;
    const owner = isFighter(document.parent) ? document.parent : null;
    const rulings = owner ? optionsFor(owner) : worldOptions();
    const keys = modifierKeys(ruleset, owner ? storedItems(owner) : []);
    const own = RULESET_SHEETS[ruleset.id].itemView?.(item, rulings);
    const tactics = tacticsView(item, ruleset, this.#tacticsOpen);
    this.#tacticsOpen = !tactics.folded;
    return {
      tactics,
      ...(await super._prepareContext(options)),
      own,
      is: { [item.type]: true },
      owned: Boolean(owner),
      problems: { ...problemsOf(item), ...tactics.problems, ...own?.problems },
      figures: item.type === "archetype" && own?.archetypeField && archetypeFigures(item, own.archetypeField),
      standing: "modifiers" in system && modifierRows(system.modifiers, ruleset, keys, Boolean(owner)),
      given: "use" in system && modifierRows(system.use.modifiers, ruleset, keys, false),
      keyOptions: keyOptions(keys),
      costs: Boolean(ruleset.checks.costPool),
      wounds: ruleset.body.has(newFighter(ruleset.type, ""), rulings),
      woundsInPlay: woundsInPlay(),
      dodgesInPlay: dodgesInPlay(),
      choices: itemChoices(item, ruleset),
      description: await proseView(system.description, document, this.isEditable),
    };
  }
}
