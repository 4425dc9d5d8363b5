interface Patch {
  x: number;
  width: number;
  colour: number;
}

/** A bar is this many units wide, so that a patch's numbers are percentages. */
export const BAR = { x: 0, y: 0, width: 100, height: 8 };

/** The little of PIXI.Graphics that drawing a token's bar needs. It keeps the filled patches, for the board to show. */
export class BarGraphics {
  patches: Patch[] = [];
  #colour = 0;

  clear(): this {
    this.patches = [];
    return this;
  }

  beginFill(colour: number): this {
    this.#colour = colour;
    return this;
  }

  drawRoundedRect(x: number, _y: number, width: number): this {
    this.patches.push({ x, width, colour: this.#colour });
    return this;
  }

  endFill(): this {
    return this;
  }

  getLocalBounds(): typeof BAR {
    return this.patches.length > 0 ? BAR : { x: 0, y: 0, width: 0, height: 0 };
  }
}
