import * as v from "valibot";
import { MALFUNCTION_TABLE, MALFUNCTIONS } from "../../src/rulesets/exp/malfunction.ts";
import { LOCATION_TABLE, LOCATIONS } from "../../src/rulesets/painful/body/locations.ts";
import { NEUROSES } from "../../src/rulesets/pulp/nutsoid.ts";
import { childDocument, CREDIT_NAMES, imageOf, prose, topDocument, type PackDocument } from "./documents.ts";
import { fromFiles, within, Words } from "./source.ts";
import { localize } from "./words.ts";

/** A band of a die, which starts where the one before it ends. */
interface Row {
  key: string;
  to: number;
  name: string;
  description: string;
}

function malfunctionRisk(attributes: readonly string[]): string {
  if (attributes.length === 0) return "The GM says what fails.";
  const names = attributes.map((key) => localize(`Attribute.${key}`)).join(", ");
  return `Roll a d6 for each of ${names}: 2 to 5 loses 1 point, and 6 loses 2.`;
}

const ROWS = {
  neuroses: (): Row[] =>
    NEUROSES.map((key, index) => ({
      key,
      to: index + 1,
      name: localize(`Neurosis.${key}.name`),
      description: localize(`Neurosis.${key}.description`),
    })),
  locations: (): Row[] =>
    LOCATIONS.map((key) => {
      const { to, share } = LOCATION_TABLE[key];
      return {
        key,
        to,
        name: localize(`Location.${key}`),
        description: `Its share is ${share}% of the body's SDC and HP.`,
      };
    }),
  malfunctions: (): Row[] =>
    MALFUNCTIONS.map((key) => {
      const { to, attributes } = MALFUNCTION_TABLE[key];
      return { key, to, name: localize(`Card.malfunction.${key}`), description: malfunctionRisk(attributes) };
    }),
};

const TableFile = v.strictObject({
  name: Words,
  icon: Words,
  credit: v.picklist(CREDIT_NAMES),
  description: Words,
  rows: v.picklist(Object.keys(ROWS) as (keyof typeof ROWS)[]),
  icons: v.record(v.string(), Words),
});

/** Roll tables, whose bands and words come from the rules and the language file. */
export function tablePack(folder: string): PackDocument[] {
  return fromFiles(folder, TableFile, ({ name, icon, credit, description, icons, ...file }) => {
    const table = topDocument("tables", "tables", name);
    const rows = ROWS[file.rows]();
    const results = rows.map((row, index) =>
      within(row.key, () => {
        const from = (rows[index - 1]?.to ?? 0) + 1;
        return {
          ...childDocument(table, "results", row.key),
          type: "text",
          name: row.name,
          img: imageOf(icons[row.key] ?? ""),
          description: prose(row.description),
          weight: row.to - from + 1,
          range: [from, row.to],
          drawn: false,
        };
      }),
    );
    const rolling = { formula: `1d${rows.at(-1)?.to}`, replacement: true, displayRoll: true };
    return [{ ...table, img: imageOf(icon), description: prose(description, credit), ...rolling, results }];
  });
}
