import { localize, numeral, signedNumeral } from "../../words.ts";
import { figureViews } from "../views/figures.ts";
import type { SubjectOfType } from "../views/subject.ts";
import { joined } from "../views/words.ts";
import type { RulesetSheet } from "./index.ts";

export const PAINFUL_SHEET: RulesetSheet<SubjectOfType<"character">> = {
  subtitle: ({ stored: { system } }) =>
    joined([
      localize("TYPES.Actor.character"),
      system.archetype,
      localize("FRACAS.Sheet.levelIs", { level: system.level }),
    ]),

  figures(subject) {
    // The subtitle gives the level.
    const { level: _, ...shown } = figureViews(subject, (name) => (name === "attacks" ? numeral : signedNumeral));
    return shown;
  },

  armourText: ({ ar, sdc }) => localize("FRACAS.Sheet.suitIs", { ar, ...sdc }),

  itemView: () => ({ archetypeField: "plus", method: localize("FRACAS.Item.method.plus") }),
};
