import { REPLACE } from "../../../common/patch.ts";
import { DialogV2 } from "../../applications/api/dialog.ts";
import type { RenderOptions } from "../../applications/api/options.ts";
import { button, element, icon, refill } from "../../applications/dom.ts";
import { AbstractSidebarTab } from "../../applications/sidebar/sidebar.ts";
import { type ContextMenuEntry, menuEntry } from "../../applications/ux/context-menu.ts";
import { DragDrop, writeDragData } from "../../applications/ux/drag-drop.ts";
import { TextEditor } from "../../applications/ux/text-editor.ts";
import {
  CONFIG,
  type Data,
  type DocumentView,
  foundry,
  game,
  type WorldCollectionView,
} from "../../applications/world.ts";
import { hasProperty } from "../../utils.ts";

type Entry = { uuid: string; name: string; img?: string };
type Listed = "Actor" | "Item" | "Macro";

const byName = (a: Entry, b: Entry) => a.name.localeCompare(b.name);

function entryRow(type: string, id: string, { uuid, name, img }: Entry): HTMLElement {
  const onclick = async () => (await foundry.utils.fromUuid(uuid))?.sheet?.render({ force: true });
  const ondragstart = (event: DragEvent) => writeDragData(event, { type, uuid });
  const picture = img && element("img", { src: img, alt: "", draggable: "false", loading: "lazy" });
  const attributes = {
    class: "directory-item entry",
    draggable: "true",
    "data-entry-id": id,
    "data-uuid": uuid,
    ondragstart,
  };
  return element(
    "li",
    attributes,
    button({ class: "entry-name", "data-key": id, onclick }, picture, element("span", { class: "clip" }, name)),
  );
}

/** A flat list, by name: the sandbox shows no folders. */
class DocumentDirectory extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["directory"],
    renderUpdateKeys: ["name", "img", "ownership", "sort", "folder"],
  };

  get #documentName(): Listed {
    return this.options.documentName as Listed;
  }

  get collection(): WorldCollectionView<DocumentView> {
    return game[this.tabName] as WorldCollectionView<DocumentView>;
  }

  /** An update draws the list again only if it changes one of `renderUpdateKeys`. */
  override _canRender(options: RenderOptions): boolean | void {
    if (options.renderContext !== `update${this.#documentName}`) return super._canRender(options);
    const keys = this.options.renderUpdateKeys as string[];
    return (options.renderData as Data[]).some((changes) =>
      keys.some((key) => hasProperty(changes, key) || REPLACE + key in changes),
    );
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const name = this.#documentName;
    const mayCreate = name !== "Macro" && game.user.can(`${name.toUpperCase()}_CREATE`);
    const create =
      mayCreate &&
      button(
        { class: "create-entry", onclick: () => CONFIG[name].documentClass.createDialog() },
        icon("fa-solid fa-plus"),
        `Create ${name.toLowerCase()}`,
      );
    const rows = this.collection
      .filter((entry) => entry.visible)
      .sort(byName)
      .map((entry) => entryRow(name, entry.id, entry));
    return [
      element(
        "header",
        { class: "directory-header" },
        element("div", { class: "header-actions action-buttons" }, create),
      ),
      element("ol", { class: "directory-list plain" }, ...rows),
      element("footer", { class: "directory-footer action-buttons" }),
    ];
  }

  override _replaceHTML(parts: unknown, content: HTMLElement): void {
    const top = content.querySelector(".directory-list")?.scrollTop;
    refill(content, ...(parts as HTMLElement[]));
    if (top) content.querySelector(".directory-list")?.scrollTo({ top });
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.collection.apps.push(this);
    this._createContextMenu(this._getEntryContextOptions, "[data-entry-id]", {
      hookName: `get${this.#documentName}ContextOptions`,
    });
    new DragDrop({ callbacks: { drop: (event) => this.#import(event) } }).bind(this.element);
  }

  _getEntryContextOptions(): ContextMenuEntry[] {
    const remove = async (row: HTMLElement) => {
      const content = "<p>Delete this for good?</p>";
      if (await DialogV2.confirm({ window: { title: "Delete" }, content }))
        await this.collection.get(row.dataset.entryId)?.delete();
    };
    return [menuEntry("Delete", "trash", remove, () => game.user.isGM)];
  }

  async #import(event: DragEvent): Promise<void> {
    const data = TextEditor.getDragEventData(event);
    if (data.type !== this.#documentName || !game.user.isGM) return;
    const { documentClass } = CONFIG[this.#documentName];
    const dropped = await documentClass.fromDropData(data);
    if (dropped.pack || dropped.parent) await documentClass.create(this.collection.fromCompendium(dropped));
  }
}

export class ActorDirectory extends DocumentDirectory {
  static override tabName = "actors";
  static override DEFAULT_OPTIONS: Data = { documentName: "Actor", window: { title: "Actors" } };
}

export class ItemDirectory extends DocumentDirectory {
  static override tabName = "items";
  static override DEFAULT_OPTIONS: Data = { documentName: "Item", window: { title: "Items" } };
}

export class MacroDirectory extends DocumentDirectory {
  static override tabName = "macros";
  static override DEFAULT_OPTIONS: Data = { documentName: "Macro", window: { title: "Macros" } };
}

export class CompendiumDirectory extends AbstractSidebarTab {
  static override tabName = "compendium";
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"], window: { title: "Packs" } };

  override async _renderHTML(): Promise<HTMLElement> {
    const packs = game.packs
      .filter((pack) => pack.visible)
      .map((pack) => {
        const list = element("ol", { class: "plain" });
        const entries = () => pack.index.contents.sort(byName);
        // As in Foundry, a pack's entries are drawn when it is opened.
        const ontoggle = () => refill(list, ...entries().map((entry) => entryRow(pack.documentName, entry._id, entry)));
        return element("details", { "data-pack": pack.collection, ontoggle }, element("summary", {}, pack.title), list);
      });
    return element("div", { class: "directory-list" }, ...packs);
  }

  override _replaceHTML(list: unknown, content: HTMLElement): void {
    content.replaceChildren(list as HTMLElement);
  }
}
