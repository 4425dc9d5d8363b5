import { NEUROSES } from "../../../rulesets/pulp/nutsoid.ts";
import { saveSetting, setting } from "../../settings.ts";
import { template } from "../../template.ts";
import { typedIn } from "../form.ts";
import { BaseWindow, type Context, type Parts } from "../plain-window.ts";
import { localize } from "../words.ts";

/** Edits the words of the ten neuroses. Blank text keeps the system's, which shows as its placeholder. */
export class FracasNeuroses extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    id: "fracas-neuroses",
    tag: "form",
    classes: ["fracas", "pulp", "fracas-editor"],
    window: { title: "FRACAS.Menu.neuroses.name", icon: "fa-solid fa-brain" },
    position: { width: 640 },
    form: {
      closeOnSubmit: true,
      handler(this: FracasNeuroses): Promise<void> {
        const { element } = this;
        const rows = NEUROSES.map((id) => ({
          name: typedIn(element, `name-${id}`),
          description: typedIn(element, `description-${id}`),
        }));
        return saveSetting("neurosisTable", rows.some(({ name, description }) => name || description) ? rows : []);
      },
    },
    actions: {
      restore(this: FracasNeuroses): void {
        for (const control of this.element.querySelectorAll<HTMLInputElement>("td [name]")) control.value = "";
      },
    },
  };

  static override PARTS: Parts = {
    form: { template: template("settings/neuroses"), scrollable: [".fracas-editor-rows"] },
  };

  protected override async _preparePartContext(): Promise<Context> {
    const table = setting("neurosisTable");
    const rows = NEUROSES.map((id, index) => ({
      id,
      face: index + 1,
      own: table[index],
      standard: {
        name: localize(`FRACAS.Neurosis.${id}.name`),
        description: localize(`FRACAS.Neurosis.${id}.description`),
      },
    }));
    return { rows };
  }
}
