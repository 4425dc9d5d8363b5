import { lifePoolName } from "../../engine/pools.ts";
import { notify } from "../compatibility.ts";
import { isFighter, storedActor } from "../fighters.ts";
import { countedCombatant, moveRefusal } from "../map/movement.ts";
import { movedBy } from "../map/scene-map.ts";

const BELOW_ZERO = 0xd92b1f;
/** The least share of a bar that can be seen at a glance. */
const SLIVER = 0.06;

/** Core draws any value below 0 as an empty bar. Here it fills again in red, from the other end. */
export class FracasToken extends foundry.canvas.placeables.Token {
  protected override _drawBar(
    number: number,
    bar: PIXI.Graphics,
    data: NonNullable<TokenDocument.GetBarAttributeReturn>,
  ): boolean {
    const drawn = super._drawBar(number, bar, data);
    if (data.type !== "bar" || data.value >= 0) return drawn;
    const { x, y, width, height } = bar.getLocalBounds();
    const filled = width * Math.clamp(-data.value / Math.max(1, data.max), SLIVER, 1);
    bar
      .beginFill(BELOW_ZERO, 1)
      .drawRoundedRect(x + width - filled, y, filled, height, height / 4)
      .endFill();
    return drawn;
  }
}

export class FracasTokenDocument extends TokenDocument {
  protected override _shouldRecordMovementHistory(): boolean {
    return super._shouldRecordMovementHistory() || countedCombatant(this) !== undefined;
  }

  /** Runs only where the move begins. Taking a move back is always allowed. */
  protected override async _preUpdateMovement(
    movement: TokenDocument.PreMovementOptions,
    operation: TokenDocument.Database.UpdateOperation,
  ): Promise<boolean | void> {
    if ((await super._preUpdateMovement(movement, operation)) === false) return false;
    const { method, passed, pending } = movement;
    const refusal = method === "undo" ? null : moveRefusal(this, movedBy(this) + passed.cost + pending.cost);
    if (!refusal) return;
    notify("warn", refusal);
    return false;
  }

  /** Core lets nobody type in a bar that is not stored, so a bar of `life` shows the pool that it stands for. */
  override getBarAttribute(
    barName: string,
    options: TokenDocument.GetBarAttributeOptions = {},
  ): TokenDocument.GetBarAttributeReturn {
    const { actor } = this;
    const attribute = options.alternative || foundry.utils.getProperty(this, `${barName}.attribute`);
    if (attribute !== "life" || !isFighter(actor)) return super.getBarAttribute(barName, options);
    return super.getBarAttribute(barName, { alternative: lifePoolName(storedActor(actor)) });
  }
}
