import { escapeHTML, label } from "../dom.ts";
import type { FormDataExtended } from "../ux/form-data-extended.ts";
import { CONFIG, type Data, foundry, game, type DocumentView } from "../world.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import type { ApplicationOptions, RenderOptions } from "./options.ts";

/** Stands in for the file picker by asking for a path. */
async function editImage(this: DocumentSheetV2, _event: MouseEvent, target: HTMLElement): Promise<void> {
  const path = target.dataset.edit;
  if (target.nodeName !== "IMG" || !path) throw new Error("The editImage action needs an <img> with data-edit.");
  if (!this.isEditable) return;
  const current = escapeHTML(foundry.utils.getProperty(this.document._source, path) ?? "");
  const content = `<label>Image path <input type="text" name="path" value="${current}" autofocus></label>`;
  const answer = (await DialogV2.input({ window: { title: "Choose an image" }, content })) as { path: string } | null;
  if (!answer) return;
  target.setAttribute("src", answer.path);
  if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
}

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
  { updateData, ...options }: Data = {},
): Promise<void> {
  if (!this.isEditable) return;
  await this._processSubmitData(
    event,
    form,
    this._prepareSubmitData(event, form, formData, updateData as Data),
    options,
  );
}

export class DocumentSheetV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage },
    form: { handler: submitDocument, submitOnChange: false, closeOnSubmit: false },
  };

  get document(): DocumentView {
    return this.options.document as DocumentView;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    const kind = (type && CONFIG[documentName as "Actor"].typeLabels?.[type]) || documentName;
    return `${label(kind)}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission as number);
  }

  get isEditable(): boolean {
    const { pack } = this.document;
    if (pack && game.packs.get(pack)?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission as number);
  }

  override _initializeApplicationOptions(given: Data): ApplicationOptions {
    const options = super._initializeApplicationOptions(given);
    const uuid = (options.document as DocumentView | undefined)?.uuid;
    if (!uuid) throw new Error(`${this.constructor.name} must be constructed with {document}.`);
    return { ...options, uniqueId: `${this.constructor.name}-${uuid.replaceAll(".", "-")}` };
  }

  override _canRender(_options: RenderOptions): void {
    if (!this.isVisible)
      throw new Error(`You do not have permission to view this ${this.document.documentName} sheet.`);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    const renamed = options.renderContext && (options.renderData as Data | undefined)?.name;
    if (this.hasFrame && renamed) options.window = { ...options.window, title: this.title };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
  }

  override async _renderFrame(options: RenderOptions): Promise<HTMLElement> {
    const frame = await super._renderFrame(options);
    frame.setAttribute("autocomplete", "off");
    return frame;
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    delete this.document.apps[this.id];
  }

  /** Every control in the content, buttons too: a tab made of a button stops working for an observer. */
  _toggleDisabled(disabled: boolean): void {
    const content = this.window.content ?? this.element;
    for (const control of this.form?.elements ?? []) {
      if (content.contains(control)) control.toggleAttribute("disabled", disabled);
    }
  }

  _processFormData(_event: Event | null, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return foundry.utils.expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended, updateData?: Data): Data {
    const changes = this._processFormData(event, form, formData);
    if (updateData) foundry.utils.mergeObject(changes, updateData);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options: Data = {}): Promise<void> {
    await this.document.update(changes, options);
  }
}
