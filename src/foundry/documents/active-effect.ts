export class FracasActiveEffect extends ActiveEffect {
  /** Like an item's own modifiers, its effects hold only while it is out of the inventory and there is one left. */
  override get isSuppressed(): boolean {
    const { slot, quantity } = (this.parent instanceof Item ? this.parent.system : {}) as {
      slot?: string;
      quantity?: number;
    };
    return super.isSuppressed || slot === "inventory" || quantity === 0;
  }
}
