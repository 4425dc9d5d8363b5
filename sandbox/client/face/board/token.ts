import { asData } from "../../../common/objects.ts";
import { type ActorView, CONFIG, game, Hooks, type TokenView } from "../../applications/world.ts";
import { BAR, type BarGraphics } from "./bar-graphics.ts";
import { canvas, layer } from "./canvas.ts";
import type { TokenRuler } from "./ruler.ts";

/**
 * Under token vision, a player none of whose tokens has sight sees nothing. One that has sees the whole scene, and so,
 * unlike in Foundry, does a player with no token there.
 */
export function isDark(): boolean {
  if (game.user.isGM || !canvas.scene?._source.tokenVision) return false;
  const own = canvas.scene.tokens.filter(({ actor }) => actor?.testUserPermission(game.user, "OBSERVER") ?? false);
  return own.length > 0 && !own.some(({ _source }) => asData(_source.sight).enabled);
}

/** A token on the canvas, which is not its document: it has no `uuid` and no `update`. */
export class Token {
  readonly document: TokenView;
  readonly ruler: TokenRuler;

  constructor(document: TokenView) {
    this.document = document;
    this.ruler = new (CONFIG.Token.rulerClass as typeof TokenRuler)(this);
  }

  get id(): string {
    return this.document.id;
  }

  get name(): string {
    return this.document.name;
  }

  get actor(): ActorView | null {
    return this.document.actor;
  }

  get isOwner(): boolean {
    return this.document.isOwner;
  }

  get inCombat(): boolean {
    return this.document.inCombat;
  }

  get visible(): boolean {
    return game.user.isGM || (!this.document.hidden && (this.controlled || !isDark()));
  }

  get controlled(): boolean {
    return layer.controlledObjects.get(this.id) === this;
  }

  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }

  /** Foundry draws a bar from zero to its maximum, so a negative value looks empty. */
  _drawBar(_number: number, bar: BarGraphics, { value, max = 0 }: { value: number; max?: number }): boolean {
    const share = max > 0 ? Math.max(0, Math.min(value / max, 1)) : 0;
    bar.clear().beginFill(0x16171b).drawRoundedRect(0, 0, BAR.width);
    bar.beginFill(0x55c070).drawRoundedRect(0, 0, share * BAR.width);
    return true;
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) for (const other of layer.controlled) if (other !== this) other.release();
    if (this.controlled || !this.isOwner) return this.controlled;
    layer.controlledObjects.set(this.id, this);
    Hooks.callAll("controlToken", this, true);
    return true;
  }

  release(): boolean {
    if (this.controlled && layer.controlledObjects.delete(this.id)) Hooks.callAll("controlToken", this, false);
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (targeted) layer.setTargets([this.id], { mode: releaseOthers ? "replace" : "acquire" });
    else if (releaseOthers) layer.setTargets([]);
    else layer.setTargets([this.id], { mode: "release" });
  }
}
