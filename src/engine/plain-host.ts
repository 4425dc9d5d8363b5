import type { Roller } from "./dice/seeded.ts";
import type { AttackHost, Host } from "./host.ts";
import type { Options } from "./options.ts";
import { defaultOptions } from "./registry.ts";

/** The usual defence and no aim, with nobody's attacks counted. */
export const USUAL_CHOICES: Omit<AttackHost, keyof Host> = {
  chooseDefence: (offer) => ({ kind: offer.usual, rollWithBlow: false }),
  chooseAim: () => null,
  attacksLeft: () => Infinity,
  spendAttack: () => undefined,
};

/** A host that takes every face from `roller`, and makes every usual choice. */
export function plainHost(roller: Roller, options: Partial<Options> = {}, log?: Host["log"]): AttackHost {
  return {
    options: { ...defaultOptions(), ...options },
    log,
    roll: (_purpose, sides) => roller(sides),
    rollDice: (_purpose, dice) => dice.map(({ sides }) => roller(sides)),
    ...USUAL_CHOICES,
  };
}
