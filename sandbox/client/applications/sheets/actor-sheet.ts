import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { RenderOptions } from "../api/options.ts";
import { closest } from "../dom.ts";
import { DragDrop, writeDragData } from "../ux/drag-drop.ts";
import { TextEditor } from "../ux/text-editor.ts";
import { type ActorView, type Data, foundry, Hooks, type TokenView, type DocumentView } from "../world.ts";

const SORT_STEP = 100_000;

export class ActorSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): ActorView {
    return this.document as ActorView;
  }

  get token(): TokenView | null {
    return this.actor.token ?? null;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: this._canDragStart.bind(this), drop: this._canDragDrop.bind(this) },
      callbacks: {
        dragstart: this._onDragStart.bind(this),
        dragover: this._onDragOver.bind(this),
        drop: this._onDrop.bind(this),
      },
    }).bind(this.element);
  }

  _canDragStart(_selector: string | null): boolean {
    return this.isEditable;
  }

  _canDragDrop(_selector: string | null): boolean {
    return this.isEditable;
  }

  async _onDragStart(event: DragEvent): Promise<void> {
    if (closest(event, "[data-link]")) return;
    const item = this.actor.items.get((event.currentTarget as HTMLElement).dataset.itemId ?? "");
    if (item) writeDragData(event, item.toDragData());
  }

  _onDragOver(_event: DragEvent): void {}

  async _onDrop(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (Hooks.call("dropActorSheetData", this.actor, this, data) === false || typeof data.uuid !== "string") return;
    const dropped = await foundry.utils.fromUuid(data.uuid);
    if (!dropped) throw new Error(`The dropped document ${data.uuid} does not exist.`);
    await this._onDropDocument(event, dropped);
  }

  async _onDropDocument(event: DragEvent, dropped: DocumentView): Promise<DocumentView | null> {
    if (dropped.documentName === "Item") return this._onDropItem(event, dropped);
    if (dropped.documentName === "ActiveEffect") return this._onDropActiveEffect(event, dropped);
    return dropped.documentName === "Actor" ? this._onDropActor(event, dropped) : null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: DocumentView): Promise<DocumentView | null> {
    if (!this.actor.isOwner || (effect.parent?.parent ?? effect.parent) === this.actor) return null;
    const [created] = await this.actor.createEmbeddedDocuments("ActiveEffect", [effect.toObject()]);
    return created ?? null;
  }

  async _onDropActor(_event: DragEvent, _actor: DocumentView): Promise<DocumentView | null> {
    return null;
  }

  async _onDropItem(event: DragEvent, item: DocumentView): Promise<DocumentView | null> {
    if (!this.actor.isOwner) return null;
    if (item.parent?.uuid === this.actor.uuid) return (await this._onSortItem(event, item))?.length ? item : null;
    const [created] = await this.actor.createEmbeddedDocuments("Item", [item.toObject()]);
    return created ?? null;
  }

  /** Moves an item to the place of the row that it was dropped on, among that row's siblings. */
  async _onSortItem(event: DragEvent, item: DocumentView): Promise<DocumentView[] | undefined> {
    const row = closest(event, "[data-item-id]");
    if (!row || row.dataset.itemId === item.id) return undefined;
    const shown = [...(row.parentElement?.children ?? [])].flatMap((node) => node.getAttribute("data-item-id") ?? []);
    const order = shown.filter((id) => id !== item.id);
    order.splice(shown.indexOf(row.dataset.itemId ?? ""), 0, item.id);
    return this.actor.updateEmbeddedDocuments(
      "Item",
      order.map((_id, index) => ({ _id, sort: (index + 1) * SORT_STEP })),
    );
  }
}
