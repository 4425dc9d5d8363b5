import { MELEE, TICK } from "../../../engine/clock.ts";
import { damageProblem } from "../../../engine/dice/notation.ts";
import type { PoolName } from "../../../engine/fighter.ts";
import { DAY } from "../../../engine/rest.ts";
import { doGmAction } from "../../actions.ts";
import { request } from "../../sync/outbox.ts";
import { once } from "../clicks.ts";
import { checkedNumber, isTicked, showProblem, typedIn, wholeNumber } from "../form.ts";
import { conditionsInPlay, meleesInPlay, poolsBesideLife, poolsInPlay, someInPlay, woundsInPlay } from "../offered.ts";
import { BaseWindow, type Context, type Parts } from "../plain-window.ts";
import { select, selectedFighters, showSelection, tick } from "../tracker/selection.ts";
import { vitalsOf } from "../tracker/vitals.ts";
import { choices, conditionName, localize } from "../words.ts";
import { optionsFor } from "../../encounters/lookup.ts";
import { fighterOf, fightersAmong, keyOf, nameOf, type FighterActor } from "../../fighters.ts";
import { template } from "../../template.ts";
import type { GmAction } from "../../../play/card.ts";
import { hasDice, TABLE_LIMITS } from "../../../play/requests.ts";
import { RULESET_OF } from "../../../rulesets/index.ts";
import { conditionChoices, usualSeconds } from "../../conditions.ts";
import { fetched } from "../on-demand.ts";
import { watchTable } from "../table-watch.ts";

const UNITS: Record<string, number> = { melees: MELEE, rounds: TICK, minutes: 60, hours: 3600, days: DAY };
const CARE = { treat: "fa-bandage", rest: "fa-bed", jostle: "fa-hand", intervene: "fa-comments" } as const;

/** The encounter's fighters, then the map's or with no map the world's, and anyone else who is selected. */
function candidates(): FighterActor[] {
  const fighting = game.combat?.turns.map(({ actor }) => actor) ?? [];
  const others = canvas?.ready && canvas.scene ? canvas.scene.tokens.map(({ actor }) => actor) : game.actors.contents;
  return fightersAmong([...fighting, ...others, ...selectedFighters()]);
}

/** Marks the option of a condition that is given, and so may have a time. */
const GIVE = "give:";

function givable(): Record<string, string> {
  return Object.fromEntries(conditionChoices().map(([name, text]) => [GIVE + name, text]));
}

const played = (): string => [...poolsInPlay(), woundsInPlay(), meleesInPlay(), ...Object.values(givable())].join();

function runningEncounter(): Combat.Implementation | null {
  return game.combat?.started ? game.combat : null;
}

function unitsInPlay(): string[] {
  const ticks = someInPlay(({ order }) => !order.byMelee);
  const offered: Record<string, boolean> = { melees: meleesInPlay(), rounds: ticks };
  return Object.keys(UNITS).filter((unit) => offered[unit] ?? true);
}

/** The GM's plain tools, for the selected fighters, and Pass Time. */
class FracasTools extends BaseWindow {
  static override DEFAULT_OPTIONS = {
    id: "fracas-tools",
    classes: ["fracas", "fracas-gm-tools"],
    window: { title: "FRACAS.Tools.title", icon: "fa-solid fa-briefcase-medical" },
    position: { width: 460 },
    actions: {
      tick,
      tickAll: () => candidates().forEach((actor) => select(keyOf(actor), true)),
      tickNone: () => selectedFighters().forEach((actor) => select(keyOf(actor), false)),
      use: once((self: FracasTools, { dataset }) => self.#use(dataset.tool ?? "")),
      passTime: once((self: FracasTools) => self.#passTime()),
    },
  };

  static override PARTS: Parts = {
    fighters: { template: template("tools/fighters"), templates: [template("tracker/pools")], scrollable: ["ul"] },
    tools: { template: template("tools/tools") },
    time: { template: template("tools/time") },
  };

  /** Whether Pass Time was drawn with a choice of clocks. */
  #offersEncounter = false;

  /** What the world played when the tools were drawn. */
  #played = "";

  /** Leaves the forms alone where it can, so that what is being typed survives. */
  refresh(): void {
    if (this.#played !== played()) return void this.render();
    void this.render({
      parts: this.#offersEncounter === Boolean(runningEncounter()) ? ["fighters"] : ["fighters", "time"],
    });
  }

  protected override async _preparePartContext(partId: string, context: Context): Promise<Context> {
    if (partId === "time") {
      this.#offersEncounter = Boolean(runningEncounter());
      return { running: this.#offersEncounter, units: choices(unitsInPlay(), (unit) => `FRACAS.Tools.unit.${unit}`) };
    }
    if (partId === "tools") {
      this.#played = played();
      return {
        pools: choices(["life", ...poolsBesideLife()], (pool) => `FRACAS.Pool.${pool}`),
        repairs: someInPlay(({ armour }) => armour.suits),
        wounds: woundsInPlay(),
        conditions: {
          ...Object.fromEntries(conditionsInPlay().map((name) => [name, conditionName(name)])),
          ...givable(),
        },
        units: choices(["seconds", ...unitsInPlay()], (unit) => `FRACAS.Tools.unit.${unit}`),
        care: Object.entries(CARE)
          .filter(([tool]) => tool === "treat" || tool === "rest" || someInPlay(({ tools }) => tool in tools))
          .map(([tool, icon]) => ({
            tool,
            icon,
            label: `FRACAS.Tools.care.${tool}.label`,
            hint: `FRACAS.Tools.care.${tool}.hint`,
          })),
      };
    }
    const fighters = candidates().map((actor) => {
      const fighter = fighterOf(actor);
      return {
        key: keyOf(actor),
        name: nameOf(actor),
        ruleset: RULESET_OF[fighter.type],
        ...vitalsOf(fighter, optionsFor(actor), true),
      };
    });
    return { ...context, fighters, count: selectedFighters().length };
  }

  protected override async _onRender(context: Context, options: object): Promise<void> {
    await super._onRender(context, options);
    showSelection(this.element);
  }

  #conditionTool(active: boolean): GmAction | null {
    const chosen = typedIn(this.element, "condition");
    if (!chosen.startsWith(GIVE)) return { name: "condition", condition: chosen, active };
    const condition = chosen.slice(GIVE.length);
    if (!active) return { name: "clear", condition };
    const isBlank = !typedIn(this.element, "lasts") && !this.element.querySelector('[name="lasts"]:invalid');
    if (isBlank) return { name: "give", condition, seconds: usualSeconds(condition) };
    const unit = UNITS[typedIn(this.element, "lastsUnit")] ?? 1;
    const count = checkedNumber(this.element, "lasts", 1, Math.floor(TABLE_LIMITS.seconds / unit));
    return count === null ? null : { name: "give", condition, seconds: count * unit };
  }

  #amountOrDice(): number | string | null {
    const typed = typedIn(this.element, "amount");
    if (!hasDice(typed)) return checkedNumber(this.element, "amount", 0, TABLE_LIMITS.amount);
    if (!damageProblem(typed)) return typed;
    showProblem(this.element, localize("FRACAS.Tools.badDice"), "amount");
    return null;
  }

  async #contest([first, second, third]: readonly FighterActor[]): Promise<void> {
    if (!first || !second || third) return showProblem(this.element, localize("FRACAS.Problem.contestTakesTwo"));
    await (await fetched(import("../saves/dialogs.ts"))).askForContest(first, second);
  }

  #tool(name: string): GmAction | null {
    if (name === "set" || name === "clear") return this.#conditionTool(name === "set");
    if (name in CARE) return { name: name as keyof typeof CARE };
    if (name === "harm" || name === "heal") {
      const amount = this.#amountOrDice();
      return amount === null ? null : { name, amount, pool: typedIn(this.element, "pool") as PoolName | "life" };
    }
    const amount = checkedNumber(this.element, "amount", 0, TABLE_LIMITS.amount);
    if (amount === null) return null;
    if (name === "repair") return { name, amount };
    const deepChance = checkedNumber(this.element, "deepChance", 0, 100);
    return deepChance === null ? null : { name: "hazard", amount, deepChance };
  }

  async #use(name: string): Promise<void> {
    const targets = selectedFighters();
    if (targets.length === 0) return showProblem(this.element, localize("FRACAS.Tools.nobody"));
    if (targets.length > TABLE_LIMITS.targets)
      return showProblem(this.element, localize("FRACAS.Tools.tooMany", { most: TABLE_LIMITS.targets }));
    showProblem(this.element, "");
    if (name === "save") return (await fetched(import("../saves/dialogs.ts"))).askForSave(targets);
    if (name === "contest") return this.#contest(targets);
    const tool = this.#tool(name);
    if (tool) await doGmAction(targets, tool);
  }

  async #passTime(): Promise<void> {
    const unit = typedIn(this.element, "unit");
    const seconds = UNITS[unit] ?? MELEE;
    const most = Math.floor(TABLE_LIMITS.seconds / seconds);
    const count = wholeNumber(typedIn(this.element, "span"), 1, most);
    if (count === null)
      return showProblem(
        this.element,
        localize("FRACAS.Tools.badSpan", { most, unit: localize(`FRACAS.Tools.unit.${unit}`) }),
        "span",
      );
    showProblem(this.element, "");
    const clock = typedIn(this.element, "clock") === "encounter" ? runningEncounter() : null;
    const resting = isTicked(this.element, "resting");
    await request({ kind: "passTime", seconds: count * seconds, resting, encounter: clock?.id ?? null });
  }
}

let tools: FracasTools | undefined;

function refreshTools(): void {
  if (tools?.rendered) tools.refresh();
}

export async function openTools(): Promise<void> {
  if (!tools) watchTable(refreshTools, ["fighters", "users", "cards", "encounter", "selection"]);
  await (tools ??= new FracasTools()).render({ force: true });
}
