import { isDead } from "../../../engine/conditions.ts";
import { newFighter } from "../../../engine/fighter-fields.ts";
import type { Fighter } from "../../../engine/fighter.ts";
import type { Slot } from "../../../engine/items.ts";
import { lifePool } from "../../../engine/pools.ts";
import { rulesetOf } from "../../../engine/registry.ts";
import { needsRest } from "../../../engine/rest.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import type { StoredItem } from "../../../files/stored/shapes.ts";
import { UNARMED_ID } from "../../../engine/weapons.ts";
import { moveItem } from "../../actions.ts";
import { notify } from "../../compatibility.ts";
import { isConditionItem } from "../../conditions.ts";
import { fighterOf, storedActor, type FighterActor } from "../../fighters.ts";
import { knows, refOf, shownName } from "../../secrecy.ts";
import { template } from "../../template.ts";
import { giverOf, handOver } from "../aftermath/from-sheets.ts";
import { showOdds } from "../attack/show-odds.ts";
import { targetedFighters } from "../attack/targets.ts";
import { DIAGRAM_TEMPLATE } from "../body/diagram.ts";
import { once } from "../clicks.ts";
import { giveDropped, onConditionButton } from "../conditions/giving.ts";
import { conditionChips } from "../conditions/views.ts";
import { unarmedDragData } from "../hotbar/item-macro.ts";
import { woundsInPlay } from "../offered.ts";
import { fetched } from "../on-demand.ts";
import type { Context } from "../plain-window.ts";
import { localize } from "../words.ts";
import type { RenderOptions } from "./core-sheet.ts";
import { saveField, type Editable } from "./edits.ts";
import { FIGHTER_ACTIONS } from "./fighter-actions.ts";
import { fracasSheet, keyAt } from "./sheet-mixin.ts";
import { actingViews } from "./views/acting.ts";
import { abilityViews, weaponViews } from "./views/actions.ts";
import { bodyView } from "./views/body.ts";
import { attributeViews, figureViews } from "./views/figures.ts";
import { headerView } from "./views/header.ts";
import { inventoryView, suitViews } from "./views/inventory.ts";
import { modifierRows } from "./views/modifiers.ts";
import { actorChoices } from "./views/settings.ts";
import { subjectOf } from "./views/subject.ts";
import { proseView } from "./views/words.ts";

/** Each layout's width. A sheet is as tall as its content, so that a fight needs no scrolling. */
const LAYOUTS = { full: 600, short: 480, limited: 320 } as const;

/** An actor that nobody has filled in yet. */
function isBlank(actor: FighterActor): boolean {
  const fighter = fighterOf(actor);
  const numbers = (each: Fighter): string => JSON.stringify([each.attributes, lifePool(each)]);
  return actor.items.size === 0 && numbers(fighter) === numbers(newFighter(fighter.type, ""));
}

function targetView() {
  const [first, ...others] = targetedFighters();
  if (!first) return null;
  const ref = refOf(first);
  if (others.length > 0) return { text: localize("FRACAS.Sheet.targets", { count: others.length + 1 }) };
  return { text: localize("FRACAS.Sheet.target", { name: shownName(ref) }), odds: knows(ref, "armour") && ref.key };
}

/** The sheet of a fighter of any ruleset. */
export class FighterSheet extends fracasSheet<FighterActor>(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    position: { height: "auto" },
    actions: {
      ...FIGHTER_ACTIONS,
      fracasCondition: onConditionButton,
      toggleMode: once((sheet: FighterSheet) => {
        sheet.#editing = !sheet.#editing;
        return sheet.render();
      }),
    },
  };

  static override PARTS = {
    glimpse: { template: template("sheets/actor/glimpse") },
    header: { template: template("sheets/actor/header") },
    tabs: { template: template("sheets/actor/tabs") },
    fight: { template: template("sheets/actor/fight") },
    body: { template: template("sheets/actor/body"), templates: [DIAGRAM_TEMPLATE] },
    inventory: { template: template("sheets/actor/inventory") },
    details: { template: template("sheets/actor/details") },
    notes: { template: template("sheets/actor/notes") },
  };

  static override TABS = {
    primary: {
      tabs: ["fight", "body", "inventory", "details", "notes"].map((id) => ({ id })),
      initial: "fight",
      labelPrefix: "FRACAS.Sheet.tabs",
    },
  };

  #editing = false;
  #layout: keyof typeof LAYOUTS | undefined;

  get ruleset(): Ruleset {
    return rulesetOf(storedActor(this.document));
  }

  get #limited(): boolean {
    return !this.document.testUserPermission(game.user, "OBSERVER") && !this.document.pack;
  }

  override get title(): string {
    return this.#limited ? shownName(refOf(this.document)) : super.title;
  }

  override newRow(): Context {
    return { id: foundry.utils.randomID(), source: "", key: this.ruleset.attributes[0], amount: 0, seconds: 60 };
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    this.#editing = this.isEditable && (options.isFirstRender ? isBlank(this.document) : this.#editing);
    const layout = this.#limited ? "limited" : refOf(this.document).npc && !this.#editing ? "short" : "full";
    if (layout !== this.#layout) options.position = { ...options.position, width: LAYOUTS[layout], height: "auto" };
    // Core leaves a part on screen when a render no longer has it.
    if ((layout === "limited") !== (this.#layout === "limited"))
      for (const part of Object.values(this.parts)) part.remove();
    this.#layout = layout;
  }

  protected override _configureRenderParts(options: RenderOptions): Record<string, object> {
    const { glimpse = {}, ...others } = super._configureRenderParts(options);
    return this.#limited ? { glimpse } : others;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const actor = this.document;
    const subject = subjectOf(actor);
    const body = bodyView(subject);
    if (!body && this.tabGroups.primary === "body") this.tabGroups.primary = "fight";
    const context = await super._prepareContext(options);
    if (this.#limited)
      return { ...context, shownName: this.title, conditions: conditionChips(subject.fighter, subject.options) };
    // A fighter in a compendium can be read and edited, but is in no fight.
    const acts = this.isEditable && !actor.pack;
    const source = storedActor(actor, actor._source.system).system;
    const own = subject.sheet.actorView?.(subject);
    return {
      ...context,
      ...headerView(subject),
      shown: subject.stored.system,
      timedRows: modifierRows(source.modifiers, subject.ruleset, subject.keys, true),
      acting: actingViews(subject),
      editing: this.#editing,
      acts,
      weary: needsRest(subject.fighter) && !isDead(subject.fighter),
      referees: acts && game.user.isGM,
      attributes: attributeViews(subject),
      figures: subject.sheet.figures?.(subject) ?? figureViews(subject),
      weapons: weaponViews(subject),
      abilities: abilityViews(subject),
      suits: suitViews(subject),
      inventory: inventoryView(subject),
      own,
      problems: own?.problems,
      defends: this.ruleset.defence.habits.length > 0,
      body,
      aims: Boolean(body) || woundsInPlay(),
      target: acts && targetView(),
      choices: actorChoices(subject),
      notes: await proseView(source.notes, actor, this.isEditable),
    };
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    for (const layout of Object.keys(LAYOUTS)) this.window.content?.classList.toggle(layout, layout === this.#layout);
    void showOdds(this.element, (weapon) => {
      const [target] = targetedFighters();
      return target ? { attacker: this.document, weapon, target } : null;
    });
  }

  /** Core moves a class only. The render moves the ARIA state too. */
  override changeTab(tab: string, group: string, options?: object): void {
    super.changeTab(tab, group, options);
    void this.render();
  }

  protected override async saveControl(control: HTMLInputElement): Promise<void> {
    const path = control.dataset.itemField;
    const item = this.document.items.get(keyAt(control));
    if (!path || !item) await super.saveControl(control);
    else if (path === "system.slot") await moveItem(this.document, keyAt(control), control.value as Slot);
    else await saveField(item as unknown as Editable, control, path);
  }

  protected override async _onDragStart(event: DragEvent): Promise<void> {
    if (keyAt(event.currentTarget as Element) !== UNARMED_ID) return super._onDragStart(event);
    event.dataTransfer?.setData("text/plain", JSON.stringify(unarmedDragData(this.document)));
  }

  /** A player may hand a thing to another player's fighter. Core refuses anything else on a sheet that is not theirs. */
  protected override _canDragDrop(selector: string): boolean {
    return super._canDragDrop(selector) || (this.document.hasPlayerOwner && !this.document.pack);
  }

  /**
   * What another fighter carries is moved, and an archetype is rolled from. Armour's figures mean nothing in another
   * ruleset.
   */
  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    if (isConditionItem(item) && !this.document.pack) return giveDropped(item, this.document).then(() => null);
    const { type, name, system } = item as unknown as StoredItem;
    const { id, checks } = this.ruleset;
    const giver = giverOf(item, this.document);
    if (!giver && !this.isEditable) return null;
    if (type === "armour" && system.ruleset !== id) {
      notify("warn", localize("FRACAS.Sheet.otherArmour", { name, own: localize(`FRACAS.Ruleset.${id}`) }));
    }
    const roll = "use" in system ? system.use.roll : "none";
    if (!["none", "skill", ...(checks.abilityAttributes ?? [])].includes(roll)) {
      notify("warn", localize("FRACAS.Sheet.otherAbility", { name, attribute: localize(`FRACAS.Attribute.${roll}`) }));
    }
    if (giver) return handOver(item, giver, this.document).then(() => null);
    if (type !== "archetype") return super._onDropItem(event, item);
    await (await fetched(import("./generate.ts"))).rollFighter(this.document, item);
    return null;
  }
}
