import { CONFIG, type Data, game, Hooks, type SceneView, strict, type TokenView } from "../../applications/world.ts";
import { DEFAULT_LEVEL } from "../../documents/token.ts";
import { generation } from "../../environment.ts";
import { cancelPlacing, placeRegion, stage, templateLayer } from "./placing.ts";
import { interfaceGroup } from "./scrolling-text.ts";
import type { Token } from "./token.ts";

/** `canvas.tokens`: one Token for each token of the viewed scene. */
class TokenLayer {
  readonly #objects = new Map<string, Token>();

  get placeables(): Token[] {
    return (canvas.scene?.tokens.contents ?? []).flatMap(({ id }) => this.get(id) ?? []);
  }

  /** In the order of selection. */
  readonly controlledObjects = new Map<string, Token>();

  get controlled(): Token[] {
    return [...this.controlledObjects.values()];
  }

  get(id: string): Token | undefined {
    const document = canvas.scene?.tokens.get(id);
    if (!document) return undefined;
    const Placeable = CONFIG.Token.objectClass as new (document: TokenView) => Token;
    if (this.#objects.get(id)?.document !== document) this.#objects.set(id, new Placeable(document));
    return this.#objects.get(id);
  }

  activate(): void {
    canvas.activeLayer = this;
  }

  releaseAll(): number {
    return this.controlled.filter((token) => token.release()).length;
  }

  setTargets(ids: Iterable<string>, { mode = "replace" } = {}): void {
    const named = new Set([...ids].flatMap((id) => this.get(id) ?? []));
    const targets = game.user.targets as Set<Token>;
    const dropped = [...targets].filter((token) =>
      mode === "replace" ? !named.has(token) : mode === "release" && named.has(token),
    );
    const added = mode === "release" ? [] : [...named].filter((token) => !targets.has(token));
    for (const token of dropped) if (targets.delete(token)) Hooks.callAll("targetToken", game.user, token, false);
    for (const token of added) if (targets.add(token)) Hooks.callAll("targetToken", game.user, token, true);
  }

  /** The sandbox's own: lets go of tokens that have left the scene or this user's sight. */
  prune(): void {
    for (const [id, token] of this.#objects) {
      if (canvas.scene?.tokens.get(id) === token.document && token.visible) continue;
      token.release();
      if (game.user.targets.delete(token)) Hooks.callAll("targetToken", game.user, token, false);
      if (token.visible) this.#objects.delete(id);
    }
  }
}

export const layer = new TokenLayer();

interface Canvas extends Data {
  ready: boolean;
  scene: SceneView | null;
  tokens: TokenLayer | undefined;
  draw(scene?: SceneView | null): Promise<void>;
}

/** Until `enableCanvas`, and for good at a seat with no canvas, there is no scene and no token layer. */
export const canvas: Canvas = strict<Canvas>("canvas", {
  ready: false,
  scene: null,
  tokens: undefined,
  interface: undefined,
  // Scenes have no levels here. A test that needs another in view assigns it.
  ...(generation === 14 && { level: DEFAULT_LEVEL }),

  get grid() {
    return canvas.scene?.grid ?? null;
  },

  get dimensions() {
    return canvas.scene?.dimensions ?? null;
  },

  async draw(scene = null) {
    if (!canvas.tokens) return;
    cancelPlacing();
    if (canvas.ready) Hooks.callAll("canvasTearDown", canvas);
    canvas.scene = scene;
    canvas.ready = scene !== null;
    layer.prune();
    if (scene) Hooks.callAll("canvasReady", canvas);
  },
});

export function enableCanvas(): void {
  Object.assign(canvas, { tokens: layer, activeLayer: layer, interface: interfaceGroup, stage });
  if (generation === 13)
    canvas.templates = { ...templateLayer, activate: () => void (canvas.activeLayer = canvas.templates) };
  else canvas.regions = { placeRegion: (data: Data, options?: Data) => placeRegion(canvas.scene, data, options) };
  Hooks.on("deleteToken", () => layer.prune());
  Hooks.on("updateToken", (_token: TokenView, changed: Data) => "hidden" in changed && layer.prune());
  Hooks.on("deleteScene", (scene: SceneView) => scene === canvas.scene && canvas.draw(null));
}
