import type { EgoSystem, ItemType } from "../../../files/stored/shapes.ts";
import { checkDie } from "../../../engine/checks.ts";
import { evolve, type ArchetypeKey } from "../../../rulesets/pulp/generation.ts";
import { reload, doGmAction } from "../../actions.ts";
import { rollAttribute } from "../../checks.ts";
import { fighterOf, nameOf, type FighterActor } from "../../fighters.ts";
import { askModifier } from "../attack/modifiers.ts";
import { startAttack, startUse } from "../attack/start-attack.ts";
import { localize } from "../words.ts";
import { createItem, deleteItem, openItem, raiseItem } from "./belongings.ts";
import { editWound, repairArmour, treatWound } from "./care.ts";
import { edit, type Editable } from "./edits.ts";
import { rollFighter } from "./generate.ts";
import { once } from "./sheet-mixin.ts";

/** `key` is the nearest `data-key`: an item's id, a wound's, an attribute or a type of item. */
type Act = (actor: FighterActor, key: string, dialog: boolean) => unknown;

async function checkAttribute(actor: FighterActor, key: string, dialog: boolean): Promise<void> {
  const title = localize("FRACAS.Attack.title", { name: nameOf(actor), item: localize(`FRACAS.Attribute.${key}`) });
  const modifier = dialog ? await askModifier(actor, title, checkDie(fighterOf(actor))) : 0;
  if (modifier !== null) await rollAttribute(actor, key, modifier);
}

/** A pool's maximum rises, and the pool then heals up to it. */
function spendEvolution(actor: FighterActor, key: ArchetypeKey): Promise<unknown> {
  return edit(actor as unknown as Editable, () => {
    const system = actor._source.system as unknown as EgoSystem;
    const isPool = key === "guts" || key === "mojo";
    const bought = evolve(isPool ? system[key].max : system.attributes[key], system.evolution);
    if (!bought) return {};
    const path = isPool ? `system.${key}.max` : `system.attributes.${key}`;
    return { [path]: bought.value, "system.evolution": bought.points };
  });
}

const ACTS: Record<string, Act> = {
  attack: (actor, id, dialog) => startAttack(actor, id, { dialog }),
  attackWithModifiers: (actor, id) => startAttack(actor, id, { dialog: true }),
  use: (actor, id, dialog) => startUse(actor, id, { dialog }),
  useWithModifier: (actor, id) => startUse(actor, id, { dialog: true }),
  checkAttribute,
  reload: (actor, id) => reload(actor, id),
  createItem: (actor, type) => createItem(actor, type as ItemType),
  openItem: (actor, id) => openItem(actor.items.get(id)),
  deleteItem: (actor, id) => deleteItem(actor, actor.items.get(id)),
  raiseItem: (actor, id) => raiseItem(actor, actor.items.get(id)),
  evolve: (actor, key) => spendEvolution(actor, key as ArchetypeKey),
  rollFighter: (actor) => rollFighter(actor),
  intervene: (actor) => doGmAction([actor], { name: "intervene" }),
  leaveAlone: (actor) => doGmAction([actor], { name: "leaveAlone" }),
  addWound: (actor) => editWound(actor),
  editWound,
  treatWound,
  removeWound: (actor, id) => doGmAction([actor], { name: "removeWound", id }),
  repairArmour,
};

export function keyAt(target: Element): string {
  return target.closest<HTMLElement>("[data-key]")?.dataset.key ?? "";
}

export const FIGHTER_ACTIONS = Object.fromEntries(
  Object.entries(ACTS).map(([name, act]) => [
    name,
    once((sheet: { document: FighterActor }, target, event) => act(sheet.document, keyAt(target), event.shiftKey)),
  ]),
);
