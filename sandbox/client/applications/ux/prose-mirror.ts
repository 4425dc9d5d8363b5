import { element, iconButton } from "../dom.ts";
import { cleanHTML } from "./clean-html.ts";

/** `<prose-mirror>` as a form sees it: a named value that fires `change` when saved. The editor is a plain one. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  #value = "";
  #built = false;
  readonly #content = element("div", { class: "editor-content" });
  readonly #edit = iconButton("Edit text", "pen-to-square", { class: "icon toggle", onclick: () => this.#open() });
  readonly #save = iconButton("Save text", "floppy-disk", { class: "icon save", onclick: () => this.#commit() });

  get name(): string {
    return this.getAttribute("name") ?? "";
  }

  /** While the editor is open, what it holds. */
  get value(): string {
    if (!this.open) return this.#value;
    return this.#content.textContent || this.#content.querySelector("img") ? cleanHTML(this.#content.innerHTML) : "";
  }

  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }

  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }

  get open(): boolean {
    return this.classList.contains("active");
  }

  connectedCallback(): void {
    if (this.#built) return;
    this.#built = true;
    this.#value = this.getAttribute("value") ?? "";
    this.#content.append(...this.childNodes);
    this.append(this.#content, this.#edit, this.#save);
    this.classList.add("editor", "prosemirror");
    this.#setEditing(false);
    if (!this.hasAttribute("toggled") && !this.disabled) this.#open();
  }

  formDisabledCallback(disabled: boolean): void {
    this.#edit.disabled = this.#save.disabled = disabled;
    if (disabled) this.#setEditing(false);
  }

  #setEditing(editing: boolean): void {
    this.classList.toggle("active", editing);
    this.#edit.hidden = editing;
    this.#save.hidden = !editing;
    this.#content.contentEditable = String(editing);
    this.#content.role = editing ? "textbox" : null;
    this.#content.ariaLabel = editing ? (this.ariaLabel ?? "Text") : null;
  }

  #open(): void {
    this.#content.innerHTML = cleanHTML(this.#value) || "<p><br></p>";
    this.#setEditing(true);
    if (this.hasAttribute("toggled")) this.#content.focus();
  }

  #commit(): void {
    this.#value = this.value;
    if (this.hasAttribute("toggled")) this.#setEditing(false);
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }
}
