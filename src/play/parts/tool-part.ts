import { PRONE } from "../../engine/attack/manoeuvres.ts";
import type { GmAction } from "../card.ts";
import { intervene, jostle, treat } from "../../engine/care.ts";
import { rollFormula } from "../../engine/dice/roll.ts";
import { tryEffect } from "../../engine/effects.ts";
import { repairArmour } from "../../engine/suits.ts";
import { applyThresholds, harm, heal, mendIfFull, poolMeant } from "../../engine/pools.ts";
import { rulesetOf } from "../../engine/registry.ts";
import type { Fighter } from "../../engine/fighter.ts";
import { clearCondition, giveCondition, rowNamed } from "../../engine/given.ts";
import type { Host } from "../../engine/host.ts";
import type { Effect } from "../../engine/items.ts";
import { setCondition } from "../../engine/overrides.ts";
import { addWound } from "../../rulesets/painful/body/injury.ts";
import { newWound } from "../../rulesets/painful/body/wounds.ts";
import { restOnce } from "../../engine/rest.ts";

/** An edited wound keeps its time left unless its kind or damage changes. */
function writeWound(fighter: Fighter, tool: Extract<GmAction, { name: "wound" }>, newId: string, host: Host): void {
  const { id, kind, location, damage, treated } = tool;
  const fresh = { ...newWound(id ?? newId, kind, location, damage), treated };
  const old = fighter.body.wounds.find((wound) => wound.id === id);
  host.log?.({ type: "wound", face: null, wound: kind, damage });
  if (old) Object.assign(old, old.kind === kind && old.damage === damage ? { location, treated } : fresh);
  else addWound(fighter, fresh, host);
}

function effectOf({ kind, intensity, harm, condition, seconds }: Extract<GmAction, { name: "save" }>): Effect {
  const time = seconds === null ? null : String(seconds);
  return {
    save: kind,
    intensity: String(intensity),
    contest: null,
    needsDamage: false,
    harm,
    condition,
    seconds: time,
  };
}

/** Does what a tool does to one fighter. A hazard goes through the stages of a blow instead, and a contest takes two. */
export function applyGmAction(tool: GmAction, fighter: Fighter, id: string, host: Host): void {
  switch (tool.name) {
    case "harm":
    case "heal": {
      const pool = poolMeant(fighter, tool.pool);
      const amount = Math.max(0, rollFormula("effect", String(tool.amount), fighter, host));
      return (tool.name === "harm" ? harm : heal)(fighter, pool, amount, tool.name, host);
    }
    case "save":
      return void tryEffect(effectOf(tool), { attacker: null, damage: 0 }, fighter, host);
    case "repair":
      return repairArmour(fighter, tool.amount, host);
    case "condition":
      return setCondition(fighter, tool.condition, tool.active, host);
    case "give":
      return giveCondition(fighter, rowNamed(tool.condition, host), tool.seconds, host);
    case "clear":
      return clearCondition(fighter, tool.condition, host);
    case "stand":
      return clearCondition(fighter, PRONE, host);
    case "wound":
      return writeWound(fighter, tool, id, host);
    case "removeWound":
      fighter.body.wounds = fighter.body.wounds.filter((wound) => wound.id !== tool.id);
      return;
    case "treat":
      return treat(fighter, host);
    case "rest":
      return restOnce(fighter, host);
    case "intervene":
      return intervene(fighter, host);
    case "jostle":
      return jostle(fighter);
    case "leaveAlone":
      return rulesetOf(fighter).tools.leaveAlone?.(fighter, host);
    case "settle":
      for (const pool of rulesetOf(fighter).pools) mendIfFull(fighter, pool, host);
      return applyThresholds(fighter, host);
    case "hazard":
    case "contest":
  }
}
