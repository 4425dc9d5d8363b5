import { expect, it } from "vitest";
import { plainAttack } from "../../../src/play/plain-attack.ts";
import { character, ego, persona, PISTOL, tableOf } from "../play/table.js";

const strikeOf = ({ events: [strike] }) => strike;

/** The same face and modifier, rolled at nobody and at another of the attacker's kind. */
async function bothWays(make, face, options) {
  const table = await tableOf([make("Vera", { weapons: [PISTOL] }), make("Thug")], { options, seed: 1 });
  const attacker = table.actor("Vera").fighter();
  const roll = async (purpose, dice) => dice.map((sides) => [purpose, sides, purpose === "strike" ? face : 7]);
  const plain = await plainAttack(attacker, { weapon: attacker.weapons[0], modifier: 2, options: table.options }, roll);
  const card = await table.attack("Vera", "Thug", { modifier: 2, rolls: { strike: face } });
  return [plain, table.card(card).parts[0]];
}

it("an ego's attack at nobody rolls under the same to-hit as one at an ego", async () => {
  const [plain, aimed] = await bothWays(ego, 40);
  expect(strikeOf(plain)).toEqual(strikeOf(aimed));
});

it.each([
  ["a character", character, 12, {}],
  ["a persona", persona, 500, {}],
  ["a persona on d20", persona, 12, { expDie: "d20" }],
  ["a persona on d6", persona, 4, { expDie: "d6" }],
  ["a persona whose roll is capped", persona, 1000, { maxRoll: true }],
])("the attack of %s at nobody has an aimed one's sum, and nothing to beat", async (_, make, face, options) => {
  const [plain, aimed] = await bothWays(make, face, options);
  expect(strikeOf(plain)).toEqual({ ...strikeOf(aimed), needs: 0, success: true });
});

it("an attack at nobody rolls its damage even if it misses", async () => {
  const [plain] = await bothWays(ego, 100);
  expect(plain.events).toMatchObject([{ success: false }, { type: "damage", total: 7 }]);
});
