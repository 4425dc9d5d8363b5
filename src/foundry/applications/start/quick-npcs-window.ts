import { RULESET_OF } from "../../../rulesets/index.ts";
import { isFighter, typeOf } from "../../fighters.ts";
import { playedRulesets } from "../../settings.ts";
import { template } from "../../template.ts";
import { showProblem, typedIn, wholeNumber } from "../form.ts";
import { BaseWindow, type Context, type Parts } from "../plain-window.ts";
import { localize } from "../words.ts";
import { createAndClose } from "./enlist.ts";
import { NPC_KINDS, TOUGHNESSES } from "./npc-kinds.ts";
import { createNpcs } from "./quick-npcs.ts";

const MOST_NPCS = 50;

/** Asks for a ruleset, a toughness and a number. */
class FracasQuickNpcs extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    id: "fracas-quick-npcs",
    tag: "form",
    classes: ["fracas", "fracas-quick-npcs"],
    window: { title: "FRACAS.Npcs.title", icon: "fa-solid fa-user-plus" },
    position: { width: 400 },
    form: {
      handler(this: FracasQuickNpcs): Promise<void> {
        return this.#create();
      },
    },
  };

  static override PARTS: Parts = { form: { template: template("start/quick-npcs") } };

  /** It opens on the ruleset of those who are already fighting. */
  protected override async _preparePartContext(): Promise<Context> {
    const played = playedRulesets().filter((ruleset) => ruleset in NPC_KINDS);
    const fighting = game.combat?.combatants.map(({ actor }) => isFighter(actor) && RULESET_OF[typeOf(actor)]);
    const chosen = played.find((ruleset) => fighting?.includes(ruleset)) ?? played[0];
    return { rulesets: played, chosen, toughnesses: TOUGHNESSES, most: MOST_NPCS };
  }

  async #create(): Promise<void> {
    const values = new FormData(this.element as HTMLFormElement);
    const ruleset = playedRulesets().find((each) => each === values.get("ruleset"));
    const toughness = TOUGHNESSES.find((each) => each === values.get("toughness"));
    const count = wholeNumber(typedIn(this.element, "count"), 1, MOST_NPCS);
    if (count === null)
      return showProblem(this.element, localize("FRACAS.Npcs.badCount", { most: MOST_NPCS }), "count");
    if (!ruleset) return showProblem(this.element, localize("FRACAS.Npcs.notPlayed"));
    if (toughness) await createAndClose(this, () => createNpcs(ruleset, toughness, count, values.has("join")));
  }
}

let quickNpcs: FracasQuickNpcs | undefined;

export function openWindow(): Promise<unknown> {
  return (quickNpcs ??= new FracasQuickNpcs()).render({ force: true });
}
