import { DocumentSheetV2 } from "../../applications/api/document-sheet.ts";
import { button, element } from "../../applications/dom.ts";
import { cleanHTML } from "../../applications/ux/clean-html.ts";
import { TextEditor } from "../../applications/ux/text-editor.ts";
import type { Data, MacroView } from "../../applications/world.ts";

interface Readable {
  description?: string;
  formula?: string;
  command?: string;
  pages?: { name: string; sort?: number; text?: { content?: string } }[];
  results?: { range: [number, number]; name?: string; description?: string }[];
}

async function prose(html = ""): Promise<HTMLElement> {
  const node = element("div");
  node.innerHTML = await TextEditor.enrichHTML(cleanHTML(html ?? ""));
  return node;
}

async function resultsTable({ results = [], formula }: Readable): Promise<HTMLElement> {
  const head = element("tr", {}, element("th", {}, formula || "Roll"), element("th", {}, "Result"));
  const rows = results
    .toSorted((a, b) => a.range[0] - b.range[0])
    .map(async ({ range, name, description }) => {
      const result = element("td", {}, name && element("strong", {}, name), await prose(description));
      return element("tr", {}, element("td", {}, [...new Set(range)].join("–")), result);
    });
  return element("table", {}, head, ...(await Promise.all(rows)));
}

/** Shows a journal, a roll table or a macro, and edits none of them. */
export class Reader extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = {
    tag: "div",
    classes: ["reader"],
    position: { width: 560 },
    window: { resizable: true },
  };

  override get title(): string {
    return this.document.name;
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const source = this.document.toObject() as Readable;
    const body = element("article", { tabindex: 0 }, await prose(source.description));
    for (const page of (source.pages ?? []).toSorted((a, b) => (a.sort ?? 0) - (b.sort ?? 0))) {
      body.append(element("h2", {}, page.name), await prose(page.text?.content));
    }
    if (source.results) body.append(await resultsTable(source));
    if (source.command !== undefined) {
      const onclick = () => (this.document as MacroView).execute();
      body.append(element("pre", {}, source.command), button({ onclick }, "Run macro"));
    }
    return body;
  }

  override _replaceHTML(body: unknown, content: HTMLElement): void {
    content.replaceChildren(body as HTMLElement);
  }
}
