import { canvas } from "../../face/board/canvas.ts";
import type { Token } from "../../face/board/token.ts";
import { HandlebarsApplicationMixin, type Part } from "../api/handlebars-application.ts";
import type { RenderOptions } from "../api/options.ts";
import { closest, escapeHTML } from "../dom.ts";
import { ContextMenu, type ContextMenuEntry, menuEntry } from "../ux/context-menu.ts";
import { type CombatantView, type CombatView, CONFIG, CONST, type Data, game, Hooks } from "../world.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

const Base = HandlebarsApplicationMixin(AbstractSidebarTab);
const isGM = () => game.user.isGM;

function relay(method: "_onCombatCreate" | "_onCombatCycle" | "_onCombatantControl" | "_onCombatantMouseDown") {
  return function (this: CombatTracker, event: MouseEvent, target: HTMLElement) {
    return this[method](event, target);
  };
}

/** Like Foundry's, it handles no drops. */
export class CombatTracker extends Base {
  static tabName = "combat";
  static override DEFAULT_OPTIONS: Data = {
    window: { title: "Combat tracker" },
    actions: {
      activateCombatant: relay("_onCombatantMouseDown"),
      createCombat: relay("_onCombatCreate"),
      cycleCombat: relay("_onCombatCycle"),
      rollInitiative: relay("_onCombatantControl"),
      toggleDefeated: relay("_onCombatantControl"),
      toggleHidden: relay("_onCombatantControl"),
    },
  };
  static override PARTS: Record<string, Part> = {
    header: { template: "templates/sidebar/tabs/combat/header.hbs" },
    tracker: { template: "templates/sidebar/tabs/combat/tracker.hbs", scrollable: [""] },
    footer: { template: "templates/sidebar/tabs/combat/footer.hbs" },
  };

  #viewed: CombatView | null = null;

  get combats(): CombatView[] {
    return game.combats.combats;
  }

  get viewed(): CombatView | null {
    const { combats } = this;
    if (this.#viewed && combats.includes(this.#viewed)) return this.#viewed;
    return combats.find((combat) => combat.active) ?? combats.at(-1) ?? null;
  }

  set viewed(combat: CombatView | null) {
    this.#viewed = combat;
  }

  override _configureRenderOptions(options: RenderOptions): void {
    if ("combat" in options) this.viewed = options.combat as CombatView | null;
    super._configureRenderOptions(options);
  }

  override async _preparePartContext(partId: string, context: Data, options: RenderOptions): Promise<Data> {
    await super._preparePartContext(partId, context, options);
    if (partId === "header" || partId === "footer") await this._prepareCombatContext(context, options);
    if (partId === "tracker") await this._prepareTrackerContext(context, options);
    return context;
  }

  async _prepareCombatContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    Object.assign(context, {
      combat,
      hasCombat: combat !== null,
      combats: this.combats.map(({ id }, index) => ({ id, label: index + 1, active: id === combat?.id })),
      control: Boolean(combat?.started && combat.combatant?.players.includes(game.user)),
    });
  }

  /** With no encounter, `turns` is left unset. Hidden combatants are left out for players. */
  async _prepareTrackerContext(context: Data, _options: RenderOptions): Promise<void> {
    const combat = this.viewed;
    if (!combat) return;
    const turns: Data[] = [];
    for (const [index, combatant] of combat.turns.entries()) {
      if (combatant.visible) turns.push(await this._prepareTurnContext(combat, combatant, index));
    }
    const hasDecimals = turns.some((turn) => turn.hasDecimals);
    const decimals = hasDecimals ? (CONFIG.Combat.initiative as { decimals: number }).decimals : 0;
    for (const turn of turns)
      if (typeof turn.initiative === "number") turn.initiative = turn.initiative.toFixed(decimals);
    Object.assign(context, { turns, hasDecimals });
  }

  async _prepareTurnContext(combat: CombatView, combatant: CombatantView, index: number): Promise<Data> {
    const { id, name, hidden, initiative, isDefeated, isOwner } = combatant;
    const active = index === combat.turn;
    const icons = (combatant.actor?.temporaryEffects ?? [])
      .filter((effect) => effect.img && !effect.statuses.has(CONFIG.specialStatusEffects.DEFEATED ?? ""))
      .map((effect) => ({ name: effect.name, img: effect.img }));
    return {
      ...{ id, name, hidden, initiative, isDefeated, isOwner, active },
      img: combatant.img || CONST.DEFAULT_TOKEN,
      hasDecimals: initiative !== null && !Number.isInteger(initiative),
      resource: null,
      canPing: false,
      css: [active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean).join(" "),
      effects: { icons, tooltip: icons.map((effect) => escapeHTML(effect.name)).join("<br>") },
    };
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this._createContextMenu(this._getEntryContextOptions, ".combatant", { hookName: "getCombatantContextOptions" });
    const entries = this._getCombatContextOptions();
    Hooks.callAll("getCombatContextOptions", this, entries);
    new ContextMenu(this.element, ".encounter-context-menu", entries, { eventName: "click", jQuery: false });
    Hooks.on("updateCombat", (combat: CombatView, changed: Data) => changed.active && this.render({ combat }));
  }

  override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("dblclick", (event) => {
      const row = closest(event, ".combatant");
      if (row) this._onCombatantMouseDown(event, row);
    });
  }

  #combatantAt(target: HTMLElement): CombatantView | undefined {
    return this.viewed?.combatants.get(target.closest<HTMLElement>("[data-combatant-id]")?.dataset.combatantId);
  }

  _getEntryContextOptions(): ContextMenuEntry[] {
    const reroll = (row: HTMLElement) => this.viewed?.rollInitiative([row.dataset.combatantId ?? ""]);
    return [
      menuEntry("COMBAT.CombatantClear", "eraser", (row) => this.#combatantAt(row)?.update({ initiative: null }), isGM),
      menuEntry("COMBAT.CombatantReroll", "dice-d20", reroll, isGM),
      menuEntry("COMBAT.CombatantRemove", "trash", (row) => this.#combatantAt(row)?.delete(), isGM),
    ];
  }

  _getCombatContextOptions(): ContextMenuEntry[] {
    return [
      menuEntry("COMBAT.InitiativeReset", "arrow-rotate-left", () => this.viewed?.resetAll(), isGM),
      menuEntry("COMBAT.Delete", "trash", () => this.viewed?.endCombat(), isGM),
    ];
  }

  /** A `.combat-control` calls the encounter's method of the same name as its action. */
  override async _onClickAction(event: MouseEvent, target: HTMLElement): Promise<void> {
    if (event.button !== 0 || !target.matches(".combat-control") || !this.viewed) return;
    target.toggleAttribute("disabled", true);
    try {
      await this.viewed[target.dataset.action as "nextTurn"]();
    } finally {
      target.toggleAttribute("disabled", false);
    }
  }

  async _onCombatCreate(_event: MouseEvent, _target: HTMLElement): Promise<void> {
    await ((await CONFIG.Combat.documentClass.create({})) as CombatView | undefined)?.activate();
  }

  async _onCombatCycle(_event: MouseEvent, target: HTMLElement): Promise<void> {
    const combat = game.combats.get(target.dataset.combatId);
    await combat?.activate();
    await this.render({ combat });
  }

  async _onCombatantControl(_event: MouseEvent, target: HTMLElement): Promise<void> {
    const combatant = this.#combatantAt(target);
    if (!combatant) return;
    if (target.dataset.action === "toggleHidden") await this._onToggleHidden(combatant);
    else if (target.dataset.action === "toggleDefeated") await this._onToggleDefeatedStatus(combatant);
    else await this._onRollInitiative(combatant);
  }

  _onCombatantMouseDown(event: MouseEvent, target: HTMLElement): void {
    const combatant = this.#combatantAt(target);
    if (closest(event, "input, button") || !combatant?.actor?.testUserPermission(game.user, "OBSERVER")) return;
    if (event.type === "dblclick") combatant.actor.sheet?.render({ force: true });
    else if (canvas.ready) (combatant.token?.object as Token | null)?.control();
  }

  async _onRollInitiative(combatant: CombatantView): Promise<unknown> {
    return this.viewed?.rollInitiative([combatant.id]);
  }

  async _onToggleHidden(combatant: CombatantView): Promise<unknown> {
    return combatant.update({ hidden: !combatant.hidden });
  }

  async _onToggleDefeatedStatus(combatant: CombatantView): Promise<void> {
    const active = !combatant.isDefeated;
    await combatant.update({ defeated: active });
    await combatant.actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED ?? "", { overlay: true, active });
  }
}
