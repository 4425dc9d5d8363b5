interface ExpiryContext {
  combat?: Combat.Implementation;
  combatant?: Combatant.Implementation | null;
}

/** What v14 stores of the turn in which an effect began. */
interface Timed {
  start?: { combat?: string | null; combatant?: string | null } | null;
}

/** Only v14 has this method, and only v14 calls it. */
const core = ActiveEffect.prototype as object as Pick<FracasActiveEffect, "isExpiryEvent">;

export class FracasActiveEffect extends ActiveEffect {
  /** Like an item's own modifiers, its effects hold only while it is out of the inventory and there is one left. */
  override get isSuppressed(): boolean {
    const { slot, quantity } = (this.parent instanceof Item ? this.parent.system : {}) as {
      slot?: string;
      quantity?: number;
    };
    return super.isSuppressed || slot === "inventory" || quantity === 0;
  }

  /** v14 finds whose turn it was by its index, and here the order can change as a turn ends. The event names the combatant. */
  isExpiryEvent(event: string, context: ExpiryContext = {}): boolean {
    const { combat, combatant } = context;
    const { start } = this._source as Timed;
    const { expiry } = this.duration as { expiry?: string | null };
    if (!combatant || event !== expiry) return core.isExpiryEvent.call(this, event, context);
    const awaited = start?.combat === combat?.id ? start?.combatant : null;
    return awaited ? awaited === combatant.id : combatant.actor === this.target;
  }
}
