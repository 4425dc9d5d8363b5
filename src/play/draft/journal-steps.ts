import type { Ability } from "../../engine/ability.ts";
import type { Card, GmAction, Part, Ref, Rolled } from "../card.ts";
import type { Faces, TableStep } from "../../files/journal.ts";
import { situationOf } from "../../engine/attack/situation.ts";
import { parseDamage } from "../../engine/dice/notation.ts";
import { rulesetOf } from "../../engine/registry.ts";
import { lifePoolName, poolMeant } from "../../engine/pools.ts";
import type { BlastAction } from "../blast/card.ts";
import { keyAt } from "../cards.ts";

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
function blastStep(card: Card, { weapon, thrown }: BlastAction, { rolls, made }: Part): TableStep[] {
  const caught = card.parts.flatMap(({ fighter, blow, choices, events, rolls: own }) => {
    if (!blow || choices.spared || events.some(({ type }) => type === "stopped")) return [];
    return { key: keyAt(card, fighter), cover: blow.cover ?? 0, rolls: facesOf(own) };
  });
  const faces = facesOf(rolls.filter(([purpose]) => purpose !== "damage" || caught.length > 0));
  return made ? [{ blast: keyAt(card, 0), weapon: weapon.id, ...thrown, caught, rolls: faces }] : [];
}

/** What a tool's number or formula came to. */
function amountOf(amount: number | string, { events }: Part): number {
  const rolled = events.find((event) => event.type === "rolled");
  return Math.max(0, rolled?.total ?? parseDamage(String(amount)).bonus);
}

/** The save, and then what failing it brought. `rolls` are the faces that its harm called for. */
function saveSteps(fighter: Ref, tool: Extract<GmAction, { name: "save" }>, part: Part, rolls: Faces): TableStep[] {
  const [{ key }, { kind, intensity, harm, condition, seconds }, { events }] = [fighter, tool, part];
  const own = facesOf(part.rolls.filter(([purpose]) => purpose === "save"));
  const steps: TableStep[] = [{ save: key, kind, intensity, rolls: own }];
  if (harm !== null && events.some((event) => event.type === "effect" && event.held)) {
    const { outerPool } = rulesetOf(fighter).body;
    const outer = events.filter((event) => event.type === "pool").find(({ pool }) => pool === outerPool);
    const [total, absorbed] = [amountOf(harm, part), outer ? outer.from - outer.to : 0];
    if (outerPool && absorbed > 0) steps.push({ harm: key, pool: outerPool, amount: absorbed, rolls: {} });
    if (absorbed < total || total === 0)
      steps.push({ harm: key, pool: lifePoolName(fighter), amount: total - absorbed, rolls });
  }
  if (events.some(({ type }) => type === "given")) steps.push({ give: key, condition, seconds: seconds ?? undefined });
  return steps;
}

/** A fight file has no step for using an item, but it has for the treatment and the healing of first aid. */
function careSteps({ fighters }: Card, ability: Ability, { fighter: index, events, value }: Part): TableStep[] {
  const fighter = fighters[index];
  if (!fighter || ability.effect === "harm" || !events.some(({ type }) => type === "treated")) return [];
  const pool = poolMeant(fighter, ability.pool);
  return [
    ...(ability.effect === "heal" ? [{ heal: fighter.key, pool, amount: value ?? 0 }] : []),
    { treat: fighter.key, wounds: ability.wounds ?? undefined },
  ];
}

function toolStep(card: Card, tool: GmAction, part: Part): TableStep[] {
  const fighter = card.fighters[part.fighter];
  if (!fighter) return [];
  const { key } = fighter;
  const rolls = facesOf(part.rolls.filter(([purpose]) => purpose !== "effect" && purpose !== "save"));
  if (tool.name === "save") return saveSteps(fighter, tool, part, rolls);
  if (tool.name === "harm" || tool.name === "heal") {
    const [pool, amount] = [poolMeant(fighter, tool.pool), amountOf(tool.amount, part)];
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
function releaseSteps(card: Card): TableStep[] {
  return card.parts
    .flatMap(({ events }) => events.filter((event) => event.type === "released"))
    .map(({ fighter, name }) => ({ clear: keyAt(card, fighter), condition: name }));
}

/** A finished card as steps of a fight file, where a fight file has steps for it. */
export function stepsOf(card: Card): TableStep[] | undefined {
  const { action } = card;
  const steps = card.parts
    .filter((part) => !part.events.some((event) => event.type === "stopped" || event.type === "noSuchPool"))
    .flatMap((part) => {
      if (action.kind === "attack") return attackStep(card, (part.weapon ?? action.weapon).id, part);
      if (action.kind === "blast") return part.blow ? [] : blastStep(card, action, part);
      if (action.kind === "ability") return careSteps(card, action.ability, part);
      if (action.kind === "escape") return escapeStep(card, part);
      return action.kind === "tool" ? toolStep(card, action.tool, part) : [];
    });
  const [first, ...others] = steps;
  return first && [{ ...first, ...(action.rows && { rows: action.rows }) }, ...others, ...releaseSteps(card)];
}
