import type { Body, Fighter } from "./fighter.ts";

function cloneBody(body: Body): Body {
  return {
    wounds: body.wounds.map((wound) => ({ ...wound })),
    pain: { ...body.pain },
    sdcTaken: { ...body.sdcTaken },
    hpTaken: { ...body.hpTaken },
    eyesLost: body.eyesLost,
    iqLost: body.iqLost,
    shockComa: body.shockComa,
  };
}

/** A copy that shares nothing with the original. Odds and forecasts make thousands, too many for a trip through JSON. */
export function cloneFighter<Kind extends Fighter>(original: Kind): Kind {
  const fighter: Fighter = { ...original };
  fighter.weapons = fighter.weapons.map((weapon) => ({ ...weapon }));
  fighter.kit = fighter.kit.map((item) => ({ ...item }));
  fighter.modifiers = fighter.modifiers.map((modifier) => ({ ...modifier }));
  fighter.body = cloneBody(fighter.body);
  fighter.imposed = fighter.imposed.slice();
  fighter.lifted = fighter.lifted.slice();
  if (fighter.type === "ego") {
    fighter.attributes = { ...fighter.attributes };
    fighter.guts = { ...fighter.guts };
    fighter.mojo = { ...fighter.mojo };
    fighter.counts = { ...fighter.counts };
  } else if (fighter.type === "persona") {
    fighter.attributes = { ...fighter.attributes };
    fighter.hps = { ...fighter.hps };
    fighter.armour = { ...fighter.armour };
  } else {
    fighter.attributes = { ...fighter.attributes };
    fighter.hp = { ...fighter.hp };
    fighter.sdc = { ...fighter.sdc };
    fighter.bonuses = { ...fighter.bonuses };
    fighter.suits = fighter.suits.map((suit) => ({ ...suit, sdc: { ...suit.sdc } }));
  }
  return fighter as Kind;
}
