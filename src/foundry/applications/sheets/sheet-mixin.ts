import type { RulesetId } from "../../../engine/fighter.ts";
import { watchTable } from "../table-watch.ts";
import type { Context, CoreSheet, RenderOptions } from "./core-sheet.ts";
import { editList, saveField, type Editable } from "./edits.ts";
import { redraw } from "./redraw.ts";
import { loadPartials } from "./templates.ts";

/** An action's handler. It ignores the second click of a double click. */
export function once<Sheet>(
  act: (sheet: Sheet, target: HTMLElement, event: MouseEvent) => unknown,
): (this: Sheet, event: MouseEvent, target: HTMLElement) => unknown {
  return function (event, target) {
    return event.detail > 1 ? undefined : act(this, target, event);
  };
}

/** The keys that a portrait and a row of tabs are expected to answer. */
function onKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  let chosen: HTMLElement | undefined;
  // Enter held down on a weapon would attack again and again.
  if (event.repeat && event.key === "Enter" && target.matches("button")) event.preventDefault();
  if (target.matches("img[data-edit]") && ["Enter", " "].includes(event.key)) chosen = target;
  else if (target.role === "tab" && step) {
    const tabs = [...(target.parentElement?.children ?? [])] as HTMLElement[];
    chosen = tabs.at((tabs.indexOf(target) + step) % tabs.length);
  }
  if (!chosen) return;
  event.preventDefault();
  event.stopPropagation();
  chosen.focus();
  chosen.click();
}

/** What actor and item sheets share: one field saved at a time, and a redraw that keeps the user's place. */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- A mixin's type is its class.
export function fracasSheet<Document extends { img: string | null }>(
  core: foundry.applications.api.ApplicationV2.AnyConstructor,
) {
  const Base = foundry.applications.api.HandlebarsApplicationMixin(core) as unknown as typeof CoreSheet<Document>;

  abstract class FracasSheet extends Base {
    static override DEFAULT_OPTIONS: object = {
      classes: ["fracas", "fracas-sheet"],
      window: { resizable: true },
      form: { submitOnChange: true },
      actions: {
        removeRow: once((sheet: FracasSheet, { dataset: { list = "", index } }) =>
          editList(sheet.editable, list, (rows) => rows.filter((_, at) => at !== Number(index))),
        ),
        addRow: once((sheet: FracasSheet, { dataset: { list = "" } }) =>
          editList(sheet.editable, list, (rows) => [...rows, sheet.newModifier()]),
        ),
      },
    };

    #unwatch: (() => void) | undefined;

    abstract get ruleset(): RulesetId;

    abstract newModifier(): Context;

    get editable(): Editable {
      return this.document as unknown as Editable;
    }

    protected override async _prepareContext(options: RenderOptions): Promise<Context> {
      await loadPartials();
      return { ...(await super._prepareContext(options)), ruleset: this.ruleset };
    }

    protected override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      const [shown, fresh] = [this.parts.sheet, result.sheet];
      if (!shown || !fresh || !content.contains(shown)) return super._replaceHTML(result, content, options);
      shown.className = fresh.className;
      redraw(shown, fresh);
    }

    protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      this.element.addEventListener("keydown", onKey);
      this.#unwatch = watchTable(() => void this.render());
    }

    protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
      await super._onRender(context, options);
      this.element.classList.remove("pulp", "exp", "painful");
      this.element.classList.add(this.ruleset);
      // Core disables every button for someone who may only look.
      for (const button of this.element.querySelectorAll<HTMLButtonElement>("[data-looks]")) button.disabled = false;
    }

    protected override _onClose(options: object): void {
      super._onClose(options);
      this.#unwatch?.();
    }

    protected async saveControl(control: HTMLInputElement): Promise<void> {
      const path = control.getAttribute("name");
      if (path) await saveField(this.editable, control, path);
    }

    /** The render afterwards puts back a value that was refused or left out. */
    protected override _onChangeForm(config: object, event: Event): void {
      const control = event.target as HTMLInputElement;
      // Core reveals a secret in the notes by itself.
      if (control.nodeName === "SECRET-BLOCK") super._onChangeForm(config, event);
      else if (this.isEditable) void this.saveControl(control).finally(() => this.render());
    }

    /** Core submits the whole form when an image is picked. */
    protected override _processFormData(
      _event: Event | null,
      _form: HTMLFormElement,
      data: { object: Context },
    ): Context {
      const { img } = data.object;
      return img && img !== this.document.img ? { img } : {};
    }
  }
  return FracasSheet;
}
