// Figures from EXP by Hugh MacLeod, CC BY-SA 4.0.

export const EXP_DICE = ["d1000", "d100", "d20", "d10", "d6"] as const;

export type ExpDie = (typeof EXP_DICE)[number];

export const FAMILIES = ["anthro", "alien", "robot"] as const;

/** The armour rating of an anthro who wears none. */
export const BARE_RATING = 500;

/** What a throw at a spot must reach, as if the spot had this armour rating. */
export const SPOT_RATING = 600;

/** The highest experience still within levels 1 to 10, then what each further level takes. */
const SCHOLAR = { tops: [1250, 2500, 5000, 10000, 20000, 42500, 70000, 110000, 220000, 450000], further: 230000 };
const KNITE = { tops: [3000, 6000, 12000, 24000, 48000, 100000, 200000, 400000, 600000, 850000], further: 250000 };
const SPIE = { tops: [2750, 5500, 12000, 24000, 45000, 95000, 175000, 350000, 700000, 1000000], further: 300000 };
export const SOLDIER = {
  tops: [2000, 4000, 8000, 18000, 35000, 70000, 125000, 250000, 500000, 800000],
  further: 300000,
};

/** Each class's bonus a level, and the percentage of its bonus that it keeps with an unpractised weapon. */
export const CLASS_TABLE = {
  biologist: { bonus: 15, unpractised: { melee: 0, thrown: 0, powered: 15 }, experience: SCHOLAR },
  knite: { bonus: 40, unpractised: { melee: 25, thrown: 20, powered: 30 }, experience: KNITE },
  mechanic: { bonus: 25, unpractised: { melee: 15, thrown: 10, powered: 15 }, experience: SCHOLAR },
  mercenary: { bonus: 50, unpractised: { melee: 100, thrown: 100, powered: 100 }, experience: SOLDIER },
  nomad: { bonus: 30, unpractised: { melee: 15, thrown: 35, powered: 0 }, experience: SCHOLAR },
  nothing: { bonus: 1, unpractised: { melee: 5, thrown: 0, powered: 10 }, experience: KNITE },
  spie: { bonus: 35, unpractised: { melee: 25, thrown: 20, powered: 25 }, experience: SPIE },
  veterinarian: { bonus: 5, unpractised: { melee: 0, thrown: 0, powered: 10 }, experience: SCHOLAR },
} as const;

export type PersonaClass = keyof typeof CLASS_TABLE;

export const CLASSES = Object.keys(CLASS_TABLE) as readonly PersonaClass[];

/** The tactical add-ons by kind of weapon: attribute weights, the divisor of PSTR for damage, and the cap. */
export const TACTICAL_TABLE = {
  melee: { awe: 1.5, dex: 2, int: 1.5, pstr: 5, adjuster: 2, maxRoll: 625 },
  thrown: { awe: 1, dex: 4, int: 1, pstr: 2, adjuster: 4, maxRoll: 650 },
  powered: { awe: 1, dex: 9, int: 1, pstr: 1, adjuster: Infinity, maxRoll: 675 },
} as const;

export const DIE_SIDES = { d1000: 1000, d100: 100, d20: 20, d10: 10, d6: 6 } as const satisfies Record<ExpDie, number>;

/** An alien's die of HPS for each point of CON. */
export const SIZE_DICE = { tiny: 4, small: 6, medium: 8, large: 12, gigantic: 20 } as const;

export type AlienSize = keyof typeof SIZE_DICE;

export const ALIEN_SIZES = Object.keys(SIZE_DICE) as readonly AlienSize[];
