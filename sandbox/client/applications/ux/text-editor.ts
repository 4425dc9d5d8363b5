import { Roll } from "../../dice/roll.ts";
import { closest, element, icon } from "../dom.ts";
import { CONFIG, type Data, foundry } from "../world.ts";
import { writeDragData } from "./drag-drop.ts";

const LINK = /@UUID\[([^\]#]+)(?:#[^\]]*)?\](?:\{([^}]+)\})?|\[\[\/r(?:oll)? ([^\]]+)\]\]/;

async function contentLink(uuid: string, name: string | undefined): Promise<HTMLElement> {
  const linked = await foundry.utils.fromUuid(uuid).catch(() => null);
  if (!linked) return element("a", { class: "content-link broken" }, icon("fa-solid fa-link-slash"), name ?? uuid);
  const data = { "data-link": true, "data-uuid": linked.uuid, "data-type": linked.documentName };
  return element(
    "a",
    { class: "content-link", draggable: "true", ...data },
    icon("fa-solid fa-link"),
    name ?? linked.name,
  );
}

function inlineRoll(typed: string, rollData: Data): HTMLElement {
  const { formula } = new Roll(typed, rollData);
  return element("a", { class: "inline-roll roll", "data-formula": formula }, icon("fa-solid fa-dice-d20"), formula);
}

function textsIn(root: Node): Text[] {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  return texts;
}

/** `CONFIG.TextEditor.enrichers`, as the types give them. A pattern must be global, and null leaves a match as text. */
async function applyEnrichers(root: Node): Promise<void> {
  for (const custom of CONFIG.TextEditor.enrichers) {
    for (const text of textsIn(root)) {
      for (const match of [...text.data.matchAll(custom.pattern)].reverse()) {
        const made = await custom.enricher(match);
        if (!made) continue;
        const source = text.splitText(match.index);
        source.splitText(match[0].length);
        source.replaceWith(made);
      }
    }
  }
}

export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  /** Turns `@UUID[…]{…}` and `[[/r …]]` into links, runs the added enrichers, and removes unrevealed secrets. It does not sanitise. */
  static async enrichHTML(
    content: string | null,
    { secrets = false, documents = true, rollData = {} } = {},
  ): Promise<string> {
    const holder = document.createElement("template");
    holder.innerHTML = content ?? "";
    if (!secrets)
      for (const secret of holder.content.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (let text of documents ? textsIn(holder.content) : []) {
      for (let match = LINK.exec(text.data); match; match = LINK.exec(text.data)) {
        const source = text.splitText(match.index);
        text = source.splitText(match[0].length);
        source.replaceWith(match[3] ? inlineRoll(match[3], rollData) : await contentLink(match[1] ?? "", match[2]));
      }
    }
    await applyEnrichers(holder.content);
    return holder.innerHTML;
  }

  /** Anything that is not JSON, a dropped file for one, reads as an empty object. */
  static getDragEventData(event: DragEvent): Data {
    try {
      return (JSON.parse(event.dataTransfer?.getData("text/plain") ?? "") as Data | null) ?? {};
    } catch {
      return {};
    }
  }
}

export function activateContentLinks(): void {
  document.addEventListener("click", async (event) => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    const linked = uuid ? await foundry.utils.fromUuid(uuid) : null;
    const shown = linked?.documentName === "JournalEntryPage" ? linked.parent : linked;
    await shown?.sheet?.render({ force: true });
  });
  document.addEventListener("dragstart", (event) => {
    const { type, uuid } = closest(event, "a[data-link]")?.dataset ?? {};
    if (uuid) writeDragData(event, { type, uuid });
  });
}
