import { expect, test } from "vitest";
import { newBlow } from "../../../src/engine/attack/blow.ts";
import { attack } from "../../../src/engine/attack/stages.ts";
import { character, ego, persona, weapon, wound } from "./fighters.js";
import { scripted } from "./hosts.js";

const lame = () => ego({ wounds: [wound("leg", "leftLeg", 2)] });
const nimble = () => character({ bonuses: { roll: 3 } });
const FACES = { strike: 15, defence: 1, damage: 4, location: 50, rollWithBlow: 1, deep: 100, wound: 1, pain: 20 };

/** An attack in which one purpose's die shows this face: the cuts that it came with, and what followed. */
function attackWith(target, purpose, face, { aim = null, faces, ...settings }) {
  const host = scripted({}, { rollWithBlow: true, options: { painful: true }, ...settings });
  const asked = {};
  host.roll = (name, sides, _, cuts) => {
    if (name !== purpose) return faces?.[name] ?? FACES[name];
    Object.assign(asked, { sides, cuts });
    return face;
  };
  const blow = attack(newBlow("blow", weapon("1d6"), 2, aim), character(), target, host);
  return { ...asked, result: JSON.stringify([blow.outcome, aim && blow.margin, blow.location, target]) };
}

test.each([
  ["a strike at a persona", persona, "strike", {}],
  ["rolling with the blow", nimble, "rollWithBlow", {}],
  ["a location", character, "location", { defence: "none" }],
  ["depth", character, "deep", {}],
])("the cuts of %s fall exactly where its result changes", (_, target, purpose, settings) => {
  const { sides, cuts } = attackWith(target(), purpose, 1, settings);
  expect([cuts].flat().filter((cut) => cut < sides)).toEqual(changesAt(target, purpose, sides, settings));
});

function changesAt(target, purpose, sides, settings) {
  const results = Array.from({ length: sides }, (_, at) => attackWith(target(), purpose, at + 1, settings).result);
  return results.flatMap((result, at) => (at > 0 && result !== results[at - 1] ? [at] : []));
}

test("the cuts of an aimed location include both ends of the aim's reach", () => {
  const settings = { defence: "none", aim: "leftArm", faces: { strike: 6 } };
  const changes = changesAt(character, "location", 100, settings);
  expect(changes).toEqual(expect.arrayContaining([26, 40]));
  expect(attackWith(character(), "location", 1, settings).cuts).toEqual(expect.arrayContaining(changes));
});

test("an ego's dodge has no cuts, so exact odds try every face", () => {
  const { sides, cuts } = attackWith(lame(), "defence", 1, { faces: { strike: 33 } });
  expect([sides, cuts]).toEqual([100, undefined]);
});

test.each([
  ["at the attacker's roll less its wounds", null, [23]],
  [
    "and under an aim at each point of margin",
    "head",
    [23, 27, 32, 37, 42, 47, 52, 57, 62, 67, 72, 77, 82, 87, 92, 97],
  ],
])("the result of an ego's dodge changes %s", (_, aim, faces) => {
  expect(changesAt(lame, "defence", 100, { faces: { strike: 33 }, aim })).toEqual(faces);
});

test("an aimed strike at a persona has no cuts, since its margin matters", () => {
  const { sides, cuts } = attackWith(persona(), "strike", 1, { aim: "head" });
  expect([sides, cuts]).toEqual([1000, undefined]);
});
