import { withKey } from "../../../engine/changed-figures.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { RULESET_IDS } from "../../../rulesets/index.ts";
import { loadPartials } from "../../template.ts";
import { once } from "../clicks.ts";
import type { Context } from "../plain-window.ts";
import { watchWhileOpen } from "../table-watch.ts";
import type { CoreSheet, RenderOptions } from "./core-sheet.ts";
import { editList, poolPath, saveField, type Editable } from "./edits.ts";
import { EFFECT_ACTS, effectViews, type Bearer } from "./effects.ts";
import { loadPatching, openEditor, patchPart, preparePart } from "./patch.ts";
import { modifierKeys } from "./views/modifiers.ts";

const MODIFIER_KEY = /^(.+\.modifiers)\.(\d+)\.key$/;

export function keyAt(target: Element): string {
  return target.closest<HTMLElement>("[data-key]")?.dataset.key ?? "";
}

/** A pool's control takes text, so it lacks a number's arrow keys. */
function stepPool(control: HTMLInputElement, step: number): void {
  const value = Number(control.value.replace("=", "")) + step;
  if (Number.isNaN(value)) return;
  control.value = value < 0 ? `=${value}` : String(value);
  control.dispatchEvent(new Event("change", { bubbles: true }));
}

/** The keys that a portrait, a pool and a row of tabs are expected to answer. */
function onKey(event: KeyboardEvent): void {
  const target = event.target as HTMLElement;
  const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
  const rise = { ArrowUp: 1, ArrowDown: -1 }[event.key];
  if (rise && target.matches("[data-pool]")) return stepPool(target as HTMLInputElement, rise);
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

/** What actor and item sheets share: one field saved at a time, and renders that keep the user's place. */
// eslint-disable-next-line @typescript-eslint/explicit-module-boundary-types -- A mixin's type is its class.
export function fracasSheet<Document extends Bearer>(core: foundry.applications.api.ApplicationV2.AnyConstructor) {
  const Base = foundry.applications.api.HandlebarsApplicationMixin(core) as unknown as typeof CoreSheet<Document>;

  abstract class FracasSheet extends Base {
    static override DEFAULT_OPTIONS: object = {
      classes: ["fracas", "fracas-sheet"],
      window: { resizable: true, contentClasses: ["fracas-page"] },
      form: { submitOnChange: true },
      actions: {
        ...Object.fromEntries(
          Object.entries(EFFECT_ACTS).map(([name, act]) => [
            name,
            once((sheet: FracasSheet, target) => act(sheet.document, keyAt(target))),
          ]),
        ),
        removeRow: once((sheet: FracasSheet, { dataset: { list = "", index } }) =>
          editList(sheet.editable, list, (rows) => rows.filter((_, at) => at !== Number(index))),
        ),
        addRow: once((sheet: FracasSheet, { dataset: { list = "" } }) =>
          editList(sheet.editable, list, (rows) => [...rows, sheet.newRow(list, rows)]),
        ),
      },
    };

    abstract get ruleset(): Ruleset;

    /** The entry that a list gains, given its path and what it holds. By default it is an item's modifier. */
    newRow(_list: string, _rows: readonly Context[]): Context {
      return { key: modifierKeys(this.ruleset, [])[0], amount: 0 };
    }

    get editable(): Editable {
      return this.document as unknown as Editable;
    }

    protected override async _prepareContext(options: RenderOptions): Promise<Context> {
      await loadPartials();
      const { document, ruleset } = this;
      return {
        ...(await super._prepareContext(options)),
        ruleset: ruleset.id,
        partial: `fracas-${ruleset.id}`,
        // Controls are bound to the source, or a value that an Active Effect has changed would be saved.
        system: document._source.system,
        schema: (document.system as foundry.abstract.DataModel.Any).schema.fields,
        effects: effectViews(document),
      };
    }

    protected override async _renderHTML(
      context: Context,
      options: RenderOptions,
    ): Promise<Record<string, HTMLElement>> {
      const [parts] = await Promise.all([super._renderHTML(context, options), loadPatching()]);
      for (const [name, part] of Object.entries(parts)) {
        preparePart(part, `${this.id}-${name}`, context.problems as Record<string, string> | undefined);
        // A number's control would drop the sign that makes what is typed a change.
        for (const input of part.querySelectorAll("input")) {
          if (!poolPath(this.editable, input.name, "value")) continue;
          input.type = "text";
          input.dataset.pool = "";
        }
      }
      return parts;
    }

    protected override _replaceHTML(
      result: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      const added: typeof result = {};
      for (const [name, fresh] of Object.entries(result)) {
        const shown = this.parts[name];
        if (shown && content.contains(shown)) patchPart(shown, fresh);
        else added[name] = fresh;
      }
      super._replaceHTML(added, content, options);
    }

    protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      this.element.addEventListener("keydown", onKey);
      watchWhileOpen(this, () => void this.render());
    }

    protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
      await super._onRender(context, options);
      this.element.classList.remove(...RULESET_IDS);
      this.element.classList.add(this.ruleset.id);
      // Core disables every button for someone who may only look.
      for (const button of this.element.querySelectorAll<HTMLButtonElement>("[data-looks]")) button.disabled = false;
    }

    /** Whatever is still being typed is saved, unless the sheet closes because its document has gone. */
    protected override async _preClose(options: { submit?: boolean }): Promise<void> {
      await super._preClose(options);
      if (options.submit === false || !this.isEditable) return;
      this.element.querySelector<HTMLElement>("input:focus")?.blur();
      const editor = openEditor(this.element);
      // One that was only opened would write over what somebody else has saved since.
      if (editor && editor.value !== editor.parentElement?.dataset.source) void this.saveControl(editor);
    }

    protected async saveControl(control: HTMLInputElement): Promise<void> {
      const path = control.getAttribute("name");
      const [, list, index] = MODIFIER_KEY.exec(path ?? "") ?? [];
      if (list) {
        const key = (control.defaultValue = control.value);
        const changed = (row: object): object => withKey(row as { key: string; amount: number }, key, this.ruleset);
        await editList(this.editable, list, (rows) =>
          rows.map((row, at) => (at === Number(index) ? { ...changed(row) } : row)),
        );
      } else if (path) await saveField(this.editable, control, path);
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
