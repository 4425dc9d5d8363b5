import { sharedEncounter } from "./encounters.ts";
import { refOf, shownName, type Viewer } from "./secrecy.ts";
import type { User } from "./world.ts";
import { damageProblem } from "../engine/dice/notation.ts";
import type { Refusal } from "../engine/events.ts";
import type { Fighter } from "../engine/fighter.ts";
import type { Weapon } from "../engine/items.ts";
import type { Options } from "../engine/options.ts";
import { rulesetOf } from "../engine/registry.ts";
import { UNARMED_ID, weaponById } from "../engine/weapons.ts";
import type { StoredItem } from "../files/stored/shapes.ts";
import type { Request } from "./requests.ts";
import { Refused } from "./problem.ts";
import type { Draft } from "./draft/draft.ts";
import type { EncounterDraft } from "./draft/encounter-draft.ts";

/** What it takes to check whether a user may do something. A client can run such checks before it asks the writer. */
export interface Sender {
  draft: Draft;
  request: Pick<Request, "force">;
  user: User;
}

/** A request in the writer's hands. */
export interface Job extends Sender {
  request: Request;
}

export function viewerOf({ draft: { world }, user }: Sender): Viewer {
  return { world, user };
}

/** A fighter's name as the sender may know it. */
export function nameFor(job: Sender, key: string): string {
  const { world } = job.draft;
  const actor = world.actor(key);
  return actor ? shownName(viewerOf(job), refOf(world, actor)) : "";
}

export function existing({ draft }: Sender, key: string): Fighter {
  const fighter = draft.fighter(key);
  if (!fighter) throw new Refused("fighterGone");
  return fighter;
}

export function owned(job: Sender, key: string): Fighter {
  const fighter = existing(job, key);
  if (!job.draft.world.actor(key)?.allows(job.user, "OWNER"))
    throw new Refused("notYours", { name: nameFor(job, key) });
  return fighter;
}

export function requireGm({ user }: Sender): void {
  if (!user.isGM) throw new Refused("gmOnly");
}

export function overruled({ request, user }: Sender): boolean {
  return request.force && user.isGM;
}

export function requireFormula(formula: string, item: string): void {
  const problem = damageProblem(formula);
  if (problem) throw new Refused(`formula.${problem.fault}`, { item, formula: problem.formula });
}

export function refuseFor(job: Sender, reason: Refusal | null, key: string, item: string): void {
  if (reason) throw new Refused(reason, { name: nameFor(job, key), item });
}

/** One of a fighter's items, of which at least one is left. */
export function stockedItem(job: Sender, key: string, id: string): StoredItem {
  const items = job.draft.world.actor(key)?.items();
  const item = items?.find((each) => each.id === id);
  if (!item) throw new Refused("itemGone");
  if ("quantity" in item.system && item.system.quantity < 1) refuseFor(job, "usedUp", key, item.name);
  return item;
}

/** A weapon that is to hand and whose damage can be read. */
export function readyWeapon(job: Sender, key: string, id: string, options: Options): Weapon {
  const { world } = job.draft;
  const fighter = existing(job, key);
  if (id !== UNARMED_ID) stockedItem(job, key, id);
  const weapon = weaponById(fighter, id, options);
  if (!weapon) throw new Refused("itemGone");
  if (weapon.stowed) throw new Refused("stowed", { item: weapon.name });
  requireFormula(weapon.damage, weapon.name);
  const typed = rulesetOf(fighter).damage.typedFormula?.(fighter, weapon) ?? null;
  if (typed !== null) requireFormula(typed, world.localize("FRACAS.Notice.handDamageOf", { name: fighter.name }));
  return weapon;
}

/** Where something that the first fighter does to the others takes place. */
export function settingOf(
  draft: Draft,
  [first = "", ...others]: readonly string[],
): { encounter: EncounterDraft | null; options: Options } {
  const encounter = draft.encounter(sharedEncounter(draft.world, first, others)?.id);
  return { encounter, options: encounter?.options ?? draft.world.options() };
}
