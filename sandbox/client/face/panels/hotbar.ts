import { ApplicationV2 } from "../../applications/api/application.ts";
import { button, closest, element, refill } from "../../applications/dom.ts";
import { menuEntry } from "../../applications/ux/context-menu.ts";
import { DragDrop } from "../../applications/ux/drag-drop.ts";
import { TextEditor } from "../../applications/ux/text-editor.ts";
import { CONFIG, type Data, game, Hooks, type MacroView } from "../../applications/world.ts";

export const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export const macroIn = (slot: number | string | undefined): MacroView | undefined =>
  game.macros.get(game.user.hotbar[slot ?? ""]);

/** What Foundry makes of a drop that no hook has claimed: the macro itself, or one that opens the document's sheet. */
async function macroFor(data: Data): Promise<MacroView | undefined> {
  const dropped = await CONFIG[data.type as "Macro"].documentClass.fromDropData(data);
  if (data.type === "Macro" && !dropped.pack) return dropped as MacroView;
  const command = `(await fromUuid("${dropped.uuid}"))?.sheet.render({ force: true });`;
  const source =
    data.type === "Macro"
      ? game.macros.fromCompendium(dropped)
      : { name: `Display ${dropped.name}`, type: "script", command };
  return (await CONFIG.Macro.documentClass.create(source)) as MacroView | undefined;
}

export class Hotbar extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "hotbar",
    tag: "section",
    window: { frame: false, positioned: false },
    actions: { execute: (_event: Event, target: HTMLElement) => macroIn(target.dataset.slot)?.execute() },
  };

  override async _renderHTML(): Promise<HTMLElement[]> {
    return SLOTS.map((slot) => {
      const macro = macroIn(slot);
      const names = { "aria-label": `Slot ${slot}: ${macro?.name ?? "empty"}`, "data-tooltip-text": macro?.name };
      const picture = macro?.img && element("img", { src: macro.img, alt: "", draggable: "false" });
      return button(
        { "data-action": "execute", "data-slot": slot, "data-key": slot, ...names },
        picture || String(slot % 10),
      );
    });
  }

  override _replaceHTML(slots: unknown, content: HTMLElement): void {
    refill(content, ...(slots as HTMLElement[]));
  }

  override async _onFirstRender(): Promise<void> {
    this.element.ariaLabel = "Hotbar";
    for (const hook of ["updateUser", "updateMacro", "deleteMacro"]) Hooks.on(hook, () => this.render());
    const clear = (slot: HTMLElement) => game.user.assignHotbarMacro(null, Number(slot.dataset.slot));
    this._createContextMenu(
      () => [menuEntry("Remove", "xmark", clear, (slot) => !!macroIn(slot.dataset.slot))],
      "[data-slot]",
    );
    new DragDrop({ callbacks: { drop: (event) => this.#onDrop(event) } }).bind(this.element);
  }

  async #onDrop(event: DragEvent): Promise<void> {
    const slot = Number(closest(event, "[data-slot]")?.dataset.slot);
    const data = TextEditor.getDragEventData(event);
    if (!slot || Hooks.call("hotbarDrop", this, data, slot) === false || !data.uuid) return;
    const macro = await macroFor(data);
    if (macro) await game.user.assignHotbarMacro(macro, slot);
  }
}
