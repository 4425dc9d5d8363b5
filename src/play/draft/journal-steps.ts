import type { Card, Part, Rolled, GmAction } from "../card.ts";
import type { Faces, TableStep } from "../../files/journal.ts";
import { situationOf } from "../../engine/attack/situation.ts";
import { rulesetOf } from "../../engine/registry.ts";
import { lifePoolName } from "../../engine/pools.ts";
import type { BlastAction } from "../blast/card.ts";

export function facesOf(rolls: readonly Rolled[]): Faces {
  const faces: Faces = {};
  for (const [purpose, , face] of rolls) (faces[purpose] ??= []).push(face);
  return faces;
}

function attackStep(card: Card, weapon: string, { fighter, events, rolls, blow }: Part): TableStep[] {
  const [attacker, target] = [card.fighters[0], card.fighters[fighter]];
  if (!attacker || !target || !blow || blow.outcome === "refused") return [];
  const defence = events.find((event) => event.type === "defence")?.kind;
  const aimed = events.find((event) => event.type === "location" && event.location !== event.rolled);
  return [
    {
      attack: attacker.key,
      target: target.key,
      weapon,
      ...situationOf(blow),
      ...(defence === "parry" || defence === "dodge" ? { defence } : {}),
      ...(events.some((event) => event.type === "undefended") && { defence: "none" }),
      ...(events.some((event) => event.type === "rollWithBlow") && { rollWithBlow: true }),
      // The aim that was taken, which may have been chosen after the roll.
      aim: (aimed && blow.location) ?? undefined,
      rolls: facesOf(rolls),
    },
  ];
}

function escapeStep({ fighters: [held, holder] }: Card, { rolls }: Part): TableStep[] {
  return held && holder ? [{ escape: held.key, from: holder.key, rolls: facesOf(rolls) }] : [];
}

/** One step for the whole card. A replay rolls damage only if someone is caught. */
function blastStep({ fighters, parts }: Card, { weapon, thrown }: BlastAction, { rolls, made }: Part): TableStep[] {
  const caught = parts.flatMap(({ fighter, blow, choices, events, rolls: own }) => {
    if (!blow || choices.spared || events.some(({ type }) => type === "stopped")) return [];
    return { key: fighters[fighter]?.key ?? "", cover: blow.cover ?? 0, rolls: facesOf(own) };
  });
  const faces = facesOf(rolls.filter(([purpose]) => purpose !== "damage" || caught.length > 0));
  return made ? [{ blast: fighters[0]?.key ?? "", weapon: weapon.id, ...thrown, caught, rolls: faces }] : [];
}

function toolStep(card: Card, tool: GmAction, part: Part): TableStep[] {
  const fighter = card.fighters[part.fighter];
  if (!fighter) return [];
  const { key } = fighter;
  const rolls = facesOf(part.rolls);
  if (tool.name === "harm" || tool.name === "heal") {
    const [pool, { amount }] = [tool.pool === "life" ? lifePoolName(fighter) : tool.pool, tool];
    return [tool.name === "harm" ? { harm: key, pool, amount, rolls } : { heal: key, pool, amount }];
  }
  if (tool.name === "hazard") return [{ hazard: key, amount: tool.amount, deepChance: tool.deepChance, rolls }];
  if (tool.name === "give") return [{ give: key, condition: tool.condition, seconds: tool.seconds ?? undefined }];
  if (tool.name === "clear" || tool.name === "stand")
    return part.events.flatMap((event) => (event.type === "cleared" ? { clear: key, condition: event.name } : []));
  if (tool.name === "treat") return [{ treat: key }];
  if (tool.name === "intervene") return [{ intervene: key }];
  return tool.name === "rest" && rulesetOf(fighter).tools.sleep ? [{ rest: key }] : [];
}

/** A replay knows no holders, so it is told of each hold that ended. */
function releaseSteps({ parts, fighters }: Card): TableStep[] {
  return parts
    .flatMap(({ events }) => events.filter((event) => event.type === "released"))
    .map(({ fighter, name }) => ({ clear: fighters[fighter]?.key ?? "", condition: name }));
}

/** A finished card as steps of a fight file, where a fight file has steps for it. */
export function stepsOf(card: Card): TableStep[] | undefined {
  const { action } = card;
  const steps = card.parts
    .filter((part) => !part.events.some((event) => event.type === "stopped" || event.type === "noSuchPool"))
    .flatMap((part) => {
      if (action.kind === "attack") return attackStep(card, (part.weapon ?? action.weapon).id, part);
      if (action.kind === "blast") return part.blow ? [] : blastStep(card, action, part);
      if (action.kind === "escape") return escapeStep(card, part);
      return action.kind === "tool" ? toolStep(card, action.tool, part) : [];
    });
  const [first, ...others] = steps;
  return first && [{ ...first, ...(action.rows && { rows: action.rows }) }, ...others, ...releaseSteps(card)];
}
