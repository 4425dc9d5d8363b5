import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import {
  ALL_RULESETS,
  CONDITIONS,
  DEFAULT_OPTIONS,
  FIGHTER_TYPES,
  OPTION_FIELDS,
  RULESET_IDS,
} from "../../src/rulesets/index.ts";
import { BODY_ATTRIBUTES } from "../../src/rulesets/painful/body/fields.ts";
import { SLOTS } from "../../src/engine/items.ts";
import { MALFUNCTIONS } from "../../src/rulesets/exp/malfunction.ts";
import { PURPOSES } from "../../src/engine/host.ts";
import { LOCATIONS } from "../../src/rulesets/painful/body/locations.ts";
import { woundKinds } from "../../src/rulesets/painful/body/wounds.ts";
import { NEUROSES } from "../../src/rulesets/pulp/nutsoid.ts";
import { TERM_LABELS } from "../../src/engine/breakdown.ts";

const root = new URL("../../", import.meta.url);
const read = (path) => readFileSync(new URL(path, root), "utf8");
const filesIn = (folder, ending) =>
  readdirSync(new URL(folder, root), { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`);

const flatten = (value, path) =>
  typeof value === "string"
    ? [path]
    : Object.entries(value).flatMap(([key, inner]) => flatten(inner, `${path}.${key}`));

const PLAYS_KEYS = RULESET_IDS.map((id) => `plays${id[0].toUpperCase()}${id.slice(1)}`);

const strings = JSON.parse(read("lang/en.json"));
const keys = flatten(strings.FRACAS, "FRACAS");
const templates = filesIn("templates", ".hbs");
const source = [...filesIn("src", ".ts"), ...templates].map(read).join("\n");

/** The keys that a text names, with `*` for a part that is worked out. A refusal names its key without the prefix. */
function mentions(text) {
  const named = [...text.matchAll(/["'`](FRACAS\.(?:\$\{[^}]*\}|[\w.])*)["'`]/g)].map(([, key]) => key);
  const refusals = [...text.matchAll(/(?:new Refused|failure)\(\s*"(\w+)"/g)].map(([, key]) => `FRACAS.Problem.${key}`);
  return [...new Set([...named, ...refusals].map((key) => key.replace(/\$\{[^}]*\}/g, "*").replace(/\.$/, ".*")))];
}

/** A mention may be a prefix, to which more is added later. */
const patternOf = (mention) =>
  new RegExp(`^${mention.replaceAll(".", "\\.").replaceAll("*", "([\\w.]+)")}(?:\\.([\\w.]+))?$`);

function missingIn(text) {
  return mentions(text).filter((mention) => !keys.some((key) => patternOf(mention).test(key)));
}

/** A key is used if a mention fits it, and each worked-out part of it is a word in the source. */
function unusedOf(candidates) {
  const words = new Set([...source.match(/\w+/g), ...PLAYS_KEYS]);
  const patterns = mentions(source).map(patternOf);
  const isWord = (part) => words.has(part) || words.has(part.replace(/Player$/, ""));
  const fits = (key, pattern) =>
    pattern
      .exec(key)
      ?.slice(1)
      .flatMap((parts) => parts?.split(".") ?? [])
      .every(isWord);
  return candidates.filter((key) => !patterns.some((pattern) => fits(key, pattern)));
}

describe("lang/en.json", () => {
  it("has every key that the source names", () => {
    expect(missingIn(source)).toEqual([]);
    expect(missingIn('localize("FRACAS.Card.nonesuch"); new Refused("nonesuch")')).toHaveLength(2);
  });

  it("has no key that the source does not use", () => {
    expect(unusedOf(keys)).toEqual([]);
    expect(unusedOf(["FRACAS.Card.nonesuch", "FRACAS.Condition.nonesuch"])).toHaveLength(2);
  });

  it.each([
    ["Attribute.*", [...ALL_RULESETS.flatMap(({ attributes }) => attributes), ...BODY_ATTRIBUTES]],
    ["Card.conversion.*", FIGHTER_TYPES],
    ["Card.label.*", PURPOSES],
    ["Card.malfunction.*", MALFUNCTIONS],
    ["Card.shock.*", BODY_ATTRIBUTES],
    ["Condition.*", CONDITIONS],
    ["Item.toHitHints.*", RULESET_IDS],
    ["Location.*", LOCATIONS],
    ["Neurosis.*.description", NEUROSES],
    ["Pool.*", ALL_RULESETS.flatMap(({ pools }) => pools)],
    ["Roster.example.*", RULESET_IDS],
    ["Ruleset.*", RULESET_IDS],
    ["Setting.*.hint", Object.keys(DEFAULT_OPTIONS)],
    ["Setting.*.hint", PLAYS_KEYS],
    [
      "Setting.*",
      Object.entries(OPTION_FIELDS).flatMap(([key, { choices = [] }]) => choices.map((value) => `${key}.${value}`)),
    ],
    ["Sheet.overwrites.*", FIGHTER_TYPES],
    ["Sheet.rating.*", RULESET_IDS],
    ["Sheet.rollNew.*", FIGHTER_TYPES],
    ["Slot.*", SLOTS],
    ["Term.*", TERM_LABELS],
    ["Tracker.order.*", ALL_RULESETS.map(({ order }) => order.name)],
    ["Wound.*.effect", woundKinds()],
  ])("has %s for everything in the rules' list", (family, values) => {
    expect(keys).toEqual(expect.arrayContaining(values.map((value) => `FRACAS.${family.replace("*", value)}`)));
  });

  it.each(Object.keys(strings.FRACAS.Own))("has %s's own words only in place of usual ones, with their slots", (id) => {
    const slotsAt = (key) =>
      key
        .split(".")
        .reduce((inner, part) => inner?.[part], strings)
        ?.match(/\{\w+\}|$/g)
        .sort();
    expect(RULESET_IDS).toContain(id);
    for (const key of flatten(strings.FRACAS.Own[id], `FRACAS.Own.${id}`))
      expect(slotsAt(key), key).toEqual(slotsAt(key.replace(`Own.${id}.`, "")));
  });

  it("names every type in the manifest", () => {
    const { documentTypes } = JSON.parse(read("system.json"));
    expect(Object.keys(documentTypes.Actor)).toEqual(FIGHTER_TYPES);
    for (const [name, types] of Object.entries(documentTypes))
      expect(Object.keys(strings.TYPES[name])).toEqual(Object.keys(types));
  });

  it("holds all the words that templates show", () => {
    const shown = (markup) =>
      markup
        .replace(/\{\{!--.*?--\}\}|\{\{.*?\}\}\}?/gs, "")
        .replace(/<[^>]*>|&\w+;/g, " ")
        .match(/\p{L}{2,}/gu) ?? [];
    expect(templates.flatMap((path) => shown(read(path)).map((word) => `${path}: ${word}`))).toEqual([]);
    expect(shown("<p>Hello {{name}}</p>")).toEqual(["Hello"]);
  });
});
