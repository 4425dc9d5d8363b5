import { expect, test } from "vitest";
import * as rules from "../../../src/rules.ts";
import RELEASED from "../../fixtures/rules-version-1.json";

const copy = (name) => structuredClone(RELEASED[name]);

/** Only what a host had in version 1. */
function hostWith(faces) {
  return {
    options: copy("options"),
    roll: () => faces.shift(),
    rollDice: (_, dice) => dice.map(() => faces.shift()),
    chooseDefence: () => ({ kind: "none", rollWithBlow: false }),
    chooseAim: () => null,
    attacksLeft: () => Infinity,
    spendAttack() {},
  };
}

test.each([
  ["ego", rules.newEgo],
  ["persona", rules.newPersona],
  ["character", rules.newCharacter],
])("a new %s holds what it held in version 1", (type, make) => {
  expect(make("Ann")).toMatchObject(RELEASED[type]);
});

test("a new blow and the options hold what they held in version 1", () => {
  const blow = rules.newBlow("first", rules.newWeapon("Pistol", { kind: "powered", damage: "1d6+2", ammo: 6 }));
  expect({ blow, options: rules.DEFAULT_OPTIONS }).toMatchObject({ blow: RELEASED.blow, options: RELEASED.options });
});

test.each([
  ["ego", [20, 4], "guts", 34],
  ["persona", [900, 4], "hps", 24],
  ["character", [15, 4, 80, 1, 20], "hp", 14],
])("version 1's %s is shot with version 1's blow and host", (type, faces, pool, left) => {
  const [target, host] = [copy(type), hostWith(faces)];
  const { outcome, weapon } = rules.attack(copy("blow"), copy(type), target, host);
  rules.passTime(target, 0, 2, "combat", host);
  expect([outcome, weapon.ammo, target[pool].value, faces]).toEqual(["hit", 5, left, []]);
  expect([rules.conditionsOf(target, host.options), rules.isDown(target, host.options)]).toEqual([[], false]);
});
