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
