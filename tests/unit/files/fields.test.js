import { describe, expect, test } from "vitest";
import { newFighter } from "../../../src/engine/fighter-fields.ts";
import { fieldsIn } from "../../../src/engine/fields.ts";
import { fightFrom } from "../../../src/files/read-fight.ts";
import { readFighter } from "../../../src/files/read-fighter.ts";
import { readRoster } from "../../../src/files/read-roster.ts";
import { replay } from "../../../src/files/replay.ts";
import { fighterToFile } from "../../../src/files/write-fighter.ts";
import { writeRoster } from "../../../src/files/write-roster.ts";
import { ALL_RULESETS, OPTION_FIELDS } from "../../../src/rulesets/index.ts";

const NOT_IN_FILES = { id: undefined, kit: [], stowed: false, holder: "", contest: null };
const withoutIds = (value) => JSON.parse(JSON.stringify(value, (key, own) => (key === "id" ? undefined : own)));
const fight = (rest) => fightFrom({ format: "fracas-fight/1", fighters: [], ...rest });

/** A value that is not the field's default. */
function unusual(field) {
  if (field.kind === "group") return allUnusual(field.fields);
  if (field.kind === "list") return [unusual(field.entry)];
  if (field.kind === "whole") return (field.initial ?? 0) + (field.initial === field.max ? -1 : 1);
  if (field.kind === "decimal") return 2.5;
  if (field.kind === "flag") return !field.initial;
  if (field.kind === "text") return field.format === "formula" ? "2d6" : "some text";
  return (field.choices ?? Object.keys(field.table)).findLast((word) => word !== field.initial);
}

function allUnusual(fields) {
  const valueOf = (key, field) => (key in NOT_IN_FILES ? NOT_IN_FILES[key] : unusual(field));
  return Object.fromEntries(fieldsIn("plain", fields).map(([key, field]) => [key, valueOf(key, field)]));
}

describe.each(ALL_RULESETS)("every field that $id declares", ({ type, fields }) => {
  const fighter = { ...newFighter(type, ""), ...allUnusual(fields) };

  test("is kept by a fight file", () => {
    expect(withoutIds(readFighter(fighterToFile(fighter)))).toEqual(withoutIds(fighter));
  });

  test("is kept by a roster", () => {
    const [row] = readRoster(writeRoster([fighter])).rows;
    expect(withoutIds(row.fighter ?? row.problems)).toEqual(withoutIds(fighter));
  });
});

test("every declared option is read", () => {
  const options = allUnusual(OPTION_FIELDS);
  expect(fight({ options }).options).toEqual(options);
});

test.each([
  { type: "persona", level: 0, ar: -5, armour: { restrictiveness: -1, shield: -1 } },
  { type: "character", attacks: 0, weapons: [{ name: "Gun", rate: 30 }], state: { iqLost: 10 ** 9 } },
  { type: "ego", guts: { value: -(10 ** 9), max: 0 } },
])("a file may hold numbers that a sheet may not: $type", (given) => {
  expect(fighterToFile(readFighter({ name: "A", ...given }))).toMatchObject(given);
});

describe("a wound that no ruleset knows", () => {
  const wounded = (kind) =>
    readFighter({ name: "A", type: "character", state: { wounds: [{ kind, location: "leftFoot", damage: 2 }] } });

  test("is kept, since a module may have added it", () => {
    expect(wounded("burn").body.wounds).toMatchObject([{ kind: "burn" }]);
  });

  test("is refused if it looks like a slip", () => {
    expect(() => wounded("haert")).toThrow('state.wounds[0].kind: unknown name "haert"; the nearest is "heart"');
  });
});

test("an attack's named modifiers count", () => {
  const fighters = ["A", "B"].map((name) => ({ name, type: "ego" }));
  const step = { attack: "A", target: "B", defence: "none", rolls: { strike: 60, damage: 5 } };
  const steps = [step, { ...step, modifiers: [{ label: "High ground", amount: 10 }] }];
  expect(replay(fight({ fighters, steps })).steps.map(({ outcome }) => outcome)).toEqual(["miss", "hit"]);
});
