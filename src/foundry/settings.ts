import { MAP_USES } from "../play/encounter.ts";
import { PRESETS, type PlaySettings } from "../play/world.ts";
import type { RulesetId } from "../engine/fighter.ts";
import { DEFAULT_OPTIONS, ORDERS } from "../rulesets/index.ts";
import { EXP_DICE } from "../rulesets/exp/tables.ts";
import type { Options } from "../engine/options.ts";
import type { HandDamageRow } from "../rulesets/pulp/hand-damage.ts";
import { rehearsal } from "./rehearsal.ts";

export const SYSTEM_ID = "fracas";

/** A GM's own words for a neurosis. Blank text keeps the system's. */
export interface NeurosisRow {
  name: string;
  description: string;
}

export interface Settings extends Options, PlaySettings {
  playsPulp: boolean;
  playsExp: boolean;
  playsPainful: boolean;
  /** Seconds until a question takes its default, or 0 for never. */
  timeout: number;
  handDamageTable: HandDamageRow[];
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
  playsPulp: true,
  playsExp: true,
  playsPainful: true,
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

/** The settings that a GM sees, in the order and groups in which they are shown. */
export const SETTING_GROUPS = {
  table: ["automation", "timeout", "revealNames", "revealArmour", "revealPools", "order", "fightsTakeTime", "useMap"],
  pulp: ["playsPulp", "dodgeTies", "neuroses"],
  exp: ["playsExp", "expDie", "expRoundDown", "attributeBonuses", "damageAdjusters", "maxRoll", "proficiencies"],
  painful: ["playsPainful", "painful", "locationSdc", "disableLimbs", "eyeChance", "shockFromAll", "comaBase"],
} as const satisfies Record<string, readonly (keyof Settings)[]>;

const TABLES = ["handDamageTable", "neurosisTable"] as const;
const INTERNAL = ["dataVersion", "welcomed", "sightGiven", "writers", "lease", "ledger"] as const;
const CHOICES: Partial<Record<keyof Settings, readonly string[]>> = {
  automation: PRESETS,
  order: ORDERS,
  useMap: MAP_USES,
  expDie: EXP_DICE,
};
const HIGHEST: Partial<Record<keyof Settings, number>> = { timeout: 120, eyeChance: 40, comaBase: 100 };
const PLAYS = { pulp: "playsPulp", exp: "playsExp", painful: "playsPainful" } as const;

/** Foundry's settings, without the types' need for a declaration of every key. */
interface Registry {
  register(scope: string, key: string, config: object): void;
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

/** Whether the world offers a ruleset. With all three turned off, it offers them all. */
export function plays(ruleset: RulesetId): boolean {
  return setting(PLAYS[ruleset]) || Object.values(PLAYS).every((key) => !setting(key));
}

function register(key: keyof Settings, config: object): void {
  registry().register(SYSTEM_ID, key, {
    scope: "world",
    type: DEFAULTS[key].constructor,
    default: DEFAULTS[key],
    ...config,
  });
}

/** Every seat hears `fracas.settingChanged` when a setting that a GM can edit changes. */
export function registerSettings(): void {
  const onChange = (): void => {
    cache.clear();
    Hooks.callAll("fracas.settingChanged");
  };
  for (const hook of ["createSetting", "updateSetting", "deleteSetting"] as const)
    Hooks.on(hook, ({ key }: { key: string }) => void cache.delete(key.replace(`${SYSTEM_ID}.`, "")));
  for (const key of Object.values(SETTING_GROUPS).flat()) {
    const prefix = `FRACAS.Setting.${key}`;
    const [choices, max] = [CHOICES[key], HIGHEST[key]];
    register(key, {
      config: true,
      name: `${prefix}.name`,
      hint: `${prefix}.hint`,
      onChange,
      ...(choices && { choices: Object.fromEntries(choices.map((value) => [value, `${prefix}.${value}`])) }),
      // A field turns a number that was left blank into its default.
      ...(max && {
        type: new foundry.data.fields.NumberField({
          required: true,
          nullable: false,
          min: 0,
          max,
          step: 1,
          initial: Number(DEFAULTS[key]),
        }),
      }),
    });
  }
  for (const key of TABLES) register(key, { config: false, onChange });
  for (const key of INTERNAL) register(key, { config: false });
}
