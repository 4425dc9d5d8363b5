import { expect } from "vitest";
import { newBlow, newHazard } from "../../../src/engine/attack/blow.ts";
import { attack, hazard } from "../../../src/engine/attack/stages.ts";
import { passTime } from "../../../src/engine/clock.ts";
import { seededRoller } from "../../../src/engine/dice/seeded.ts";
import { DEFAULT_OPTIONS } from "../../../src/rulesets/index.ts";
import { readyWeapons } from "../../../src/engine/weapons.ts";

export const optionsWith = (changes = {}) => ({ ...DEFAULT_OPTIONS, ...changes });
export const sumOf = (working) => working.reduce((sum, [, amount]) => sum + amount, 0);

/** Every event's working must come to the number that it explains. */
export function checkWorking(event) {
  const fail = () => expect.fail(`The working does not add up in ${JSON.stringify(event)}`);
  if (event.conversion && sumOf(event.conversion.working) !== event.conversion.from) fail();
  if (!event.working) return;
  const sum = sumOf(event.working);
  if (event.type === "damage") {
    if (sum !== event.total) fail();
  } else if ("total" in event) {
    if (Math.min(event.face + sum, event.cap ?? Infinity) !== event.total) fail();
  } else if (sum !== event.needs) fail();
}

/** A host over any source of faces, which keeps what it is asked and told. */
function hostOver(
  faceFor,
  { options, defence, rollWithBlow = false, attacksLeft = Infinity, chosenAim = null, ...rest },
) {
  const host = {
    options: optionsWith(options),
    events: [],
    asked: [],
    offers: [],
    spent: 0,
    roll(purpose, sides, roller) {
      host.asked.push([purpose, sides, roller]);
      return faceFor(purpose, sides);
    },
    rollDice: (purpose, dice, roller) => dice.map(({ sides }) => host.roll(purpose, sides, roller)),
    log(event) {
      checkWorking(event);
      host.events.push(event);
    },
    chooseDefence(offer) {
      host.offers.push(offer);
      return { kind: defence ?? offer.usual, rollWithBlow };
    },
    chooseAim(offer) {
      host.offers.push(offer);
      return chosenAim;
    },
    attacksLeft: () => attacksLeft - host.spent,
    spendAttack: () => (host.spent += 1),
    event: (type) => host.events.find((event) => event.type === type),
    recoverFirst: rest.recoverFirst,
  };
  return host;
}

/** A host with a script of faces by purpose. A face that is missing or impossible fails the test. */
export function scripted(rolls = {}, settings = {}) {
  const left = Object.fromEntries(Object.entries(rolls).map(([purpose, faces]) => [purpose, [faces].flat()]));
  const host = hostOver((purpose, sides) => {
    const face = left[purpose]?.shift();
    if (!(face >= 1 && face <= sides)) throw new Error(`The script gives ${face} for a ${purpose} d${sides}.`);
    return face;
  }, settings);
  host.expectAllRolled = () => expect(Object.keys(left).filter((purpose) => left[purpose].length > 0)).toEqual([]);
  return host;
}

export function seeded(seed, settings = {}) {
  const die = seededRoller(seed);
  return hostOver((_, sides) => die(sides), settings);
}

/** Runs a rule that must roll exactly the scripted faces, both with a listener and without, and returns the host. */
export function play(fighters, rolls, settings, rule) {
  const copies = structuredClone(fighters);
  const deaf = Object.assign(scripted(rolls, settings), { log: undefined });
  const unheard = rule(deaf, ...copies);
  const host = scripted(rolls, settings);
  host.result = rule(host, ...fighters);
  host.expectAllRolled();
  expect([copies, unheard]).toEqual([fighters, host.result]);
  return host;
}

/** One attack with the first weapon. Returns the blow, with the host beside its fields. */
export function strike(attacker, target, rolls, settings = {}) {
  const host = play([attacker, target], rolls, settings, (host, from, to) => {
    const blow = newBlow("blow", readyWeapons(from, host.options)[0], settings.modifier, settings.aim);
    return attack(Object.assign(blow, settings.blow), from, to, host);
  });
  return { ...host.result, host, event: host.event };
}

export function endanger(target, amount, deepChance, rolls, settings = {}) {
  const host = play([target], rolls, settings, (host, to) => {
    const blow = newHazard("hazard", amount, deepChance);
    hazard(blow, to, host);
    return blow;
  });
  return { ...host.result, host, event: host.event };
}

export function wait(fighter, from, to, rolls = {}, settings = {}) {
  return play([fighter], rolls, settings, (host, who) => passTime(who, from, to, settings.pace ?? "combat", host));
}
