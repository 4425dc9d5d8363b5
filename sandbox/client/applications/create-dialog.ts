import { DialogV2 } from "./api/dialog.ts";
import { element, label } from "./dom.ts";
import { CONFIG, type Data } from "./world.ts";

/** Asks for a new document's name, and for its type among `types`. Null if the dialog is dismissed. */
export async function askNameAndType(documentName: "Actor" | "Item", types: string[]): Promise<Data | null> {
  const typeName = (type: string) => label(CONFIG[documentName].typeLabels[type] ?? type);
  const options = types.map((value) => element("option", { value }, typeName(value)));
  const field = (name: string, control: HTMLElement) => element("label", { class: "form-group" }, name, control);
  const content = element(
    "div",
    {},
    field("Name", element("input", { type: "text", name: "name", autofocus: true })),
    field("Type", element("select", { name: "type" }, ...options)),
  );
  const title = `Create ${documentName.toLowerCase()}`;
  const answer = (await DialogV2.input({ window: { title }, content, ok: { label: "Create" } })) as Record<
    "name" | "type",
    string
  > | null;
  return answer && { ...answer, name: answer.name.trim() || typeName(answer.type) };
}
