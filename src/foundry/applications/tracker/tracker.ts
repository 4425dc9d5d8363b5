import { orderRule } from "../../../engine/order.ts";
import { orderOf, turnLabel } from "../../encounters/lookup.ts";
import { changeLineup, moveTurn } from "../../actions.ts";
import { menuEntry, menuLabel } from "../../compatibility.ts";
import { isFighter } from "../../fighters.ts";
import { playTurn, toggleSide } from "../../self-play.ts";
import { template } from "../../template.ts";
import { startEscape } from "../attack/start-attack.ts";
import { useFrom } from "../attack/ways.ts";
import { once } from "../clicks.ts";
import { onConditionButton } from "../conditions/giving.ts";
import { isReworded } from "../own-words.ts";
import type { Context, Parts, PlainWindow } from "../plain-window.ts";
import { localize } from "../words.ts";
import { buttonsIn, TRACKER_BUTTONS } from "./buttons.ts";
import { dropOnTracker } from "./drop.ts";
import { LINEUP_CHANGES, LINEUP_ICONS, offers, type LineupChange } from "./lineup.ts";
import { attackFromRow, type FighterRow } from "./quick-attack.ts";
import { rowsOf } from "./rows.ts";
import { showSelection, tick } from "./selection.ts";
import { attackTogether } from "./together.ts";
import { toolbarContext } from "./toolbar.ts";
import { takeDefaults } from "./waiting.ts";

/** What Fracas uses of Foundry's tracker. */
export declare class CoreTracker extends PlainWindow {
  get viewed(): Combat.Implementation | null;
  protected _prepareTrackerContext(context: Context, options: object): Promise<unknown>;
  protected _prepareTurnContext(
    combat: Combat.Implementation,
    combatant: Combatant.Implementation,
    index: number,
  ): Promise<object>;
  protected _getEntryContextOptions(): { name?: string; label?: string }[];
}

const Core = foundry.applications.sidebar.tabs.CombatTracker as unknown as typeof CoreTracker;

/** Foundry's entries that set initiative by hand, which here is worked out. Only v13's exact keys are known. */
const CORE_INITIATIVE_ENTRY = /^COMBAT.*(Clear|Reroll)$/;

function rowId(target: HTMLElement): string {
  return target.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId ?? "";
}

/** An action on the encounter in view. */
function onCombat(act: (combat: Combat.Implementation, target: HTMLElement, event: MouseEvent) => unknown) {
  return once(({ viewed }: FracasTracker, target, event) => viewed && act(viewed, target, event));
}

/** An action of the fighter whose row holds the control. */
function onFighter(act: (row: FighterRow, target: HTMLElement, event: MouseEvent) => unknown) {
  return onCombat((combat, target, event) => {
    const actor = combat.combatants.get(rowId(target))?.actor;
    return isFighter(actor) && act({ combat, id: rowId(target), actor }, target, event);
  });
}

/** Foundry's tracker with its own header and footer, and between them the system's toolbar and list. */
export class FracasTracker extends Core {
  static override DEFAULT_OPTIONS = {
    actions: {
      fracasTick: tick,
      fracasCondition: onConditionButton,
      fracasAttack: onFighter((row, _target, { shiftKey }) => attackFromRow(row, shiftKey ? { targets: [] } : {})),
      // The button that carries no way opens the attack dialog.
      fracasWay: onFighter((row, { dataset: { weapon, use } }) =>
        attackFromRow(row, { use: useFrom(use), dialog: !use }, weapon),
      ),
      fracasEscape: onFighter(({ actor }) => startEscape(actor)),
      fracasTogether: onCombat((combat, _target, { shiftKey }) => attackTogether(combat, shiftKey)),
      fracasPlay: onFighter(({ combat, actor }) => playTurn(combat, actor)),
      fracasSide: onCombat(toggleSide),
      fracasPass: onCombat((combat) => moveTurn(combat, "pass")),
      fracasDelay: onCombat((combat) => moveTurn(combat, "delay")),
      fracasLineup: onCombat((combat, target) =>
        changeLineup(combat, [rowId(target)], target.dataset.change as LineupChange),
      ),
      fracasRemove: onCombat((combat, target) => combat.combatants.get(rowId(target))?.delete()),
      fracasDefault: once((_self, { dataset }) => takeDefaults(dataset.fighter)),
      fracasButton: once(({ viewed }: FracasTracker, { dataset }) =>
        TRACKER_BUTTONS[dataset.button ?? ""]?.act(viewed),
      ),
      fracasMenu(this: FracasTracker): void {
        this.#menuOpen = !this.#menuOpen;
        void this.render({ parts: ["toolbar"] });
      },
      fracasRow(this: FracasTracker, _event: Event, target: HTMLElement): void {
        this.#openedRow = this.#openedRow === rowId(target) ? "" : rowId(target);
        void this.render({ parts: ["tracker"] });
      },
    },
  };

  static override PARTS: Parts = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    toolbar: { template: template("tracker/toolbar") },
    tracker: {
      template: template("tracker/list"),
      templates: [template("tracker/row"), template("tracker/pools")],
      scrollable: [""],
    },
    footer: { template: "templates/sidebar/tabs/combat/footer.hbs" },
  };

  #menuOpen = false;
  /** The combatant whose further controls are showing. */
  #openedRow = "";
  #shownTurn = "";
  #rowOf: ReturnType<typeof rowsOf> | null = null;

  protected override async _preparePartContext(partId: string, context: Context, options: object): Promise<Context> {
    await super._preparePartContext(partId, context, options);
    context.isGM = game.user.isGM;
    if (partId === "toolbar") context.toolbar = toolbarContext(this.viewed, this.#menuOpen);
    return context;
  }

  protected override async _prepareTrackerContext(context: Context, options: object): Promise<void> {
    this.#rowOf = this.viewed && rowsOf(this.viewed, this.#openedRow);
    context.emptyButtons = buttonsIn("empty", this.viewed);
    await super._prepareTrackerContext(context, options);
    // Foundry leaves out a hidden row, but not the row of a hidden token.
    context.turns = (context.turns as { unseen?: boolean }[] | undefined)?.filter(({ unseen }) => !unseen);
  }

  protected override async _prepareTurnContext(
    combat: Combat.Implementation,
    combatant: Combatant.Implementation,
    index: number,
  ): Promise<object> {
    return Object.assign(await super._prepareTurnContext(combat, combatant, index), this.#rowOf?.(combatant));
  }

  protected override _getEntryContextOptions(): object[] {
    const ours = LINEUP_CHANGES.map((change) =>
      menuEntry(
        `FRACAS.Tracker.lineup.${change}`,
        LINEUP_ICONS[change],
        (row) => this.viewed !== null && offers(this.viewed, rowId(row), change),
        (row) => void (this.viewed && changeLineup(this.viewed, [rowId(row)], change)),
      ),
    );
    const core = super._getEntryContextOptions().filter((entry) => !CORE_INITIATIVE_ENTRY.test(menuLabel(entry)));
    return [...ours, ...core];
  }

  protected override async _onFirstRender(context: Context, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    const drop = (event: DragEvent): void => void dropOnTracker(event, this.viewed);
    new foundry.applications.ux.DragDrop.implementation({ callbacks: { drop } }).bind(this.element);
    this.element.addEventListener("change", ({ target }) => {
      const { dataset, value } = target as HTMLSelectElement;
      if (dataset.option) void this.viewed?.update({ [`system.${dataset.option}`]: value });
    });
  }

  /** Foundry's header and footer count rounds, which a ruleset may call something else. */
  #nameRound(): void {
    const [key, round] = ["FRACAS.Tracker.round", this.viewed?.round];
    if (!this.viewed || !round || !isReworded(key) || orderRule(orderOf(this.viewed)).byMelee) return;
    this.element.querySelector(".encounter-title")?.replaceChildren(localize(key, { round }));
    for (const action of ["nextRound", "previousRound"])
      this.element
        .querySelector(`[data-action="${action}"]`)
        ?.setAttribute("aria-label", localize(`FRACAS.Tracker.${action}`));
  }

  protected override async _onRender(context: Context, options: object): Promise<void> {
    await super._onRender(context, options);
    showSelection(this.element);
    this.#nameRound();
    // Foundry follows the turn's index, which a new pass or a delay can leave as it was.
    const turn = this.viewed ? turnLabel(this.viewed) : "";
    if (!context.turns || turn === this.#shownTurn) return;
    this.#shownTurn = turn;
    this.element.querySelector(".combatant.active")?.scrollIntoView({ block: "nearest" });
  }
}
