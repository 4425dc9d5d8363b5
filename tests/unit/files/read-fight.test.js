import { describe, expect, test } from "vitest";
import fc from "fast-check";
import { FormatError } from "../../../src/files/format-error.ts";
import { parseJson } from "../../../src/files/json.ts";
import { LIMITS } from "../../../src/files/limits.ts";
import { readFight } from "../../../src/files/read-fight.ts";
import { replay } from "../../../src/files/replay.ts";

const A = { name: "A", type: "ego", weapons: [{ name: "Knife", damage: "1d4" }] };
const B = { name: "B", type: "character" };
const file = (more) => JSON.stringify({ format: "fracas-fight/1", fighters: [A, B], ...more }, null, 2);
const withFighter = (more) => file({ fighters: [{ ...A, ...more }] });
const withStep = (step) => file({ steps: [step] });
const attack = (more) => withStep({ attack: "A", target: "B", ...more });

describe("a bad file is refused with where, what and what would be right", () => {
  test.each([
    ["", "the file is empty"],
    ['{\n  "a": 1\n  "b": 2\n}', 'line 3, column 3: not valid JSON; expected a comma, but found "\\""'],
    ['{"a": [1,\n,]}', 'line 2, column 1: not valid JSON; expected a value, but found ","'],
    [
      "{ format: 1 }",
      'line 1, column 3: not valid JSON; expected a number, or a word in double quotes, but found "format"',
    ],
    ["# note\n{}", "start a comment with //"],
    ['{"format": "fracas-fight/1", "fighters": [], "__proto__": {}}', 'unknown key "__proto__"'],
    [file({ lineup: { end: ["C"] } }), 'lineup: unknown fighter "C"'],
    ['{"a": "b', "line 1, column 9: not valid JSON; expected a closing quote, but found the end of the file"],
    ['{"a": 1, "a": 2}', 'line 1, column 10: the key "a" is given twice'],
    ["[]", "a fight file is one object"],
    ['{"fighters": []}', 'format: missing; give "fracas-fight/1"'],
    [file({ format: "fracas-fight/2", novelty: 1 }), 'format: must be "fracas-fight/1", not "fracas-fight/2"'],
    [file({ stpes: [] }), 'unknown key "stpes"; the nearest is "steps"'],
    [file({ seed: 1.5 }), "seed: must be a whole number"],
    [file({ options: { dodgeTie: true } }), 'options: unknown key "dodgeTie"; the nearest is "dodgeTies"'],
    [
      file({ options: { expDie: "d12" } }),
      'options.expDie: must be one of "d1000", "d100", "d20", "d10", "d6", not "d12"',
    ],
    [file({ fighters: [A, A] }), 'fighters[1].name: two fighters are named "A"'],
    [file({ fighters: [{ name: "A", tpye: "ego" }] }), 'fighters[0]: unknown key "tpye"; the nearest is "type"'],
    [file({ fighters: [{ name: "A" }] }), 'fighters[0].type: missing; give one of "ego"'],
    [
      file({ fighters: [{ ...B, sdc: { value: -1, max: 5 } }] }),
      "fighters[0].sdc.value: must be a whole number from 0",
    ],
    [withFighter({ armor: 1 }), 'fighters[0]: unknown key "armor"; the nearest is "armour"'],
    [withFighter({ hps: 1 }), '(hps is for the type "persona")'],
    [withFighter({ constructor: 1 }), 'unknown key "constructor"'],
    [withFighter({ brawl: "6 5" }), 'fighters[0].brawl: must be a whole number from 0 to 1000000, not "6 5"'],
    [withFighter({ guts: -3 }), 'fighters[0].guts: must be a number from 0 for a full pool, or like { "value"'],
    [withFighter({ guts: { value: 50, max: 40 } }), "fighters[0].guts: the value 50 is above the maximum of 40"],
    [withFighter({ weapons: [{ name: "X", damage: "2d" }] }), 'weapons[0].damage: "2d" is not a damage formula'],
    [withFighter({ weapons: [{ name: "X" }, { name: "X" }] }), 'weapons[1].name: two weapons are named "X"'],
    [withStep({ target: "B", atack: "A" }), 'steps[0]: unknown key "atack" (the nearest is "attack")'],
    [withStep({ treat: "A", rest: "A" }), 'steps[0]: has both "treat" and "rest"'],
    [withStep({ harm: "A", pool: "hp", amount: 1 }), 'steps[0].pool: must be one of "guts", "mojo", not "hp"'],
    [withStep({ heal: "A", pool: "guts" }), "steps[0].amount: missing"],
    [withStep({ wait: 2, rolls: { C: {} } }), 'steps[0].rolls: unknown fighter "C"'],
    [withStep({ join: B }), 'steps[0].join.name: two fighters are named "B"'],
    [withStep({ set: { fighters: { A: { name: "C" } } } }), "steps[0].set.fighters.A.name: a fighter keeps its name"],
    [attack({ target: "b" }), 'steps[0].target: unknown fighter "b"; the nearest is "B"'],
    [attack({ target: "toString" }), 'unknown fighter "toString"'],
    [attack({ target: "x\n\u009b\u2028" }), 'unknown fighter "x\\n\\u009b\\u2028"'],
    [attack({ weapon: "Knive" }), 'steps[0].weapon: unknown weapon "Knive"; the nearest is "Knife"'],
    [attack({ rolls: { defense: 1 } }), 'steps[0].rolls: unknown key "defense"; the nearest is "defence"'],
    [
      attack({ rolls: { strike: 21 } }),
      "steps[0].rolls.strike: a d20 has no face 21; give a whole number from 1 to 20",
    ],
    [attack({}), 'steps[0].rolls.strike: missing the face, of a d20; add it, or give the file a "seed"'],
    [attack({ rolls: { strike: 9, defence: 1, damage: 5 } }), "steps[0].rolls.damage: missing face number 2, of a d4"],
    [file({ options: { order: "initiative" }, rolls: { initiative: { A: 3 } } }), "rolls.initiative.B: missing"],
  ])("case %#", (text, message) => {
    expect(() => replay(readFight(text))).toThrow(message);
  });
});

test.each([
  ["size", () => " ".repeat(LIMITS.fightBytes + 1), "the file is over the limit of 16 MB"],
  ["depth", () => "[".repeat(100_000), "nested past the limit of 64"],
  ["fighters", () => file({ fighters: Array(LIMITS.fighters + 1).fill(0) }), "has 1001 entries; the limit is 1000"],
  ["steps", () => file({ steps: Array(LIMITS.steps + 1).fill(0) }), "has 50001 entries; the limit is 50000"],
  ["a wait", () => withStep({ wait: LIMITS.wait + 1 }), "steps[0].wait: must be a whole number from 0 to 315360000"],
  ["numbers", () => withFighter({ meat: 1e21 }), "from 0 to 1000000, not 1e+21"],
])("the limit on %s is named", (_, text, message) => {
  expect(() => readFight(text())).toThrow(message);
});

describe("a file typed by hand reads like the clean one", () => {
  const steps = [{ attack: "A", target: "B", aim: "leftArm", rollWithBlow: true, modifier: 5, rolls: { damage: [3] } }];
  const clean = file({ fighters: [{ ...A, brawl: 65, guts: 30 }, B], steps });
  test.each([
    ['"ego"', '"EGO"'],
    ['"ego"', '" ego "'],
    ['"leftArm"', '"Left arm"'],
    ["65", '"65"'],
    ["30", '"30"'],
    [": 5", ': "+5"'],
    [" 3\n", ' "3"\n'],
    ["true", '"true"'],
    ["65,", "65, // a veteran"],
    ["65", "/* was 60 */ 65"],
    [" 3\n", " 3,\n"],
    ['"character"', '"character",'],
  ])("with %j as %j", (written, typed) => {
    expect(clean).toContain(written);
    expect(readFight(clean.replace(written, typed))).toEqual(readFight(clean));
  });
});

test("every encoding and line end reads like the clean file", () => {
  const text = withFighter({ name: "Zoë’s" });
  const little = Buffer.from(`\ufeff${text}`, "utf16le");
  const windows = Buffer.from(text.replace("’", "\x92"), "latin1");
  const forms = [Buffer.from(`\ufeff${text}`), little, little.subarray(2), Buffer.from(little).swap16(), windows];
  for (const form of [...forms, `\ufeff${text.replaceAll("\n", "\r\n")}`])
    expect(readFight(form)).toEqual(readFight(text));
});

test("the JSON check accepts what JSON.parse does, and gives a place for the rest", () => {
  const outcome = (work) => {
    try {
      return work();
    } catch (error) {
      return error;
    }
  };
  const damaged = fc.tuple(fc.json(), fc.nat(), fc.constantFrom("", ...'",:{}[]\\ 0e-.\n\t'));
  fc.assert(
    fc.property(damaged, ([json, place, mark]) => {
      const at = place % json.length;
      for (const text of [json, json.slice(0, at) + mark + json.slice(at + 1)]) {
        const [ours, theirs] = [parseJson, JSON.parse].map((parse) => outcome(() => parse(text)));
        if (ours instanceof Error) expect(ours).toBeInstanceOf(FormatError);
        if (!(theirs instanceof Error) && !ours?.message?.includes("twice")) expect(ours).toEqual(theirs);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
