import { ABILITY_EFFECTS, LIMBS, MOST_TURNS } from "../../../engine/ability.ts";
import { ABILITY_POOLS, ABILITY_ROLLS, ABILITY_KINDS } from "../../../rulesets/items.ts";
import { HANDS, WEAPON_KINDS, HIGHEST_RATE } from "../../../engine/items.ts";
import type { FighterType, RulesetId } from "../../../engine/fighter.ts";
import { ATTRIBUTES_OF, RULESET_OF, RULESET_IDS } from "../../../rulesets/index.ts";
import type { ArchetypeSystem, StoredItem } from "../../../files/stored/shapes.ts";
import { poolsInPlay, woundsInPlay } from "../offered.ts";
import type { Context, RenderOptions } from "./core-sheet.ts";
import { edit } from "./edits.ts";
import { fracasSheet } from "./sheet-mixin.ts";
import { callingChoices } from "./views/settings.ts";
import { choices, figureName, formulaProblem, pointsHint, proseView } from "./views/words.ts";
import { localize, modifierName } from "../words.ts";
import { optionsFor } from "../../encounters/lookup.ts";
import { isFighter } from "../../fighters.ts";
import { plays, worldOptions } from "../../settings.ts";
import { template } from "../../template.ts";

function itemChoices(item: StoredItem, ruleset: RulesetId) {
  const own = (roll: string): boolean => roll === "none" || roll === "skill";
  const use = "use" in item.system ? item.system.use : null;
  const played = poolsInPlay();
  const pools = ABILITY_POOLS.filter((pool) => pool === "life" || pool === use?.pool || played.includes(pool));
  const rolls = ABILITY_ROLLS.filter((roll) => own(roll) || ruleset === "pulp" || roll === use?.roll);
  const rulesets = RULESET_IDS.filter((other) => other === ruleset || plays(other));
  return {
    ...callingChoices(),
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

/** An archetype's row of numbers, and how a fighter comes of it. */
function archetypeView(system: ArchetypeSystem): Context {
  const { ruleset, family } = system;
  const rolled = ruleset === "exp" && family !== "robot";
  const field = ({ pulp: "multipliers", exp: "robot", painful: "plus" } as const)[ruleset];
  return {
    figures: Object.entries(rolled ? {} : system[field]).map(([key, amount]) => ({
      path: `system.${field}.${key}`,
      text: figureName(key),
      amount,
    })),
    method: `${localize(`FRACAS.Item.method.${rolled ? "persona" : field}`)} ${localize("FRACAS.Item.dropToRoll")}`,
  };
}

/** What only one type of item shows. */
function typeView({ type, system }: StoredItem, ruleset: RulesetId): Context {
  const options = worldOptions();
  if (type === "archetype") return archetypeView(system);
  if (type === "armour") {
    return { ratingHint: pointsHint(system.rating, options), shieldHint: pointsHint(system.shield, options) };
  }
  if (type !== "weapon") return { formulaProblem: formulaProblem(system.use.amount), mostTurns: MOST_TURNS };
  return {
    formulaProblem: formulaProblem(system.damage),
    toHitHint:
      (ruleset === "exp" && pointsHint(system.toHit, options)) || localize(`FRACAS.Item.toHitHints.${ruleset}`),
    highestRate: HIGHEST_RATE,
  };
}

/** The sheet of every type of item. It shows the fields that its ruleset and its choices give a meaning. */
export class FracasItemSheet extends fracasSheet<Item.Implementation>(foundry.applications.sheets.ItemSheetV2) {
  static override DEFAULT_OPTIONS = { position: { width: 500, height: "auto" } };

  static override PARTS = { sheet: { template: template("sheets/item") } };

  get #stored(): StoredItem {
    return this.document as unknown as StoredItem;
  }

  /** The rules read a carried item's numbers in its owner's ruleset. */
  get ruleset(): RulesetId {
    const { parent } = this.document;
    const { system } = this.#stored;
    return isFighter(parent) ? RULESET_OF[parent.type as FighterType] : system.ruleset;
  }

  newModifier(): Context {
    return { key: modifierName(ATTRIBUTES_OF[this.ruleset][0]), amount: 0 };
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
    const { parent } = document;
    const abilities = parent?.items.filter(({ type }) => type === "ability").map(({ name }) => name) ?? [];
    return {
      ...(await super._prepareContext(options)),
      ...typeView(item, ruleset),
      system: item.system,
      is: { [item.type]: true, [ruleset]: true },
      owned: Boolean(parent),
      wounds: ruleset === "painful" || (isFighter(parent) ? optionsFor(parent) : worldOptions()).painful,
      woundsInPlay: woundsInPlay(),
      choices: itemChoices(item, ruleset),
      modifierKeys: [...ATTRIBUTES_OF[ruleset].map(modifierName), ...abilities],
      description: await proseView(item.system.description, document, this.isEditable),
    };
  }
}
