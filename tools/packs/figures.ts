import { COVER_POINTS } from "../../src/engine/attack/lines.ts";
import { ALIEN_AR_FORMULA, ATTRIBUTE_FORMULAS } from "../../src/rulesets/exp/generation.ts";
import { CLASS_TABLE, CLASSES, SIZE_DICE, SOLDIER } from "../../src/rulesets/exp/tables.ts";
import { PERSONA_ATTRIBUTES } from "../../src/rulesets/exp/persona.ts";
import { WEAPON_KINDS } from "../../src/engine/items.ts";
import { LOCATION_TABLE, LOCATIONS } from "../../src/rulesets/painful/body/locations.ts";
import { woundKinds } from "../../src/rulesets/painful/body/wounds.ts";
import { escaped } from "./documents.ts";
import { capitalised, localize } from "./words.ts";

type Cells = readonly (string | number)[];

const HIDDEN = {
  33: "A third",
  50: "Half",
  66: "Two thirds",
  75: "Three quarters",
  90: "Nine tenths",
} satisfies Record<keyof typeof COVER_POINTS, string>;

function table(heading: string, head: Cells, rows: Cells[]): string {
  const row = (tag: string, cells: Cells) =>
    `<tr>${cells.map((cell) => `<${tag}>${escaped(String(cell))}</${tag}>`).join("")}</tr>`;
  const body = rows.map((cells) => row("td", cells)).join("");
  return `<h3>${heading}</h3><table><thead>${row("th", head)}</thead><tbody>${body}</tbody></table>`;
}

function experience(): string {
  const ladders = [...new Set(CLASSES.map((name) => CLASS_TABLE[name].experience))];
  const climbers = ladders.map((ladder) => {
    const names = CLASSES.filter((name) => CLASS_TABLE[name].experience === ladder).map(capitalised);
    return [...names, ...(ladder === SOLDIER ? ["alien", "robot"] : [])].join(", ");
  });
  const levels = SOLDIER.tops.map((_, index) => [index + 1, ...ladders.map(({ tops }) => tops[index] ?? "")]);
  const further = ["Each further", ...ladders.map((ladder) => ladder.further)];
  return table("Highest experience within a level", ["Level", ...climbers], [...levels, further]);
}

/** The tables that a journal page can show, each drawn from the rules' own figures. */
export const FIGURES = {
  classes: (): string =>
    table(
      "Classes",
      ["Class", "Bonus a level", "Percent kept if unpractised (melee / thrown / powered)"],
      CLASSES.map((name) => {
        const { bonus, unpractised } = CLASS_TABLE[name];
        return [capitalised(name), bonus, WEAPON_KINDS.map((kind) => unpractised[kind]).join(" / ")];
      }),
    ),
  cover: (): string =>
    table(
      "Cover",
      ["Hidden", "Modifier on d1000"],
      Object.entries(HIDDEN).map(([key, words]) => [words, COVER_POINTS[Number(key) as keyof typeof COVER_POINTS]]),
    ),
  families: (): string =>
    table(
      "Rolling a persona",
      ["", "Anthro", "Alien"],
      [
        ...PERSONA_ATTRIBUTES.map((key) => [
          localize(`Attribute.${key}`),
          ATTRIBUTE_FORMULAS.anthro[key],
          ATTRIBUTE_FORMULAS.alien[key],
        ]),
        ["AR", "By armour", ALIEN_AR_FORMULA],
      ],
    ),
  sizes: (): string =>
    table(
      "Alien sizes",
      ["Size", "HPS for each point of CON"],
      Object.entries(SIZE_DICE).map(([size, sides]) => [capitalised(size), `d${sides}`]),
    ),
  experience,
  locations: (): string =>
    table(
      "Locations",
      ["d100", "Location", "Share"],
      LOCATIONS.map((key) => {
        const { from, to, share } = LOCATION_TABLE[key];
        return [`${from}–${to}`, localize(`Location.${key}`), `${share}%`];
      }),
    ),
  wounds: (): string =>
    table(
      "Wounds",
      ["Wound", "Effect"],
      woundKinds().map((kind) => [localize(`Wound.${kind}.name`), localize(`Wound.${kind}.effect`)]),
    ),
};
