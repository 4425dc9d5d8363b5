import { ATTRIBUTES_OF, RULESET_OF, NEW_FIGHTER } from "../../../rulesets/index.ts";
import type { RulesetId, Fighter, FighterType } from "../../../engine/fighter.ts";
import type { StoredItem } from "../../../files/stored/shapes.ts";
import { EGO_ATTRIBUTES } from "../../../rulesets/pulp/ego.ts";
import { lifePool } from "../../../engine/pools.ts";
import type { Slot } from "../../../engine/items.ts";
import { UNARMED_ID } from "../../../engine/weapons.ts";
import { moveItem } from "../../actions.ts";
import { notify } from "../../compatibility.ts";
import { fighterOf, type FighterActor } from "../../fighters.ts";
import { knows, refOf, shownName } from "../../secrecy.ts";
import { template } from "../../template.ts";
import { showOdds } from "../attack/show-odds.ts";
import { targetedFighters } from "../attack/targets.ts";
import { DIAGRAM_TEMPLATE } from "../body/diagram.ts";
import { unarmedDragData } from "../hotbar/item-macro.ts";
import { woundsInPlay } from "../offered.ts";
import { localize } from "../words.ts";
import type { Context, RenderOptions } from "./core-sheet.ts";
import { saveField, type Editable } from "./edits.ts";
import { FIGHTER_ACTIONS, keyAt } from "./fighter-actions.ts";
import { rollFighter } from "./generate.ts";
import { fracasSheet, once } from "./sheet-mixin.ts";
import { abilityViews, weaponViews } from "./views/actions.ts";
import { bodyView } from "./views/body.ts";
import { attributeViews, figureViews } from "./views/figures.ts";
import { conditionViews, headerView } from "./views/header.ts";
import { inventoryView, suitViews } from "./views/inventory.ts";
import { actorChoices, egoView, personaView } from "./views/settings.ts";
import { subjectOf } from "./views/subject.ts";
import { proseView } from "./views/words.ts";

/** Each layout's width. A sheet is as tall as its content, so that a fight needs no scrolling. */
const LAYOUTS = { full: 600, short: 480, limited: 320 } as const;

/** An actor that nobody has filled in yet. */
function isBlank(actor: FighterActor): boolean {
  const fighter = fighterOf(actor);
  const numbers = (each: Fighter): string => JSON.stringify([each.attributes, lifePool(each)]);
  return actor.items.size === 0 && numbers(fighter) === numbers(NEW_FIGHTER[fighter.type](""));
}

function targetView() {
  const [first, ...others] = targetedFighters();
  if (!first) return null;
  const ref = refOf(first);
  if (others.length > 0) return { text: localize("FRACAS.Sheet.targets", { count: others.length + 1 }) };
  return { text: localize("FRACAS.Sheet.target", { name: shownName(ref) }), odds: knows(ref, "armour") && ref.key };
}

/** The sheet of an ego, a persona or a character. */
export class FighterSheet extends fracasSheet<FighterActor>(foundry.applications.sheets.ActorSheetV2) {
  static override DEFAULT_OPTIONS = {
    position: { height: "auto" },
    actions: {
      ...FIGHTER_ACTIONS,
      toggleMode: once((sheet: FighterSheet) => {
        sheet.#editing = !sheet.#editing;
        return sheet.render();
      }),
    },
  };

  static override PARTS = { sheet: { template: template("sheets/actor"), templates: [DIAGRAM_TEMPLATE] } };

  static override TABS = {
    primary: {
      tabs: ["fight", "body", "inventory", "details", "notes"].map((id) => ({ id })),
      initial: "fight",
      labelPrefix: "FRACAS.Sheet.tabs",
    },
  };

  #editing = false;
  #layout: keyof typeof LAYOUTS | undefined;

  get ruleset(): RulesetId {
    return RULESET_OF[this.document.type as FighterType];
  }

  get #limited(): boolean {
    return !this.document.testUserPermission(game.user, "OBSERVER") && !this.document.pack;
  }

  override get title(): string {
    return this.#limited ? shownName(refOf(this.document)) : super.title;
  }

  newModifier(): Context {
    return { id: foundry.utils.randomID(), source: "", key: ATTRIBUTES_OF[this.ruleset][0], amount: 0, seconds: 60 };
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    this.#editing = this.isEditable && (options.isFirstRender ? isBlank(this.document) : this.#editing);
    const layout = this.#limited ? "limited" : refOf(this.document).npc && !this.#editing ? "short" : "full";
    if (layout !== this.#layout) options.position = { ...options.position, width: LAYOUTS[layout], height: "auto" };
    this.#layout = layout;
  }

  protected override async _prepareContext(options: RenderOptions): Promise<Context> {
    const actor = this.document;
    const subject = subjectOf(actor);
    const body = bodyView(subject);
    if (!body && this.tabGroups.primary === "body") this.tabGroups.primary = "fight";
    const context = { ...(await super._prepareContext(options)), layout: this.#layout } as Context;
    if (this.#limited) return { ...context, shownName: this.title, conditions: conditionViews(subject) };
    if (!body) delete (context.tabs as Context).body;
    // A fighter in a compendium can be read and edited, but is in no fight.
    const acts = this.isEditable && !actor.pack;
    return {
      ...context,
      ...headerView(subject),
      system: subject.stored.system,
      editing: this.#editing,
      acts,
      referees: acts && game.user.isGM,
      attributes: attributeViews(subject),
      figures: figureViews(subject),
      weapons: weaponViews(subject),
      abilities: abilityViews(subject),
      suits: suitViews(subject),
      inventory: inventoryView(subject),
      ego: egoView(subject),
      persona: personaView(subject),
      body,
      aims: Boolean(body) || woundsInPlay(),
      target: acts && targetView(),
      choices: actorChoices(subject),
      notes: await proseView(subject.stored.system.notes, actor, this.isEditable),
    };
  }

  protected override async _onRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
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

  /** An archetype is rolled from, not carried. Armour's figures mean nothing in another ruleset. */
  protected override async _onDropItem(event: DragEvent, item: Item.Implementation): Promise<unknown> {
    const { type, name, system } = item as unknown as StoredItem;
    if (type === "armour" && system.ruleset !== this.ruleset) {
      notify("warn", localize("FRACAS.Sheet.otherArmour", { name, own: localize(`FRACAS.Ruleset.${this.ruleset}`) }));
    }
    const attribute = "use" in system && EGO_ATTRIBUTES.find((key) => key === system.use.roll);
    if (attribute && this.ruleset !== "pulp") {
      notify(
        "warn",
        localize("FRACAS.Sheet.otherAbility", { name, attribute: localize(`FRACAS.Attribute.${attribute}`) }),
      );
    }
    if (type !== "archetype") return super._onDropItem(event, item);
    await rollFighter(this.document, item);
    return null;
  }
}
