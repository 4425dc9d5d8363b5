import type { Fighter } from "../fighter.ts";
import { canAct, clearCondition, giveCondition, rowNamed } from "../given.ts";
import type { Host } from "../host.ts";
import type { SaveKind } from "../items.ts";
import { contest } from "../saves.ts";
import type { Manoeuvre } from "./situation.ts";

export const HELD = "held";
export const PRONE = "prone";

interface ManoeuvreRule {
  /** What the target sets against the attacker's strength. */
  readonly resistedBy: SaveKind;
  win(attacker: Fighter, target: Fighter, host: Host): void;
}

/** The first weapon to hand goes to the inventory. */
function disarm(_attacker: Fighter, target: Fighter, host: Host): void {
  const weapon = target.weapons.find(({ stowed }) => !stowed);
  if (!weapon) return;
  weapon.stowed = true;
  const item = target.kit.find(({ id }) => id === weapon.id);
  if (item) item.slot = "inventory";
  host.log?.({ type: "dropped", weapon: weapon.name });
}

export const MANOEUVRE_RULES: Record<Manoeuvre, ManoeuvreRule> = {
  grapple: {
    resistedBy: "strength",
    win: (attacker, target, host) => giveCondition(target, rowNamed(HELD, host), null, host, host.keyOf?.(attacker)),
  },
  trip: { resistedBy: "agility", win: (_, target, host) => giveCondition(target, rowNamed(PRONE, host), null, host) },
  disarm: { resistedBy: "strength", win: disarm },
};

/** The contest that follows a manoeuvre's hit. Says whether the attacker won it. */
export function pressManoeuvre(manoeuvre: Manoeuvre, attacker: Fighter, target: Fighter, host: Host): boolean {
  const { resistedBy, win } = MANOEUVRE_RULES[manoeuvre];
  const won = contest(attacker, "strength", target, resistedBy, host);
  if (won) win(attacker, target, host);
  return won;
}

/** A contest of strength that ends a hold. A fighter who cannot act fails with no roll. */
export function escape(fighter: Fighter, holder: Fighter, host: Host): boolean {
  if (!canAct(fighter, host.options)) {
    host.log?.({ type: "contest", rolls: null, won: false });
    return false;
  }
  const won = contest(fighter, "strength", holder, "strength", host);
  if (won) clearCondition(fighter, HELD, host);
  return won;
}
