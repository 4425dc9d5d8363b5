import type { Roller } from "./dice/seeded.ts";
import type { AttackHost, Host } from "./host.ts";
import type { Options } from "./options.ts";
import { defaultOptions } from "./registry.ts";

/** A host that takes every face from `roller` and every usual choice, and counts nobody's attacks. */
export function plainHost(roller: Roller, options: Partial<Options> = {}, log?: Host["log"]): AttackHost {
  return {
    options: { ...defaultOptions(), ...options },
    log,
    roll: (_purpose, sides) => roller(sides),
    rollDice: (_purpose, dice) => dice.map(({ sides }) => roller(sides)),
    chooseDefence: (offer) => ({ kind: offer.usual, rollWithBlow: false }),
    chooseAim: () => null,
    attacksLeft: () => Infinity,
    spendAttack: () => undefined,
  };
}
