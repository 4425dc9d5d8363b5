import type { Card, Part } from "../card.ts";
import { attempt, dodgesAbility, rollAmount, takeEffect, type Ability } from "../../engine/ability.ts";
import { isDead, isDown } from "../../engine/conditions.ts";
import { defaultsOf } from "../../engine/fields.ts";
import type { Fighter } from "../../engine/fighter.ts";
import { ABILITY_FIELDS } from "../../rulesets/items.ts";
import { keyAt } from "../cards.ts";
import type { Recording } from "../draft/recording.ts";
import { asIfUp } from "./as-if-up.ts";
import { hasVerdict, stop } from "./blow-part.ts";
import type { PartHost } from "./part-host.ts";

/** The stages of each target's part, and the event that each of the first two leaves. */
const STAGES = ["dodge", "amount", "effect"] as const;
const EVENTS = ["defence", "damage"];

/** Goes back to a stage that a target's part has reached, keeping its dice and what came before. The attempt has but one. */
export function restartAbilityPart(card: Card, part: Part, stage: (typeof STAGES)[number]): void {
  const dodged = part.events.some((event) => event.type === "defence" && event.success);
  if (dodged && stage !== "dodge") return;
  if (part === card.parts[0] && part.done) part.made = !part.events.some(({ type }) => type === "refused");
  part.stage = Math.min(part.stage, STAGES.indexOf(stage));
  part.events = part.events.filter(({ type }) => EVENTS.slice(0, part.stage).includes(type));
  if (part.stage === 0) delete part.spent;
  part.done = false;
}

/** The turns that a multi-round action still needs. Outside a fight, or once its user is down, it waits no longer. */
function turnsLeft({ draft, id }: Recording, card: Card, ability: Ability, user: Fighter, host: PartHost): number {
  const encounter = draft.encounter(card.encounter);
  const combatant = encounter?.combatantFor(keyAt(card, 0));
  if (!encounter || !combatant || !card.moment || isDown(user, host.options)) return 0;
  return (
    ability.turns - encounter.spends(combatant).filter(({ record, kind }) => record === id && kind === "action").length
  );
}

/** Whether every target of a multi-round action has died, so that no more turns and no dose are spent on it. */
function nobodyLeft({ parts }: Card, host: PartHost): boolean {
  const targets = parts.slice(1).flatMap((part) => host.fighter(part.fighter) ?? []);
  return targets.length > 0 && targets.every(isDead);
}

async function runAttempt(
  recording: Recording,
  card: Card,
  part: Part,
  host: PartHost,
  ability: Ability,
  modifier: number,
): Promise<boolean> {
  const user = host.fighter(0);
  if (!user) return stop(part, "gone");
  if (!part.made && nobodyLeft(card, host)) {
    part.events.push({ type: "refused", reason: "targetDead" });
    part.value = null;
    return true;
  }
  const left = part.choices.ready || ability.turns === 1 ? 0 : turnsLeft(recording, card, ability, user, host);
  if (left > 0) {
    part.question = { kind: "ready", fighter: 0, turnsLeft: left };
    return false;
  }
  if (ability.turns > 1) part.choices.ready = true;
  return host.run([user], () =>
    asIfUp(part.made ? user : null, () => (part.value = attempt(user, ability, modifier, host))),
  );
}

/** The first part is the attempt. Each of the others then dodges, has its amount rolled, and takes the effect. */
export async function runAbilityPart(recording: Recording, card: Card, part: Part, host: PartHost): Promise<boolean> {
  const [first] = card.parts;
  if (card.action.kind !== "ability" || !first) return true;
  const { modifier } = card.action;
  // A card from an earlier release lacks the newer fields.
  const ability = { ...defaultsOf(ABILITY_FIELDS), ...card.action.ability };
  if (part === first) return runAttempt(recording, card, part, host, ability, modifier);
  const face = first.value;
  if (!first.done) return false;
  if (face === null || face === undefined) {
    part.events = [];
    part.stage = 0;
    return true;
  }

  const [user, target] = [host.fighter(0), host.fighter(part.fighter)];
  if (!user || !target) return stop(part, "gone");
  if (part.stage === 0) {
    let dodged = false;
    const dodge = (): boolean => (dodged = target !== user && dodgesAbility(target, ability, face, host));
    if (!(await host.run([], () => asIfUp(part.choices.defence ? target : null, dodge)))) return false;
    if (dodged) return true;
    part.stage = 1;
  }
  if (part.stage === 1) {
    if (!(await host.run([], () => (part.value = rollAmount(user, target, ability, part.factor, host))))) return false;
    part.stage = 2;
  }
  if (ability.effect === "harm" && !hasVerdict(host.world, part)) return false;
  if (part.choices.confirmed === false) return stop(part, "cancelled");
  const id = `${recording.id}${card.parts.indexOf(part)}`;
  return host.run([target], () => takeEffect(id, target, ability, part.value ?? 0, host, user));
}
