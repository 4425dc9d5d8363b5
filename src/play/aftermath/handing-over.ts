import { isDown } from "../../engine/conditions.ts";
import type { FighterType } from "../../engine/fighter.ts";
import { inRulesetOf } from "../../rulesets/conversions.ts";
import { requireAction, spendAction } from "../actions/spends.ts";
import type { Card } from "../card.ts";
import { existing, nameFor, owned, refuseFor, settingOf, viewerOf, type Job } from "../job.ts";
import type { Draft } from "../draft/draft.ts";
import { enrol, newCard, newPart } from "../new-card.ts";
import { Refused } from "../problem.ts";
import type { IntentOf } from "../requests.ts";
import { shownName } from "../secrecy.ts";
import type { ItemData } from "../world.ts";
import type { ActionOf, Parcel } from "./cards.ts";
import { KIT_FIELDS } from "../../engine/items.ts";
import { sortedKeys } from "../draft/fingerprint.ts";

/** Where a copy is kept, how many there are and its bookkeeping do not make it another thing. */
const INCIDENTAL = new Set(["slot", "quantity", "ruleset", "stamps", "repairs", "_id", "_stats", "origin", "sort"]);

function essenceOf({ name, type, system, effects = [] }: ItemData): string {
  return JSON.stringify([name.trim().toLowerCase(), type, system, effects], (key, value: unknown) =>
    INCIDENTAL.has(key) ? undefined : sortedKeys(key, value),
  );
}

/** A stack has one count of shots or of armour's SDC, so merging two things that each have one would lose points. */
function stacks({ system }: ItemData): boolean {
  return !("ammo" in system && system.ammo.max > 0) && !("sdc" in system && system.sdc.max > 0);
}

/** Whether an item is a thing that can change hands. An ability and a natural weapon cannot. */
export function isPortable({ system }: { system: object }): boolean {
  return "quantity" in system && !("natural" in system && system.natural);
}

/** An item as it arrives in the inventory of a fighter of this type. */
function arriving(item: ItemData, id: string, type: FighterType): ItemData {
  return { ...item, _id: id, system: { ...item.system, ...inRulesetOf(type, item.system), slot: "inventory" } };
}

/** Takes some of a stack from one of a card's fighters, if it has so many. */
function takeFrom(job: Job, card: Card, index: number, id: string, count: number, name?: string): ItemData {
  const ref = card.fighters[index];
  const item = ref && job.draft.holdings.items(ref.key).get(id);
  if (!ref || (!item && !name)) throw new Refused("itemGone");
  if (!item || item.system.quantity < count) {
    const owner = shownName(viewerOf(job), ref);
    throw new Refused("tooFew", { name: owner, item: item?.name ?? name ?? "", count: String(count) });
  }
  const before = { ...item, system: { ...item.system } };
  item.system.quantity -= count;
  return before;
}

/** Adds to the stack with this item's id, which is made if there is none. */
function addTo({ holdings }: Draft, key: string, item: ItemData, count: number): void {
  const items = holdings.items(key);
  const stack = items.get(item._id) ?? { ...item, system: { ...item.system, quantity: 0 } };
  stack.system.quantity += count;
  if (KIT_FIELDS.quantity.kind === "whole" && stack.system.quantity > KIT_FIELDS.quantity.max)
    throw new Refused("stackTooLarge", { item: item.name, most: String(KIT_FIELDS.quantity.max) });
  items.set(item._id, stack);
}

function dropIfEmpty({ holdings }: Draft, key: string, id: string): void {
  if (holdings.items(key).get(id)?.system.quantity === 0) holdings.items(key).delete(id);
}

/** The keys of a card's giver and receiver, who must both still be there. */
function partiesOf(job: Job, { fighters }: Card): [from: string, to: string] {
  const [from = "", to = ""] = fighters.map(({ key }) => key);
  for (const key of [from, to]) existing(job, key);
  return [from, to];
}

/** Moves some of one stack. It joins its like, in the inventory if there is one there, or else gets the id `newId`. */
function hand(job: Job, card: Card, id: string, count: number, newId: string, name?: string): Parcel {
  const { draft } = job;
  const [from, to] = partiesOf(job, card);
  const item = takeFrom(job, card, 0, id, count, name);
  if (!isPortable(item)) throw new Refused("naturalWeapon", { item: item.name });
  dropIfEmpty(draft, from, id);
  const held = draft.holdings.items(to);
  const arrival = arriving(item, held.has(newId) ? draft.world.newId() : newId, existing(job, to).type);
  const essence = essenceOf(arrival);
  const alike = stacks(arrival) ? [...held.values()].filter((each) => essenceOf(each) === essence) : [];
  const like = alike.find(({ system }) => system.slot === "inventory") ?? alike[0];
  addTo(draft, to, like ?? arrival, count);
  return { item, count, into: (like ?? arrival)._id, merged: like !== undefined };
}

/** An item as it was given, but with the shots or the SDC that it has now. */
function worn(item: ItemData, { system }: ItemData): ItemData {
  const left = { ...("ammo" in system && { ammo: system.ammo }), ...("sdc" in system && { sdc: system.sdc }) };
  return { ...item, system: { ...item.system, ...left } };
}

export function handBack(job: Job, card: Card, { parcels }: ActionOf<"give">): void {
  const [from, to] = partiesOf(job, card);
  for (const { item, count, into, merged } of parcels.toReversed()) {
    const held = takeFrom(job, card, 1, into, count, item.name);
    if (!merged) dropIfEmpty(job.draft, to, into);
    addTo(job.draft, from, worn(item, held), count);
  }
}

export function handAgain(job: Job, card: Card, action: ActionOf<"give">): void {
  action.parcels = action.parcels.map(({ item, count, into, merged }) =>
    hand(job, card, item._id, count, merged ? job.draft.world.newId() : into, item.name),
  );
}

/**
 * Moves things from one fighter to another. A player gives from a fighter of their own, to another or to any player's,
 * and in a fight that takes the giver's action. A GM moves anything at no cost.
 */
export function giveItems(job: Job, { from, to, items }: IntentOf<"give">): void {
  const { draft, user } = job;
  const giver = owned(job, from);
  if (!draft.world.actor(to)?.hasPlayerOwner) owned(job, to);
  if (from === to) throw new Refused("ownItem", { name: nameFor(job, from) });
  const { encounter, options } = settingOf(draft, [from, to]);
  if (!user.isGM && encounter?.round) {
    if (isDown(giver, options)) refuseFor(job, "attackerDown", from, "");
    requireAction(job, encounter, from);
  }
  const action: ActionOf<"give"> = { kind: "give", parcels: [] };
  const [id, card] = [draft.world.newId(), newCard(draft, action, user.isGM ? null : encounter, job)];
  for (const key of [from, to]) enrol(draft, card, key);
  action.parcels = items.map(({ item, count }) => hand(job, card, item, count, draft.world.newId()));
  card.parts = [-1, 1].map((sign, index) => ({
    ...newPart(index),
    done: true,
    events: action.parcels.map(({ item, count }) => ({ type: "handed", name: item.name, count: sign * count })),
  }));
  // What passes between the referee's own fighters is no business of the players'.
  if (card.mode === "public" && card.fighters.every(({ npc }) => npc)) card.mode = "gm";
  spendAction(draft, id, card);
  draft.post(id, { ...card, status: "done" });
}
