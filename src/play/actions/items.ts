import { stockFor } from "../../analysis/reloads.ts";
import type { Action, Card } from "../card.ts";
import type { StoredItem } from "../../files/stored/shapes.ts";
import { abilityOf, inUse, itemsOfType } from "../../files/stored/to-fighter.ts";
import { abilityRefusal, hasEffect, type Ability } from "../../engine/ability.ts";
import { isDead, isDown } from "../../engine/conditions.ts";
import { enrol, newActionCard, newPart, sentRoll } from "../new-card.ts";
import type { IntentOf } from "../requests.ts";
import { Refused } from "../problem.ts";
import { existing, nameFor, owned, refuseFor, requireFormula, settingOf } from "../job.ts";
import { stockedItem, type Job, type Sender } from "../job.ts";
import { takeAction } from "../parts/run-card.ts";
import { requireAction } from "./spends.ts";
import { isHarmful, wastedOn } from "./targets.ts";
import { requireEffects } from "./weapon-use.ts";

function carried(job: Job, key: string): StoredItem[] {
  owned(job, key);
  return job.draft.world.actor(key)?.items() ?? [];
}

/** Posts and runs a card that takes the first fighter's action. `prepare` may add to it first. */
async function act(job: Job, action: Action, keys: readonly string[], prepare?: (card: Card) => void): Promise<void> {
  const [key = ""] = keys;
  const { encounter, options } = settingOf(job.draft, keys);
  // A GM may move the things of a fighter who is down.
  if (isDown(existing(job, key), options) && !(job.user.isGM && action.kind === "move"))
    refuseFor(job, "attackerDown", key, "");
  requireAction(job, encounter, key);
  const id = job.draft.world.newId();
  const card = newActionCard(job, action, keys, encounter);
  prepare?.(card);
  await takeAction(job.draft, id, card);
}

/** What an ability or a piece of gear does, if its owner can use it now. */
export function readyAbility(job: Sender, key: string, id: string, targets: readonly string[]): Ability {
  const user = owned(job, key);
  const item = stockedItem(job, key, id);
  if (item.type !== "ability" && item.type !== "gear") throw new Refused("itemGone");
  if (!inUse(item)) throw new Refused("stowed", { item: item.name });
  const ability = abilityOf(item);
  if (ability.effect !== "none") requireFormula(ability.amount, item.name);
  requireEffects(job, ability.effects, item.name);
  const { options } = settingOf(job.draft, [key, ...targets]);
  refuseFor(job, abilityRefusal(user, ability, options), key, item.name);
  return ability;
}

/** The ability and whom it falls on, or else its refusal. Help with no target falls on its user. */
export function checkUse(
  job: Sender,
  { fighter: key, item: id, targets }: Pick<IntentOf<"use">, "fighter" | "item" | "targets">,
): { ability: Ability; affected: string[] } {
  const ability = readyAbility(job, key, id, targets);
  if (isHarmful(ability) && targets.length === 0) throw new Refused("needsTarget", { item: ability.name });
  const affected = hasEffect(ability) ? [...new Set(targets.length > 0 ? targets : [key])] : [];
  const living = affected.filter((target) => !isDead(existing(job, target)));
  if (affected[0] !== undefined && living.length === 0) refuseFor(job, "targetDead", affected[0], ability.name);
  for (const target of living) {
    const reason = wastedOn(existing(job, target), ability);
    if (reason) throw new Refused(reason, { name: nameFor(job, target), item: ability.name });
  }
  requireAction(job, settingOf(job.draft, [key, ...affected]).encounter, key);
  return { ability, affected };
}

export async function useItem(job: Job, intent: IntentOf<"use">): Promise<void> {
  const { fighter: key, modifier, rolls } = intent;
  const { ability, affected } = checkUse(job, intent);
  await act(job, { kind: "ability", ability, modifier }, [key, ...affected], (card) => {
    card.parts[0]?.rolls.push(...sentRoll(rolls[0], "check", 100));
    for (const target of affected) card.parts.push(newPart(enrol(job.draft, card, target)));
  });
}

export async function moveItem(job: Job, { fighter: key, item: id, slot }: IntentOf<"move">): Promise<void> {
  const item = carried(job, key).find((each) => each.id === id);
  if (!item || !("slot" in item.system)) throw new Refused("itemGone");
  if (item.system.slot !== slot) await act(job, { kind: "move", item: id, name: item.name, slot }, [key]);
}

/** One reload fills the weapon, and uses up one of the gear that it names. */
export async function reloadWeapon(job: Job, { fighter: key, item: id }: IntentOf<"reload">): Promise<void> {
  const items = carried(job, key);
  const weapon = stockedItem(job, key, id);
  if (weapon.type !== "weapon") throw new Refused("itemGone");
  const {
    name,
    system: { ammo, reloadsFrom },
  } = weapon;
  if (ammo.value >= ammo.max) throw new Refused("alreadyLoaded", { item: name });
  const stock = stockFor(itemsOfType(items, "gear"), reloadsFrom).find(({ system }) => system.quantity > 0);
  if (reloadsFrom && !stock) throw new Refused("nothingToLoad", { item: name, stock: reloadsFrom });
  await act(
    job,
    { kind: "reload", item: id, name, shots: ammo.max, from: stock?.name ?? null, stock: stock?.id ?? null },
    [key],
  );
}
