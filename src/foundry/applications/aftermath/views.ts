import { conditionsOf, isDead, isDown } from "../../../engine/conditions.ts";
import type { Fighter } from "../../../engine/fighter.ts";
import { needsRest } from "../../../engine/rest.ts";
import type { ActionOf, Standing } from "../../../play/aftermath/cards.ts";
import { careFor } from "../../../play/aftermath/care.ts";
import { isPortable } from "../../../play/aftermath/handing-over.ts";
import type { Card } from "../../../play/card.ts";
import { POOLS, RULESET_OF } from "../../../rulesets/index.ts";
import { optionsFor } from "../../encounters/lookup.ts";
import { actorByKey, fighterOf, type FighterActor } from "../../fighters.ts";
import { world } from "../../world.ts";
import type { Context } from "../plain-window.ts";
import { vitalsOf } from "../tracker/vitals.ts";

/** One of an ended fight's fighters. `index` is its place on the card, by which the window's controls are named. */
export interface Member extends Standing {
  index: number;
  key: string;
  name: string;
  ruleset: string;
  /** The name of the pool that `life` counts. */
  pool: string;
}

/** One that has not been deleted since, as it is now. */
export interface Present extends Member {
  actor: FighterActor;
  fighter: Fighter;
}

export function membersOf({ fighters }: Card, { standings }: ActionOf<"aftermath">): Member[] {
  return fighters.flatMap(({ key, name, type }, index) => {
    const standing = standings[index];
    return standing ? { ...standing, index, key, name, ruleset: RULESET_OF[type], pool: POOLS[type][0] } : [];
  });
}

export function presentOf(members: readonly Member[]): Present[] {
  return members.flatMap((member) => {
    const actor = actorByKey(member.key);
    return actor ? { ...member, actor, fighter: fighterOf(actor) } : [];
  });
}

export function survivorsOf(present: readonly Present[]): Present[] {
  return present.filter(({ party, fighter }) => party && !isDead(fighter));
}

function rowOf({ index, name, ruleset, actor, fighter }: Present): Context {
  return { index, name, ruleset, img: actor.img, ...vitalsOf(fighter, optionsFor(actor), true) };
}

export function toTreat(present: readonly Present[]): Present[] {
  return present.filter(({ actor, fighter }) => careFor(fighter, optionsFor(actor)).includes("treat"));
}

/** Whoever has a condition or can be helped: first those who can be, and the party before its foes. */
export function careView(present: readonly Present[]): Context {
  const rows = present
    .map((each) => ({ each, care: careFor(each.fighter, optionsFor(each.actor)) }))
    .filter(({ each, care }) => care.length > 0 || conditionsOf(each.fighter, optionsFor(each.actor)).length > 0)
    .sort((a, b) => Math.sign(b.care.length) - Math.sign(a.care.length) || Number(b.each.party) - Number(a.each.party));
  return {
    rows: rows.map(({ each, care }) => ({
      ...rowOf(each),
      care: care.map((tool) => ({ tool, label: `FRACAS.Tools.care.${tool}.label` })),
    })),
    several: toTreat(present.filter(({ party }) => party)).length > 1,
  };
}

/** What can be taken from a fighter. */
export function thingsOf({ key, actor }: Present): { id: string; quantity: number; item?: Item.Implementation }[] {
  return (world.actor(key)?.items() ?? []).flatMap(({ id, system }) =>
    "quantity" in system && system.quantity > 0 && isPortable({ system })
      ? { id, quantity: system.quantity, item: actor.items.get(id) }
      : [],
  );
}

/** What is carried by the foes who are down or were so when the fight ended, and by the party's dead. */
export function lootView(present: readonly Present[]): Context {
  const hasFallen = ({ party, down, actor, fighter }: Present): boolean =>
    party ? isDead(fighter) : down || isDown(fighter, optionsFor(actor));
  const fallen = present
    .filter(hasFallen)
    .map((each) => ({
      index: each.index,
      name: each.name,
      things: thingsOf(each).map(({ item, ...thing }) => ({
        ...thing,
        name: item?.name,
        img: item?.img,
        uuid: item?.uuid,
        stack: thing.quantity > 1,
      })),
    }));
  return {
    fallen: fallen.filter(({ things }) => things.length > 0),
    receivers: survivorsOf(present).map(({ index, name }) => ({ index, name })),
  };
}

export function restView(present: readonly Present[]): Context {
  return { rows: survivorsOf(present).map((each) => ({ ...rowOf(each), hurt: needsRest(each.fighter) })) };
}
