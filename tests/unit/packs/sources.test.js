import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { fromRoot } from "../../../tools/files.ts";
import { readPacks } from "../../../tools/packs/read.ts";

const OTHER_RULESETS = /(exp|painful)-(items|fighters)$/;

/** Reads the real sources with one piece of text changed. Of the rulesets' own, Pulp's are enough. */
function readWith(file, from, to) {
  const folder = mkdtempSync(join(tmpdir(), "fracas-packs-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync(fromRoot("packs"), folder, { recursive: true, filter: (path) => !OTHER_RULESETS.test(path) });
  const text = readFileSync(join(folder, file), "utf8");
  if (!text.includes(from)) expect.unreachable(`${file} no longer holds the text to change`);
  writeFileSync(join(folder, file), text.replace(from, to));
  return readPacks(folder);
}

const WEAPONS = "pulp-items/weapons.yaml";
const GEAR = "pulp-items/gear.yaml";
const EGOS = "pulp-fighters/egos.yaml";

test.each([
  ["an unknown key", WEAPONS, "toHit: 5", "tohit: 5", /weapons\.yaml: Knuckleduster: tohit is not in the data model/],
  ["an unknown key in a list", GEAR, "amount: 20 }", "amount: 20, for: 1 }", /modifiers\.0\.for is not in/],
  ["an unknown key of a file", WEAPONS, "credit: own", "credit: own\ndefault: {}", /weapons\.yaml: default: /],
  ["a clamped number", WEAPONS, "rate: 3", "rate: 300", /Drum gun: rate is 300, which would be stored as \d+/],
  ["a rounded number", EGOS, "meat: 54", "meat: 54.5", /Marlo Quill: attributes\.meat is 54\.5/],
  ["a bad choice", WEAPONS, "kind: thrown", "kind: lobbed", /Throwing knife: kind: lobbed is not a valid choice/],
  ["a bad damage formula", WEAPONS, "damage: 4d8", "damage: 4d", /Dynamite: damage is no damage formula/],
  ["a bad amount", GEAR, "amount: 1d6", "amount: lots", /First-aid kit: use\.amount is no damage formula/],
  ["bad rounds", WEAPONS, "rounds: 1d3 ", "rounds: many ", /Drum gun: a mode's rounds is no damage formula/],
  ["a bad effect", "pulp-items/tricks.yaml", "harm: 3d6", "harm: 3d", /Blowpipe: an effect's harm is no damage/],
  ["an unknown icon", WEAPONS, "icon: whip", "icon: wip", /Whip: there is no icon called "wip"/],
  ["no icon", WEAPONS, "icon: whip, ", "", /Whip: icon: /],
  ["a duplicate id", WEAPONS, "name: Whip", "name: Knife", /pulp-items: "Knife" has the same id as "Knife"/],
  ["an item carried twice", EGOS, "[Cosh]", "[Cosh, Cosh]", /pulp-fighters: "Cosh" has the same id/],
  [
    "ammunition that is not there",
    WEAPONS,
    "From: Rifle rounds",
    "From: Corks",
    /Hunting rifle: reloadsFrom names "Corks"/,
  ],
  ["a modifier to nothing", GEAR, "key: eye", "key: dex", /Hip flask: a modifier names "dex"/],
  ["an item that is not there", EGOS, "[Cosh]", "[Kosh]", /Wharf thug: Kosh: there is no such item in pulp-items/],
  ["a macro that does not parse", "macros/macros.yaml", "undo();", "undo(;", /Undo the last card: Unexpected token/],
  ["broken YAML", WEAPONS, "items:", "items: [", /weapons\.yaml: .*line \d+/],
])("the build refuses %s, and says where", (_fault, file, from, to, message) => {
  expect(() => readWith(file, from, to)).toThrow(message);
});

test("a renamed item keeps its id through `formerly`", () => {
  const idOf = (packs, name) => packs["pulp-items"].find((item) => item.name === name)._id;
  const renamed = readWith(WEAPONS, "name: Whip", "name: Bullwhip, formerly: Whip");
  expect(idOf(renamed, "Bullwhip")).toBe("5e4ffd79d056fe72");
});

test("a fighter's copy of an item can differ from the pack's", () => {
  const packs = readWith(EGOS, "[Cosh]", "[{ name: Revolver, slot: inventory, ammo: 2 }]");
  const [{ system }] = packs["pulp-fighters"].find(({ name }) => name === "Wharf thug").items;
  expect(system).toMatchObject({ slot: "inventory", ammo: { value: 2, max: 2 }, damage: "2d8+2" });
});
