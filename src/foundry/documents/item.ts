import { ITEM_MODELS } from "../data/items.ts";
import { RULESET_OF, RULESET_IDS, FIGHTER_TYPES } from "../../rulesets/index.ts";
import type { StoredItem } from "../../files/stored/shapes.ts";
import { inRulesetOf } from "../../rulesets/conversions.ts";
import { isConditionItem } from "../conditions.ts";
import { refusesNewerWorld } from "../data/version.ts";
import { plays } from "../settings.ts";
import { refusesCondition } from "./condition-guard.ts";
import { fittingIcon, followingIcon, iconPath } from "./icons.ts";

export class FracasItem extends Item {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    return { img: iconPath(Object.keys(ITEM_MODELS).find((type) => type === data?.type) ?? "gear") };
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false || refusesNewerWorld()) return false;
    if (isConditionItem(this) && refusesCondition(this, this._source)) return false;
    this.#sortLast();
    this.#takeRuleset(data);
    const img = !data.img && fittingIcon(this);
    if (img) this.updateSource({ img });
  }

  /**
   * An item takes its owner's ruleset, and a weapon's modifier is turned into that ruleset's points. One with neither
   * an owner nor a ruleset takes the first that the world plays.
   */
  #takeRuleset(data: Item.CreateData): void {
    const owner = FIGHTER_TYPES.find((type) => type === this.actor?.type);
    const { system } = this as unknown as StoredItem;
    const named = foundry.utils.hasProperty(data, "system.ruleset");
    const ruleset = owner ? RULESET_OF[owner] : !named && RULESET_IDS.find(plays);
    if (!ruleset || !("ruleset" in system) || system.ruleset === ruleset) return;
    this.updateSource({ system: owner && named ? inRulesetOf(owner, system) : { ruleset } });
  }

  /** A new item goes after its owner's others, since the first weapon to hand is the one that the tracker attacks with. */
  #sortLast(): void {
    const last = Math.max(...(this.actor?.items.map(({ sort }) => sort) ?? []));
    if (this.sort <= last) this.updateSource({ sort: last + CONST.SORT_INTEGER_DENSITY });
  }

  /** Its owner's `@` paths, and its own under `@item`. */
  override getRollData(): Record<string, unknown> {
    const owner: { derived?: object } = this.actor?.getRollData() ?? {};
    return { ...owner, derived: owner.derived, item: this.system };
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (refusesNewerWorld() || (await super._preUpdate(changed, options, user)) === false) return false;
    if (isConditionItem(this) && refusesCondition(this, changed)) return false;
    const img = followingIcon(this, changed);
    if (img) changed.img = img;
  }
}
