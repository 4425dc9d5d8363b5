import fc from "fast-check";
import { CLASSES, FAMILIES, EXP_DICE } from "../../../src/rulesets/exp/tables.ts";
import { WEAPON_KINDS, HANDS } from "../../../src/engine/items.ts";
import { SIDES } from "../../../src/engine/fighter-fields.ts";
import { EGO_ATTRIBUTES } from "../../../src/rulesets/pulp/ego.ts";
import { PERSONA_ATTRIBUTES } from "../../../src/rulesets/exp/persona.ts";
import { BODY_ATTRIBUTES } from "../../../src/rulesets/painful/body/fields.ts";
import { BONUSES } from "../../../src/rulesets/painful/character.ts";
import { DEFAULT_OPTIONS, ORDERS } from "../../../src/rulesets/index.ts";
import { LOCATIONS } from "../../../src/rulesets/painful/body/locations.ts";
import { character, ego, modifier, persona, suit, weapon } from "./fighters.js";

export const between = (min, max) => fc.integer({ min, max });
export const oneOf = (list) => fc.constantFrom(...list);
const each = (keys, arbitrary) => Object.fromEntries(keys.map((key) => [key, arbitrary]));
const pool = fc
  .tuple(between(1, 45), between(0, 100))
  .map(([max, share]) => [Math.ceil((max * share) / 100) || max, max]);

const SWITCHES = Object.keys(DEFAULT_OPTIONS).filter((key) => typeof DEFAULT_OPTIONS[key] === "boolean");

export const anyOptions = fc.record({
  ...each(SWITCHES, fc.boolean()),
  order: oneOf(ORDERS),
  expDie: oneOf(EXP_DICE),
  eyeChance: between(0, 40),
  comaBase: between(0, 100),
});

export const anyAim = fc.option(oneOf(LOCATIONS), { freq: 2 });

const anyWeapon = fc
  .record({
    damage: oneOf(["0", "+4", "1d4", "d10-3", "2d6+2", "1d6-1d4", "1d4x10", "3-18"]),
    kind: oneOf(WEAPON_KINDS),
    toHit: between(-3, 8),
    ammo: fc.option(between(0, 6), { freq: 2 }),
    pv: between(0, 20),
    hand: oneOf(HANDS),
    practised: fc.boolean(),
    rate: between(1, 3),
  })
  .map(({ damage, ...details }) => weapon(damage, details));

const common = (keys) => ({
  side: oneOf(SIDES),
  weapons: fc.array(anyWeapon, { maxLength: 2 }).map((list) => list.map((item, at) => ({ ...item, id: `w${at}` }))),
  modifiers: fc
    .array(fc.tuple(oneOf(keys), between(-5, 5), fc.option(between(1, 60))), { maxLength: 1 })
    .map((list) => list.map((parts) => modifier(...parts))),
});

export const ANY = {
  ego: fc
    .record({
      ...common(EGO_ATTRIBUTES),
      ...each(EGO_ATTRIBUTES, between(5, 95)),
      guts: pool,
      mojo: pool,
      armour: between(0, 3),
    })
    .map(ego),
  persona: fc
    .record({
      ...common(PERSONA_ATTRIBUTES),
      ...each(PERSONA_ATTRIBUTES, between(1, 22)),
      hps: pool,
      family: oneOf(FAMILIES),
      class: fc.option(oneOf(CLASSES)),
      level: between(1, 8),
      ar: fc.option(between(300, 900)),
    })
    .map(persona),
  character: fc
    .record({
      ...common(BODY_ATTRIBUTES),
      ...each(BODY_ATTRIBUTES, between(3, 24)),
      hp: pool,
      sdc: pool,
      level: between(1, 4),
      attacks: between(1, 6),
      bonuses: fc.record(each(BONUSES, between(-2, 5))),
      suits: fc
        .array(fc.tuple(between(5, 15), between(0, 20)), { maxLength: 1 })
        .map((list) => list.map((s) => suit(...s))),
    })
    .map(character),
};

export const anyFighter = fc.oneof(ANY.ego, ANY.persona, ANY.character);
