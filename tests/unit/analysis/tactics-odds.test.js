import { expect, test } from "vitest";
import { copyFighter } from "../../../src/analysis/copy-fighter.ts";
import { OddsLimitError, PATIENT_LIMITS } from "../../../src/analysis/odds-limits.ts";
import { attackOdds } from "../../../src/analysis/odds.ts";
import { blowIn } from "../../../src/engine/attack/blow.ts";
import { situationOf } from "../../../src/engine/attack/situation.ts";
import { attack } from "../../../src/engine/attack/stages.ts";
import { wholeRow } from "../../../src/engine/condition-rows.ts";
import { isDead, isDown } from "../../../src/engine/conditions.ts";
import { plainHost } from "../../../src/engine/plain-host.ts";
import { readFighter } from "../../../src/files/read-fighter.ts";
import { DEFAULT_OPTIONS } from "../../../src/rulesets/index.ts";

const conditionRow = (name) =>
  name === "numb" ? wholeRow(name, { modifiers: [{ key: "spd", amount: -9 }] }) : undefined;

function question(weapon, target, situation) {
  const attacker = readFighter({
    name: "A",
    type: "character",
    weapons: [{ name: "Tool", kind: "powered", pv: 0, ...weapon }],
  });
  const rest = { options: DEFAULT_OPTIONS, conditionRow, defence: { kind: "none", rollWithBlow: false } };
  return {
    attacker,
    weapon: attacker.weapons[0],
    target: readFighter({ name: "B", ...target }),
    ...rest,
    ...situation,
  };
}

/** Plays the whole attack on every face of every die, but those that `fixed` names because they change nothing. */
function everyFace(asked, fixed) {
  const odds = { hit: 0, meanDamage: 0, down: 0, dead: 0 };
  const trail = [];
  const usual = { ...plainHost(() => 1), conditionRow, chooseDefence: () => asked.defence };
  do {
    let [depth, chance] = [0, 1];
    const roll = (purpose, sides) => {
      if (purpose in fixed) return fixed[purpose];
      chance /= sides;
      return (trail[depth++] ??= { face: 1, sides }).face;
    };
    const rollDice = (purpose, dice) => dice.map(({ sides }) => roll(purpose, sides));
    const host = Object.assign(usual, { roll, rollDice });
    const target = copyFighter(asked.target);
    const blow = attack(blowIn(situationOf(asked), "x", { ...asked.weapon }), asked.attacker, target, host);
    const counts = {
      hit: blow.outcome === "hit",
      meanDamage: blow.outcome === "hit" && blow.damage,
      down: isDown(target, host.options),
      dead: isDead(target),
    };
    for (const key in odds) odds[key] += chance * counts[key];
    while (trail.length > 0 && (trail.at(-1).face += 1) > trail.at(-1).sides) trail.pop();
  } while (trail.length > 0);
  return odds;
}

const SURE = { modifier: 2000 };
const ALIEN = { type: "persona", family: "alien", hps: 6 };
const BURST = { name: "Burst", rounds: "1d4-1", times: 2 };

test.each([
  [
    "a burst, each round held at 0",
    { damage: "1d4-2", modes: [BURST] },
    ALIEN,
    { ...SURE, mode: "Burst" },
    { strike: 1 },
  ],
  [
    "a stun that fails the next save, with a time that may be 0",
    {
      damage: "1d2-1",
      effects: [
        { save: "mind", intensity: "1d2+20", condition: "stunned", seconds: "1d2-1" },
        { save: "agility", needsDamage: true, harm: "1d3+3" },
      ],
    },
    ALIEN,
    SURE,
    { strike: 1 },
  ],
  [
    "a contest and then harm",
    { damage: "2", effects: [{ contest: "agility", harm: "1d6" }] },
    ALIEN,
    SURE,
    { strike: 1 },
  ],
  [
    "a critical, and armour",
    { damage: "1d3+5", critical: 14 },
    { type: "character", sdc: 0, hp: 13, armour: { ar: 15, sdc: 9 } },
    {},
    { location: 95, wound: 1, pain: 20 },
  ],
  [
    "pain, and a condition that turns it into shock",
    { damage: "8", effects: [{ save: "body", condition: "numb" }] },
    { type: "character", sdc: 400 },
    { cover: 50 },
    { location: 20 },
  ],
  [
    "pain that lowers a save, before a poison",
    { damage: "16", effects: [{ save: "body", harm: "820" }] },
    { type: "character", pe: 19, sdc: 800, iq: 4 },
    { modifier: 20 },
    { location: 95 },
  ],
])("the odds of %s equal a search of every face", (_, weapon, target, situation, fixed) => {
  const asked = question(weapon, target, situation);
  const [exact, searched] = [attackOdds(asked), everyFace(asked, fixed)];
  const keys = weapon.critical ? ["hit", "meanDamage", "dead"] : Object.keys(searched);
  expect(searched.down).toBeGreaterThan(0);
  for (const key of keys) expect(exact[key], key).toBeCloseTo(searched[key], 10);
});

test("a burst with two poisons on a character is within the limits", () => {
  const effects = [
    { save: "body", intensity: "2d6+15", harm: "3d6", condition: "stunned", seconds: "1d6" },
    { save: "mind", needsDamage: true, harm: "2d6" },
  ];
  const modes = [{ name: "Auto", rounds: "1d4-1" }];
  const odds = (more) =>
    attackOdds(
      question(
        { damage: "2d8", pv: 4, modes, ...more },
        { type: "character", pe: 18 },
        { mode: "Auto", limits: PATIENT_LIMITS },
      ),
    );
  const [plain, poisoned] = [odds({}), odds({ effects })];
  expect(poisoned).toMatchObject({ hit: 0.8, meanDamage: plain.meanDamage });
  expect(poisoned.down).toBeGreaterThan(plain.down);
  expect(poisoned.dead).toBeGreaterThan(plain.dead);
  // Effects that harm for 0 take the same way through the search, and must change nothing.
  const harmless = odds({ effects: effects.map((effect) => ({ ...effect, harm: "0" })) });
  for (const key in plain) expect(harmless[key], key).toBeCloseTo(plain[key], 10);
});

test("a manoeuvre's hit is before its contest, and does no damage", () => {
  const asked = question({ kind: "melee", damage: "9", ammo: 0 }, { type: "ego" }, { manoeuvre: "trip" });
  expect(attackOdds(asked)).toEqual({ hit: 0.5, meanDamage: 0, down: 0, dead: 0 });
});

test("a mode that needs more shots than are left has no chance", () => {
  expect(
    attackOdds(question({ ammo: 2, modes: [{ name: "Auto", ammo: 3 }] }, ALIEN, { ...SURE, mode: "Auto" })).hit,
  ).toBe(0);
});

test("a burst with too many totals says so", () => {
  const asked = question({ damage: "1d1000", modes: [{ name: "Hose", rounds: "100" }] }, ALIEN, { mode: "Hose" });
  expect(() => attackOdds(asked)).toThrow(OddsLimitError);
});
