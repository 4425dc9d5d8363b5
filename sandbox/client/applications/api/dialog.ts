import { element, icon, label } from "../dom.ts";
import { cleanHTML } from "../ux/clean-html.ts";
import { FormDataExtended } from "../ux/form-data-extended.ts";
import type { Data } from "../world.ts";
import { ApplicationV2 } from "./application.ts";
import { type ApplicationOptions, mergeOptions, type RenderOptions } from "./options.ts";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?: (event: Event, button: HTMLButtonElement, dialog: DialogV2) => unknown;
}

interface DialogConfig extends Data {
  content?: string | HTMLElement;
  buttons?: DialogButton[];
  modal?: boolean;
  rejectClose?: boolean;
  render?: (event: Event, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  ok?: Partial<DialogButton>;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
}

/** A string is cleaned and an element is trusted, but only its markup is kept, never its listeners. */
function contentMarkup(content: string | HTMLElement): string {
  if (typeof content === "string") return cleanHTML(content);
  if (content.tagName !== "DIV" || content.attributes.length) {
    throw new Error("A dialog's content element must be a <div> with no attributes.");
  }
  return content.innerHTML;
}

const narrow = (config: DialogConfig) => mergeOptions({ position: { width: 400 } }, config);

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  declare options: Readonly<
    ApplicationOptions & DialogConfig & { content: string; buttons: Record<string, DialogButton> }
  >;

  override _initializeApplicationOptions(given: Data): ApplicationOptions {
    const options = super._initializeApplicationOptions(given);
    const { buttons = [], content = "" } = options as DialogConfig;
    if (!buttons.length) throw new Error("A dialog needs at least one entry in config.buttons.");
    for (const { action } of buttons) {
      options.actions[action] = function (this: DialogV2, event, target) {
        event.preventDefault();
        return this._onSubmit(target as HTMLButtonElement, event);
      };
    }
    const byAction = Object.fromEntries(buttons.map((entry) => [entry.action, entry]));
    return { ...options, content: contentMarkup(content), buttons: byAction };
  }

  override async _renderHTML(): Promise<HTMLFormElement> {
    const buttons: DialogButton[] = Object.values(this.options.buttons);
    const preferred = buttons.find((entry) => entry.default) ?? buttons[0];
    const content = element("div", { class: "dialog-content standard-form" });
    content.innerHTML = this.options.content;
    const controls = buttons.map((entry) => {
      const { type = "submit", action, disabled } = entry;
      const attributes = { type, disabled, class: entry.class, "data-action": action, autofocus: entry === preferred };
      return element("button", attributes, entry.icon && icon(entry.icon), element("span", {}, label(entry.label)));
    });
    const onsubmit = (event: SubmitEvent) => {
      event.preventDefault();
      void this._onSubmit(event.submitter as HTMLButtonElement, event);
    };
    const footer = element("div", { class: "form-footer" }, ...controls);
    return element("form", { class: "dialog-form standard-form", autocomplete: "off", onsubmit }, content, footer);
  }

  override _replaceHTML(form: unknown, content: HTMLElement): void {
    content.replaceChildren(form as HTMLFormElement);
  }

  override async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {
    const dialog = this.element as HTMLDialogElement;
    if (this.options.modal) dialog.showModal();
    else dialog.show();
    dialog.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      event.stopPropagation();
      void this.close();
    });
  }

  /** A click on a button skips the browser's form validation, so `required` and `min` stop nothing. */
  async _onSubmit(target: HTMLButtonElement, event: Event): Promise<this> {
    const entry = this.options.buttons[target.dataset.action ?? ""];
    const result = (await entry?.callback?.(event, target, this)) ?? entry?.action;
    await this.options.submit?.(result, this);
    return this.options.form.closeOnSubmit ? this.close({ submitted: true }) : this;
  }

  static wait({ rejectClose = false, render, close, ...config }: DialogConfig = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown, dialog: DialogV2) => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed without an answer."));
        else resolve(result ?? null);
      });
      if (render) dialog.addEventListener("render", (event) => render(event, dialog));
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ ...narrow(config), buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ ...narrow(config), buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    const callback = (_event: Event, button: HTMLButtonElement) =>
      new FormDataExtended(button.form as HTMLFormElement).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }
}
