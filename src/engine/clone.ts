// Odds and forecasts make thousands of copies. Every field is named, because an engine gives each spread or parsed
// object a layout of its own, and the rules then run at half the speed. The compiler notices a field left out.
import type { Body, Character, Ego, Fighter, Persona, Pool, Suit, Weapon } from "./fighter.ts";
import type { Wound } from "../rulesets/painful/body/wounds.ts";

function clonePool({ value, max }: Pool): Pool {
  return { value, max };
}

function cloneWeapon({ id, name, kind, damage, toHit, ammo, pv, hand, practised, rate, stowed }: Weapon): Weapon {
  return { id, name, kind, damage, toHit, ammo, pv, hand, practised, rate, stowed };
}

function cloneSuit({ id, ar, sdc, stowed }: Suit): Suit {
  return { id, ar, sdc: clonePool(sdc), stowed };
}

function cloneWound({ id, kind, location, damage, treated, melees, seconds }: Wound): Wound {
  return { id, kind, location, damage, treated, melees, seconds };
}

function cloneByAttribute({ iq, me, ma, ps, pp, pe, pb, spd }: Body["pain"]): Body["pain"] {
  return { iq, me, ma, ps, pp, pe, pb, spd };
}

function cloneByLocation({
  head,
  neck,
  chest,
  leftArm,
  rightArm,
  abdomen,
  leftHand,
  rightHand,
  groin,
  leftLeg,
  rightLeg,
  leftFoot,
  rightFoot,
}: Body["hpTaken"]): Body["hpTaken"] {
  return {
    head,
    neck,
    chest,
    leftArm,
    rightArm,
    abdomen,
    leftHand,
    rightHand,
    groin,
    leftLeg,
    rightLeg,
    leftFoot,
    rightFoot,
  };
}

function cloneBody({ wounds, pain, sdcTaken, hpTaken, eyesLost, iqLost, shockComa }: Body): Body {
  return {
    wounds: cloneEach(wounds, cloneWound),
    pain: cloneByAttribute(pain),
    sdcTaken: cloneByLocation(sdcTaken),
    hpTaken: cloneByLocation(hpTaken),
    eyesLost,
    iqLost,
    shockComa,
  };
}

function cloneEach<Entry>(list: readonly Entry[], clone?: (entry: Entry) => Entry): Entry[] {
  const copies: Entry[] = [];
  for (const entry of list) copies.push(clone ? clone(entry) : entry);
  return copies;
}

function cloneFlat<Entry extends object>(entry: Entry): Entry {
  return { ...entry };
}

function cloneEgo(ego: Ego): Ego {
  const { type, name, side, rested, armour, handDamage, disturbed, nutsoid, mojoFrozen, playingOn, neurosis } = ego;
  const { meat, smarts, cool, brawl, eye } = ego.attributes;
  return {
    type,
    name,
    side,
    weapons: cloneEach(ego.weapons, cloneWeapon),
    kit: cloneEach(ego.kit, cloneFlat),
    modifiers: cloneEach(ego.modifiers, cloneFlat),
    body: cloneBody(ego.body),
    imposed: cloneEach(ego.imposed),
    lifted: cloneEach(ego.lifted),
    rested,
    attributes: { meat, smarts, cool, brawl, eye },
    guts: clonePool(ego.guts),
    mojo: clonePool(ego.mojo),
    armour,
    handDamage,
    counts: { guts: ego.counts.guts, mojo: ego.counts.mojo },
    disturbed,
    nutsoid,
    mojoFrozen,
    playingOn,
    neurosis,
  };
}

function clonePersona(persona: Persona): Persona {
  const { type, name, side, rested, family, level, ar, dyingTicks, treated } = persona;
  const { awe, cha, con, dex, int, mstr, pstr } = persona.attributes;
  const { rating, restrictiveness, shield } = persona.armour;
  return {
    type,
    name,
    side,
    weapons: cloneEach(persona.weapons, cloneWeapon),
    kit: cloneEach(persona.kit, cloneFlat),
    modifiers: cloneEach(persona.modifiers, cloneFlat),
    body: cloneBody(persona.body),
    imposed: cloneEach(persona.imposed),
    lifted: cloneEach(persona.lifted),
    rested,
    attributes: { awe, cha, con, dex, int, mstr, pstr },
    family,
    class: persona.class,
    level,
    hps: clonePool(persona.hps),
    ar,
    armour: { rating, restrictiveness, shield },
    dyingTicks,
    treated,
  };
}

function cloneCharacter(character: Character): Character {
  const { type, name, side, rested, level, attacks } = character;
  const { initiative, strike, parry, dodge, roll, damage, pain, coma } = character.bonuses;
  return {
    type,
    name,
    side,
    weapons: cloneEach(character.weapons, cloneWeapon),
    kit: cloneEach(character.kit, cloneFlat),
    modifiers: cloneEach(character.modifiers, cloneFlat),
    body: cloneBody(character.body),
    imposed: cloneEach(character.imposed),
    lifted: cloneEach(character.lifted),
    rested,
    attributes: cloneByAttribute(character.attributes),
    level,
    hp: clonePool(character.hp),
    sdc: clonePool(character.sdc),
    attacks,
    bonuses: { initiative, strike, parry, dodge, roll, damage, pain, coma },
    suits: cloneEach(character.suits, cloneSuit),
  };
}

/** A copy that shares nothing with the original. */
export function cloneFighter<Kind extends Fighter>(fighter: Kind): Kind {
  if (fighter.type === "ego") return cloneEgo(fighter) as Kind;
  return (fighter.type === "persona" ? clonePersona(fighter) : cloneCharacter(fighter)) as Kind;
}
