import type { MovePace } from "../../play/map/moves.ts";
import { countedCombatant, knowsMove, moverOf, paceAfter, type Mover } from "./movement.ts";

type Waypoint = foundry.canvas.placeables.tokens.TokenRuler.Waypoint;

/** Bluish green, yellow and vermilion, which stay apart for the colour-blind. */
const PACE_COLOURS: Record<MovePace, number> = { move: 0x009e73, run: 0xf0c800, tooFar: 0xd53e00 };

/** Colours a token's path by whether it is within the move, a run, or too far. */
export class FracasRuler extends foundry.canvas.placeables.tokens.TokenRuler {
  /** One drawing asks for the style of every square, so the answer is kept until that drawing is over. */
  #mover: Mover | null | undefined;

  #coloured<Style extends { color?: PIXI.ColorSource }>(style: Style, { measurement, actionConfig }: Waypoint): Style {
    if (this.#mover === undefined) {
      const mover = moverOf(countedCombatant(this.token.document));
      this.#mover = mover && knowsMove(mover) ? mover : null;
      queueMicrotask(() => (this.#mover = undefined));
    }
    if (!this.#mover || actionConfig?.teleport) return style;
    return { ...style, color: PACE_COLOURS[paceAfter(this.#mover, measurement.cost)] };
  }

  protected override _getSegmentStyle(waypoint: Waypoint): foundry.canvas.interaction.Ruler.SegmentStyle {
    return this.#coloured(super._getSegmentStyle(waypoint), waypoint);
  }

  protected override _getGridHighlightStyle(
    waypoint: Waypoint,
    offset: foundry.grid.BaseGrid.Offset3D,
  ): foundry.canvas.placeables.tokens.TokenRuler.GridHighlightStyle {
    return this.#coloured(super._getGridHighlightStyle(waypoint, offset), waypoint);
  }
}
