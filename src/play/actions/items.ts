import type { Action, Card } from "../card.ts";
import type { StoredItem } from "../../files/stored/shapes.ts";
import { abilityOf, itemsOfType } from "../../files/stored/to-fighter.ts";
import { abilityRefusal, hasEffect } from "../../engine/ability.ts";
import { isDown } from "../../engine/conditions.ts";
import type { IntentOf } from "../requests.ts";
import { Refused } from "../problem.ts";
import { sentRoll } from "./attack.ts";
import { enrol, existing, newCard, newPart, owned, refuseFor, requireFormula, settingOf, type Job } from "../job.ts";
import { runCard } from "../parts/run-card.ts";
import { requireAction, spendAction } from "./spends.ts";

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
  const card = newCard(job.draft, action, encounter, job);
  card.parts.push(newPart(enrol(job.draft, card, key)));
  prepare?.(card);
  spendAction(job.draft, id, card);
  job.draft.post(id, card);
  await runCard(job.draft, id, card);
}

export async function useItem(
  job: Job,
  { fighter: key, item: id, targets, modifier, rolls }: IntentOf<"use">,
): Promise<void> {
  const item = carried(job, key).find((each) => each.id === id);
  if (item?.type !== "ability" && item?.type !== "gear") throw new Refused("itemGone");
  if (item.type === "gear" && item.system.slot === "inventory") throw new Refused("stowed", { item: item.name });
  const ability = abilityOf(item);
  if (ability.effect !== "none") requireFormula(ability.amount, item.name);
  if (ability.effect === "harm" && targets.length === 0) throw new Refused("needsTarget", { item: item.name });
  const affected = hasEffect(ability) ? [...new Set(targets.length > 0 ? targets : [key])] : [];
  for (const target of affected) existing(job, target);
  const { options } = settingOf(job.draft, [key, ...affected]);
  refuseFor(job, abilityRefusal(existing(job, key), ability, options), key, item.name);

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
  const weapon = itemsOfType(items, "weapon").find((each) => each.id === id);
  if (!weapon) throw new Refused("itemGone");
  const {
    name,
    system: { ammo, reloadsFrom },
  } = weapon;
  if (ammo.value >= ammo.max) throw new Refused("alreadyLoaded", { item: name });
  const wanted = reloadsFrom.toLowerCase();
  const stock = itemsOfType(items, "gear").find(
    (gear) => gear.name.toLowerCase() === wanted && gear.system.quantity > 0,
  );
  if (wanted && !stock) throw new Refused("nothingToLoad", { item: name, stock: reloadsFrom });
  await act(
    job,
    { kind: "reload", item: id, name, shots: ammo.max, from: stock?.name ?? null, stock: stock?.id ?? null },
    [key],
  );
}
