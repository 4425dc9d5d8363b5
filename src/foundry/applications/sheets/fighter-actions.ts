import type { ItemType } from "../../../files/stored/shapes.ts";
import { checkDie } from "../../../engine/checks.ts";
import { doGmAction } from "../../actions.ts";
import { rollAttribute } from "../../checks.ts";
import { fighterOf, keyOf, type FighterActor } from "../../fighters.ts";
import { request } from "../../sync/outbox.ts";
import { restFromSheet } from "../aftermath/from-sheets.ts";
import { titleFor } from "../ask.ts";
import { askModifier } from "../attack/modifiers.ts";
import { startAttack, startEscape, startUse } from "../attack/start-attack.ts";
import { useFrom } from "../attack/ways.ts";
import { once } from "../clicks.ts";
import { fetched } from "../on-demand.ts";
import { localize } from "../words.ts";
import { createItem, deleteItem, raiseItem } from "./belongings.ts";
import { openSheet } from "./core-sheet.ts";
import { RULESET_SHEETS } from "./rulesets/index.ts";
import { keyAt } from "./sheet-mixin.ts";

/** `key` is the nearest `data-key`: an item's id, a wound's, an attribute or a type of item. */
type Act = (actor: FighterActor, key: string, dialog: boolean, button: HTMLElement) => unknown;

async function checkAttribute(actor: FighterActor, key: string, dialog: boolean): Promise<void> {
  const title = titleFor(actor, localize(`FRACAS.Attribute.${key}`));
  const modifier = dialog ? await askModifier(actor, title, checkDie(fighterOf(actor))) : 0;
  if (modifier !== null) await rollAttribute(actor, key, modifier);
}

const care = () => fetched(import("./care.ts"));

const ACTS: Record<string, Act> = {
  attack: (actor, id, dialog) => startAttack(actor, id, { dialog }),
  attackWithModifiers: (actor, id) => startAttack(actor, id, { dialog: true }),
  attackInWay: (actor, id, dialog, { dataset }) => startAttack(actor, id, { dialog, use: useFrom(dataset.use) }),
  escape: (actor) => startEscape(actor),
  use: (actor, id, dialog) => startUse(actor, id, { dialog }),
  useWithModifier: (actor, id) => startUse(actor, id, { dialog: true }),
  checkAttribute,
  rollSave: async (actor) => (await fetched(import("../saves/dialogs.ts"))).rollFromSheet(actor),
  reload: (actor, id) => request({ kind: "reload", fighter: keyOf(actor), item: id }),
  createItem: (actor, type) => createItem(actor, type as ItemType),
  openItem: (actor, id) => openSheet(actor.items.get(id)),
  deleteItem: (actor, id) => deleteItem(actor, actor.items.get(id)),
  raiseItem: (actor, id) => raiseItem(actor, actor.items.get(id)),
  rollFighter: async (actor) => (await fetched(import("./generate.ts"))).rollFighter(actor),
  addWound: async (actor) => (await care()).editWound(actor),
  editWound: async (actor, id) => (await care()).editWound(actor, id),
  treatWound: async (actor, id) => (await care()).treatWound(actor, id),
  removeWound: (actor, id) => doGmAction([actor], { name: "removeWound", id }),
  repairArmour: async (actor) => (await care()).repairArmour(actor),
  rest: restFromSheet,
  ...Object.fromEntries(Object.values(RULESET_SHEETS).flatMap(({ actions = {} }) => Object.entries(actions))),
};

export const FIGHTER_ACTIONS = Object.fromEntries(
  Object.entries(ACTS).map(([name, act]) => [
    name,
    once((sheet: { document: FighterActor }, target, event) =>
      act(sheet.document, keyAt(target), event.shiftKey, target),
    ),
  ]),
);
