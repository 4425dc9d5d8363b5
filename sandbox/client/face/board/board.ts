import { closest, element } from "../../applications/dom.ts";
import { DragDrop } from "../../applications/ux/drag-drop.ts";
import { TextEditor } from "../../applications/ux/text-editor.ts";
import { type ActorView, CONFIG, game, Hooks, ui } from "../../applications/world.ts";
import { canvas, layer } from "./canvas.ts";
import { TokenHud } from "./token-hud.ts";
import { TokenPiece } from "./token-piece.ts";
import { isDark, type Token } from "./token.ts";

/** A grid square on screen, in pixels. */
const SQUARE = 72;
const WATCHED = ["Scene", "Token", "Actor", "Item", "ActiveEffect", "Combat", "Combatant"];

const tokenAt = (event: Event) => layer.get(closest(event, "[data-token-id]")?.dataset.tokenId ?? "");
const gridSize = () => canvas.scene?.grid.size ?? 100;
const toggleTarget = (token: Token, add: boolean) => token.setTarget(!token.isTargeted, { releaseOthers: !add });

/** The T key: targets the token under the pointer, or else the one with the keyboard's focus. */
export function targetPointedToken(add: boolean): boolean {
  const piece = document.querySelector<HTMLElement>(".token:hover") ?? document.querySelector(".token:focus-within");
  const token = layer.get(piece?.dataset.tokenId ?? "");
  if (token) toggleTarget(token, add);
  return token !== undefined;
}

/** The viewed scene's tokens on a plain grid, with no map, walls or light. */
export class Board {
  readonly #surface = element("div", { class: "board-surface" });
  readonly #hud = new TokenHud();
  readonly #pieces = new Map<string, TokenPiece>();
  /** The scene's square at the top left. The view starts at the tokens, wherever on the scene they stand. */
  #origin = { x: Infinity, y: Infinity };
  #waiting = false;

  constructor(container: HTMLElement) {
    const view = element(
      "div",
      { id: "board", tabindex: 0, role: "group", "aria-label": "Token board" },
      this.#surface,
    );
    container.replaceChildren(element("div", { class: "board-tools row" }, this.#hud.node), view);
    view.addEventListener("click", (event) => this.#onClick(event));
    view.addEventListener(
      "dblclick",
      (event) => closest(event, ".token-body") && tokenAt(event)?.actor?.sheet?.render({ force: true }),
    );
    view.addEventListener("pointerdown", (event) => this.#onGrab(event));
    new DragDrop({ callbacks: { drop: (event) => this.#onDrop(event) } }).bind(view);

    const changes = WATCHED.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);
    for (const hook of [...changes, "canvasTearDown", "renderCombatTracker"]) Hooks.on(hook, () => this.#drawSoon());
    for (const hook of ["controlToken", "targetToken"]) Hooks.on(hook, () => queueMicrotask(() => this.#draw()));
    Hooks.on("canvasReady", () => {
      this.#origin = { x: Infinity, y: Infinity };
      this.#draw();
      void ui.combat?.render();
    });
    this.#draw();
  }

  #drawSoon(): void {
    if (!this.#waiting) setTimeout(() => this.#draw(), 20);
    this.#waiting = true;
  }

  #draw(): void {
    this.#waiting = false;
    const size = gridSize();
    const tokens = layer.placeables.filter((token) => token.visible);
    for (const { document } of tokens) {
      this.#origin.x = Math.min(this.#origin.x, Math.floor(document.x / size));
      this.#origin.y = Math.min(this.#origin.y, Math.floor(document.y / size));
    }
    const shown = new Set(tokens.map((token) => token.id));
    for (const [id, piece] of this.#pieces) if (!shown.has(id) && this.#pieces.delete(id)) piece.node.remove();
    for (const token of tokens) {
      const piece = this.#pieces.get(token.id) ?? new TokenPiece(token.id);
      if (!this.#pieces.has(token.id)) this.#surface.append(piece.node);
      this.#pieces.set(token.id, piece);
      piece.draw(token);
      const { x, y, width, height } = token.document;
      const box = { left: x / size - this.#origin.x, top: y / size - this.#origin.y, width, height };
      for (const [side, squares] of Object.entries(box)) piece.node.style.setProperty(side, `${squares * SQUARE}px`);
    }
    const dark = this.#surface.toggleAttribute("data-dark", isDark()) ? "None of your tokens has sight." : "";
    this.#surface.dataset.note = canvas.scene ? dark : "This world has no scene to show.";
    this.#hud.draw();
  }

  #onClick(event: MouseEvent): void {
    const token = tokenAt(event);
    if (!token) layer.releaseAll();
    else if (closest(event, ".token-target")) toggleTarget(token, event.shiftKey);
    else if (event.shiftKey && token.controlled) token.release();
    else if (token.isOwner) token.control({ releaseOthers: !event.shiftKey });
  }

  #onGrab(down: PointerEvent): void {
    const body = closest(down, ".token-body");
    const token = tokenAt(down);
    const piece = body?.parentElement;
    if (down.button !== 0 || !body || !piece || !token?.isOwner) return;
    body.setPointerCapture(down.pointerId);
    body.onpointermove = (event) =>
      (piece.style.translate = `${event.clientX - down.clientX}px ${event.clientY - down.clientY}px`);
    body.onlostpointercapture = () => {
      body.onpointermove = body.onpointerup = null;
      piece.style.translate = "";
    };
    body.onpointerup = (event) => {
      const [right, lower] = [event.clientX - down.clientX, event.clientY - down.clientY].map(
        (pixels) => Math.round(pixels / SQUARE) * gridSize(),
      );
      const { x, y } = token.document;
      if (right || lower)
        void token.document.update({ x: Math.max(0, x + (right ?? 0)), y: Math.max(0, y + (lower ?? 0)) });
    };
  }

  async #onDrop(event: DragEvent): Promise<void> {
    const { scene } = canvas;
    if (!scene) return;
    if (this.#origin.x === Infinity) this.#origin = { x: 0, y: 0 };
    const { left, top } = this.#surface.getBoundingClientRect();
    const snap = (origin: number, pixels: number) => Math.max(0, origin + Math.floor(pixels / SQUARE)) * gridSize();
    const place = { x: snap(this.#origin.x, event.clientX - left), y: snap(this.#origin.y, event.clientY - top) };
    const data = Object.assign(TextEditor.getDragEventData(event), place);
    if (Hooks.call("dropCanvasData", canvas, data, event) === false || data.type !== "Actor") return;
    if (!game.user.can("TOKEN_CREATE"))
      return void ui.notifications.warn("You do not have permission to create tokens.");
    const Actor = CONFIG.Actor.documentClass;
    const dropped = await Actor.fromDropData(data);
    const actor = (dropped.pack ? await Actor.create(game.actors.fromCompendium(dropped)) : dropped) as ActorView;
    await scene.createEmbeddedDocuments("Token", [(await actor.getTokenDocument(place)).toObject()]);
  }
}
