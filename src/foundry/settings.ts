import { MAP_USES } from "../play/encounter.ts";
import { PRESETS, type PlaySettings } from "../play/world.ts";
import type { RulesetId } from "../engine/fighter.ts";
import { ALL_RULESETS, DEFAULT_OPTIONS, OPTION_FIELDS, RULESET_IDS } from "../rulesets/index.ts";
import { choice, filled, whole, type Fields } from "../engine/fields.ts";
import type { Ruleset } from "../engine/ruleset.ts";
import type { Options } from "../engine/options.ts";
import type { HandDamageRow } from "../rulesets/pulp/hand-damage.ts";
import type { NeurosisRow } from "../words/words.ts";
import { rehearsal } from "./rehearsal.ts";

export const SYSTEM_ID = "fracas";

/** The setting that says whether the world offers a ruleset, such as `playsPulp`. */
type PlaysKey = `plays${Capitalize<RulesetId>}`;

export function playsKey(ruleset: RulesetId): PlaysKey {
  return `plays${ruleset.charAt(0).toUpperCase()}${ruleset.slice(1)}` as PlaysKey;
}

export interface Settings extends Options, PlaySettings, Record<PlaysKey, boolean> {
  /** Seconds until a question takes its default, or 0 for never. */
  timeout: number;
  handDamageTable: HandDamageRow[];
  /** A GM's own words for each neurosis. Blank text keeps the system's. */
  neurosisTable: NeurosisRow[];
  /** The version of the stored data, or 0 in a world that no GM has opened. */
  dataVersion: number;
  welcomed: boolean;
  /** Players' tokens are given sight once, so that a GM can take it away again. */
  sightGiven: boolean;
  /** The ids of the GMs who may have written cards. */
  writers: string[];
  /** The writer's own: which tab writes, and what it is writing. */
  lease: object;
  ledger: object;
}

const DEFAULTS: Settings = {
  ...DEFAULT_OPTIONS,
  ...filled(RULESET_IDS.map(playsKey), true),
  automation: "ask",
  timeout: 0,
  revealNames: false,
  revealArmour: false,
  revealPools: false,
  fightsTakeTime: false,
  useMap: "off",
  handDamageTable: [],
  neurosisTable: [],
  dataVersion: 0,
  welcomed: false,
  sightGiven: false,
  writers: [],
  lease: {},
  ledger: {},
};

/** The settings that a GM sees first. Each ruleset's follow them. */
const TABLE_SETTINGS: readonly (keyof Settings)[] = [
  "automation",
  "timeout",
  "revealNames",
  "revealArmour",
  "revealPools",
  "order",
  "fightsTakeTime",
  "useMap",
];

export function optionKeys({ options }: Ruleset): (keyof Options)[] {
  return Object.keys(options) as (keyof Options)[];
}

const TABLES = ["handDamageTable", "neurosisTable"] as const;
const INTERNAL = ["dataVersion", "welcomed", "sightGiven", "writers", "lease", "ledger"] as const;

/** The choices and bounds of the settings that have any. */
const FIELDS: Fields = {
  ...OPTION_FIELDS,
  automation: choice(PRESETS),
  useMap: choice(MAP_USES),
  timeout: whole(0, 0, 120),
};

/** Foundry's settings, without the types' need for a declaration of every key. */
interface Registry {
  register(scope: string, key: string, config: object): void;
  registerMenu(scope: string, key: string, menu: object): void;
  get(scope: string, key: string): unknown;
  set(scope: string, key: string, value: unknown): Promise<unknown>;
}

const registry = (): Registry => game.settings as Registry;

/** Foundry finds a world setting by scanning them all, and each fighter that is read needs many. */
const cache = new Map<string, unknown>();

export function setting<Key extends keyof Settings>(key: Key): Settings[Key] {
  const rehearsed: Partial<Settings> | undefined = rehearsal()?.settings;
  if (!cache.has(key)) cache.set(key, registry().get(SYSTEM_ID, key) ?? DEFAULTS[key]);
  return (rehearsed?.[key] ?? cache.get(key)) as Settings[Key];
}

export async function saveSetting<Key extends keyof Settings>(key: Key, value: Settings[Key]): Promise<void> {
  await registry().set(SYSTEM_ID, key, value);
}

export function worldOptions(): Options {
  const keys = Object.keys(DEFAULT_OPTIONS) as (keyof Options)[];
  return Object.fromEntries(keys.map((key) => [key, setting(key)])) as unknown as Options;
}

/** Whether the world offers a ruleset. With all turned off, it offers them all. */
export function plays(ruleset: RulesetId): boolean {
  return setting(playsKey(ruleset)) || !RULESET_IDS.some((each) => setting(playsKey(each)));
}

export function playedRulesets(): RulesetId[] {
  return RULESET_IDS.filter(plays);
}

function register(key: keyof Settings, config: object): void {
  registry().register(SYSTEM_ID, key, {
    scope: "world",
    type: DEFAULTS[key].constructor,
    default: DEFAULTS[key],
    ...config,
  });
}

/** A GM's button among the settings. Its words are the `name`, `label` and `hint` under a language key. */
export function registerMenu(key: string, words: string, icon: string, type: unknown): void {
  const texts = { name: `${words}.name`, label: `${words}.label`, hint: `${words}.hint` };
  registry().registerMenu(SYSTEM_ID, key, { ...texts, icon: `fa-solid ${icon}`, type, restricted: true });
}

/** Every client hears `fracas.settingChanged` when a setting that a GM can edit changes. */
export function registerSettings(): void {
  const onChange = (): void => {
    cache.clear();
    Hooks.callAll("fracas.settingChanged");
  };
  for (const hook of ["createSetting", "updateSetting", "deleteSetting"] as const)
    Hooks.on(hook, ({ key }: { key: string }) => void cache.delete(key.replace(`${SYSTEM_ID}.`, "")));
  const ofRulesets = ALL_RULESETS.flatMap((ruleset) => [playsKey(ruleset.id), ...optionKeys(ruleset)]);
  for (const key of [...TABLE_SETTINGS, ...ofRulesets]) {
    const prefix = `FRACAS.Setting.${key}`;
    const field = FIELDS[key];
    register(key, {
      config: true,
      name: `${prefix}.name`,
      hint: `${prefix}.hint`,
      onChange,
      ...(field?.kind === "choice" && {
        choices: Object.fromEntries(field.choices.map((value) => [value, `${prefix}.${value}`])),
      }),
      // A field turns a number that was left blank into its default.
      ...(field?.kind === "whole" && {
        type: new foundry.data.fields.NumberField({
          required: true,
          nullable: false,
          min: field.min,
          max: field.max,
          step: 1,
          initial: Number(DEFAULTS[key]),
        }),
      }),
    });
  }
  for (const key of TABLES) register(key, { config: false, onChange });
  for (const key of INTERNAL) register(key, { config: false });
}
