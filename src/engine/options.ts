export const ORDERS = ["auto", "precedence", "sides", "initiative"] as const;
export const EXP_DICE = ["d1000", "d100", "d20", "d10", "d6"] as const;

export type OrderOption = (typeof ORDERS)[number];
export type ExpDie = (typeof EXP_DICE)[number];

/** The rulings that a table may change. Each is a world setting and a key in a fight file's `options`. */
export interface Options {
  order: OrderOption;
  dodgeTies: boolean;
  neuroses: boolean;
  expDie: ExpDie;
  expRoundDown: boolean;
  attributeBonuses: boolean;
  damageAdjusters: boolean;
  maxRoll: boolean;
  proficiencies: boolean;
  painful: boolean;
  locationSdc: boolean;
  disableLimbs: boolean;
  eyeChance: number;
  shockFromAll: boolean;
  comaBase: number;
}

export const DEFAULT_OPTIONS: Readonly<Options> = {
  order: "auto",
  dodgeTies: true,
  neuroses: false,
  expDie: "d1000",
  expRoundDown: false,
  attributeBonuses: false,
  damageAdjusters: false,
  maxRoll: false,
  proficiencies: false,
  painful: false,
  locationSdc: true,
  disableLimbs: false,
  eyeChance: 10,
  shockFromAll: true,
  comaBase: 50,
};
