import * as v from "valibot";
import {
  childDocument,
  CREDIT_NAMES,
  creditLine,
  prose,
  sortValue,
  topDocument,
  type PackDocument,
} from "./documents.ts";
import { FIGURES } from "./figures.ts";
import { fromFiles, Words } from "./source.ts";

const HTML_FORMAT = 1;

const Page = v.strictObject({
  name: Words,
  credit: v.optional(v.picklist(CREDIT_NAMES)),
  /** A paragraph under each heading. */
  sections: v.record(v.string(), Words),
  figures: v.optional(v.array(v.picklist(Object.keys(FIGURES) as (keyof typeof FIGURES)[])), []),
});

const JournalFile = v.strictObject({ name: Words, pages: v.array(Page) });

function contentOf({ sections, figures, credit }: v.InferOutput<typeof Page>): string {
  return [
    ...Object.entries(sections).map(([heading, text]) => `<h3>${heading}</h3>${prose(text)}`),
    ...figures.map((figure) => FIGURES[figure]()),
    credit ? creditLine(credit) : "",
  ].join("");
}

export function journalPack(folder: string): PackDocument[] {
  return fromFiles(folder, JournalFile, (file) => {
    const journal = topDocument("rules", "journal", file.name);
    const pages = file.pages.map((page, index) => ({
      ...childDocument(journal, "pages", page.name),
      type: "text",
      sort: sortValue(index),
      title: { show: true, level: 1 },
      text: { format: HTML_FORMAT, content: contentOf(page) },
    }));
    return [{ ...journal, pages }];
  });
}
