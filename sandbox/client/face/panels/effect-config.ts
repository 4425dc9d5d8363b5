import { asData, asList } from "../../../common/objects.ts";
import { DocumentSheetV2 } from "../../applications/api/document-sheet.ts";
import type { FormDataExtended } from "../../applications/ux/form-data-extended.ts";
import { element } from "../../applications/dom.ts";
import { type Data, generation } from "../../applications/world.ts";

const PATH = generation === 14 ? "system.changes" : "changes";

/** Stands in for core's sheet of an effect: its name, and a row for each change with a blank one to add to. */
export class ActiveEffectConfig extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 520 }, form: { closeOnSubmit: true } };

  override get title(): string {
    return `Active Effect: ${this.document.name}`;
  }

  override async _renderHTML(): Promise<HTMLElement[]> {
    const source = this.document._source;
    const input = (name: string, label: string, value: unknown) =>
      element("input", { type: "text", name, "aria-label": label, placeholder: label, value: String(value ?? "") });
    const blank = generation === 14 ? { type: "add" } : { mode: 2 };
    const rows = [...asList(asData(generation === 14 ? source.system : source).changes), blank].map((change, index) =>
      element(
        "div",
        { class: "row" },
        ...["key", ...Object.keys(blank), "value"].map((key) =>
          input(`${PATH}.${index}.${key}`, key, asData(change)[key]),
        ),
      ),
    );
    return [input("name", "Name", source.name), ...rows, element("button", { type: "submit" }, "Save")];
  }

  override _replaceHTML(result: unknown, content: HTMLElement): void {
    content.replaceChildren(...(result as HTMLElement[]));
  }

  override _processFormData(event: Event | null, form: HTMLFormElement, formData: FormDataExtended): Data {
    const data = super._processFormData(event, form, formData);
    const holder = asData(generation === 14 ? data.system : data);
    holder.changes = Object.values(asData(holder.changes)).filter((change) => asData(change).key);
    return data;
  }
}
