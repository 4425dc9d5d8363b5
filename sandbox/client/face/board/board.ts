import { closest, element } from "../../applications/dom.ts";
import { DragDrop } from "../../applications/ux/drag-drop.ts";
import { TextEditor } from "../../applications/ux/text-editor.ts";
import { type ActorView, CONFIG, game, Hooks, ui } from "../../applications/world.ts";
import type { Scene } from "../../documents/scene.ts";
import { historyAfter, planMovement, type Position } from "../../documents/token-movement.ts";
import type { TokenDocument } from "../../documents/token.ts";
import type { Point } from "../../grid.ts";
import { canvas, layer } from "./canvas.ts";
import { Overlay } from "./overlay.ts";
import { tellStage } from "./placing.ts";
import { rulerWaypoints } from "./ruler.ts";
import { TokenHud } from "./token-hud.ts";
import { TokenPiece } from "./token-piece.ts";
import { isDark, type Token } from "./token.ts";

/** A grid square on screen, in pixels. */
const SQUARE = 72;
/** In pixels on screen. Less than this is a click. */
const LEAST_DRAG = 8;
const WATCHED = [
  "Scene",
  "Token",
  "Wall",
  "Region",
  "MeasuredTemplate",
  "Actor",
  "Item",
  "ActiveEffect",
  "Combat",
  "Combatant",
];

const tokenAt = (event: Event) => layer.get(closest(event, "[data-token-id]")?.dataset.tokenId ?? "");
const documentOf = (token: Token) => token.document as object as TokenDocument;
const viewed = () => canvas.scene as object | null as Scene | null;
const gridSize = () => canvas.scene?.grid.size ?? 100;
const toggleTarget = (token: Token, add: boolean) => token.setTarget(!token.isTargeted, { releaseOthers: !add });

/** The T key: targets the token under the pointer, or else the one with the keyboard's focus. */
export function targetPointedToken(add: boolean): boolean {
  const piece = document.querySelector<HTMLElement>(".token:hover") ?? document.querySelector(".token:focus-within");
  const token = layer.get(piece?.dataset.tokenId ?? "");
  if (token) toggleTarget(token, add);
  return token !== undefined;
}

/** The viewed scene's tokens, walls and circles on a plain grid, with no picture or light. */
export class Board {
  readonly #surface = element("div", { class: "board-surface" });
  readonly #overlay = new Overlay((point) => this.#onBoard(point));
  readonly #hud = new TokenHud();
  readonly #pieces = new Map<string, TokenPiece>();
  /** The scene's square at the top left. The view starts at the tokens, wherever on the scene they stand. */
  #origin = { x: Infinity, y: Infinity };
  #waiting = false;
  /** The last press went to whoever listens to the stage, so it selects and drags nothing. */
  #pressTaken = false;

  constructor(container: HTMLElement) {
    const view = element(
      "div",
      { id: "board", tabindex: 0, role: "group", "aria-label": "Token board" },
      this.#surface,
    );
    container.replaceChildren(element("div", { class: "board-tools row" }, this.#hud.node), view);
    this.#surface.append(this.#overlay.node);
    canvas.app = { view };
    view.addEventListener("click", (event) => (this.#pressTaken && event.detail > 0) || this.#onClick(event));
    view.addEventListener("pointermove", (event) => tellStage("move", event.button, this.#inScene(event)));
    view.addEventListener("contextmenu", (event) => event.preventDefault());
    view.addEventListener(
      "dblclick",
      (event) => closest(event, ".token-body") && tokenAt(event)?.actor?.sheet?.render({ force: true }),
    );
    view.addEventListener("pointerdown", (event) => {
      this.#pressTaken = tellStage("down", event.button, this.#inScene(event));
      if (!this.#pressTaken) this.#onGrab(event);
    });
    new DragDrop({ callbacks: { drop: (event) => this.#onDrop(event) } }).bind(view);

    const changes = WATCHED.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`]);
    for (const hook of [...changes, "canvasTearDown", "renderCombatTracker"]) Hooks.on(hook, () => this.#drawSoon());
    for (const hook of ["controlToken", "targetToken", "sandboxPreview"])
      Hooks.on(hook, () => queueMicrotask(() => this.#draw()));
    Hooks.on("sandboxScrollingText", (node: HTMLElement, origin: Point) => {
      const { x, y } = this.#onBoard(origin);
      Object.assign(node.style, { left: `${x}px`, top: `${y}px` });
      this.#surface.append(node);
    });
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
    const scene = viewed();
    const walls = (scene?.walls.contents ?? []).map(({ c }) => ({ x: Math.min(c[0], c[2]), y: Math.min(c[1], c[3]) }));
    for (const { x, y } of [...tokens.map(({ document }) => document), ...walls]) {
      this.#origin.x = Math.min(this.#origin.x, Math.floor(x / size));
      this.#origin.y = Math.min(this.#origin.y, Math.floor(y / size));
    }
    this.#overlay.draw(scene);
    this.#surface.toggleAttribute("data-no-squares", scene !== null && !scene.grid.isSquare);
    const shown = new Set(tokens.map((token) => token.id));
    for (const [id, piece] of this.#pieces) if (!shown.has(id) && this.#pieces.delete(id)) piece.node.remove();
    for (const token of tokens) {
      const piece = this.#pieces.get(token.id) ?? new TokenPiece(token.id);
      if (!this.#pieces.has(token.id)) this.#surface.append(piece.node);
      this.#pieces.set(token.id, piece);
      piece.draw(token);
      const { x: left, y: top } = this.#onBoard(token.document);
      const { width, height } = documentOf(token).getSize();
      const box = { left, top, width: (width / size) * SQUARE, height: (height / size) * SQUARE };
      for (const [side, pixels] of Object.entries(box)) piece.node.style.setProperty(side, `${pixels}px`);
    }
    const dark = this.#surface.toggleAttribute("data-dark", isDark()) ? "None of your tokens has sight." : "";
    this.#surface.dataset.note = canvas.scene ? dark : "This world has no scene to show.";
    this.#hud.draw();
  }

  #onClick(event: MouseEvent): void {
    const token = tokenAt(event);
    if (closest(event, ".door")) return;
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
    const document = documentOf(token);
    const destination = ({ clientX, clientY }: PointerEvent): Position | null => {
      const [right, lower] = [clientX - down.clientX, clientY - down.clientY];
      if (Math.hypot(right, lower) < LEAST_DRAG) return null;
      const scale = gridSize() / SQUARE;
      // A token that stands between squares keeps its offset.
      const from = document.getSnappedPosition();
      const to = document.getSnappedPosition({ ...from, x: from.x + right * scale, y: from.y + lower * scale });
      if (to.x === from.x && to.y === from.y) return null;
      return { ...to, x: Math.max(0, document.x + to.x - from.x), y: Math.max(0, document.y + to.y - from.y) };
    };
    body.onpointermove = (event) => {
      piece.style.translate = `${event.clientX - down.clientX}px ${event.clientY - down.clientY}px`;
      this.#drawRuler(token, destination(event));
    };
    body.onlostpointercapture = () => {
      body.onpointermove = body.onpointerup = null;
      piece.style.translate = "";
      this.#drawRuler(token, null);
    };
    body.onpointerup = (event) => {
      const to = destination(event);
      if (to) void document.move(to, { method: "dragging" });
    };
  }

  #drawRuler(token: Token, to: Position | null): void {
    if (!to) return this.#overlay.drawRuler([]);
    const document = documentOf(token);
    const movement = planMovement(document, { ...to });
    const planned = movement.passed.waypoints;
    const waypoints = rulerWaypoints(historyAfter(movement).slice(0, -planned.length || undefined), planned);
    const segments = waypoints
      .slice(1)
      .map((waypoint, index) => ({
        from: document.getCenterPoint(waypoints[index]),
        to: document.getCenterPoint(waypoint),
        colour: token.ruler._getSegmentStyle(waypoint).color,
      }));
    const total = Math.round(100 * (waypoints.at(-1)?.measurement.cost ?? 0)) / 100;
    this.#overlay.drawRuler(segments, `${total} ${document.scene.grid.units}`);
  }

  #onBoard({ x, y }: Point): Point {
    const corner = this.#origin.x === Infinity ? { x: 0, y: 0 } : this.#origin;
    return { x: (x / gridSize() - corner.x) * SQUARE, y: (y / gridSize() - corner.y) * SQUARE };
  }

  #inScene({ clientX, clientY }: MouseEvent): Point {
    const { left, top } = this.#surface.getBoundingClientRect();
    const [zero, scale] = [this.#onBoard({ x: 0, y: 0 }), gridSize() / SQUARE];
    return { x: (clientX - left - zero.x) * scale, y: (clientY - top - zero.y) * scale };
  }

  async #onDrop(event: DragEvent): Promise<void> {
    const { scene } = canvas;
    if (!scene) return;
    if (this.#origin.x === Infinity) this.#origin = { x: 0, y: 0 };
    const { grid } = viewed() as Scene;
    const { x, y } = grid.getCenterPoint(this.#inScene(event));
    const place = { x: Math.max(0, Math.round(x - grid.sizeX / 2)), y: Math.max(0, Math.round(y - grid.sizeY / 2)) };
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
