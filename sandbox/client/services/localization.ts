import type { Data } from "../../common/objects.ts";
import type { Manifest } from "../../common/protocol.ts";
import { ArrayField, SchemaField, TypedObjectField } from "../data/container-fields.ts";
import type { DataField } from "../data/data-field.ts";
import type { DataModel } from "../data/data-model.ts";
import { CONFIG, type DocumentName, game } from "../environment.ts";
import { getProperty, getRoute, mergeObject } from "../utils.ts";

/** Dotted words with no spaces. Other text passes through `localize`, as it must for titles and names. */
const LOOKS_LIKE_KEY = /^[A-Z][A-Za-z]+(\.[\w-]+)+$/;

function localizeField(field: DataField, key: string): void {
  for (const part of ["label", "hint"] as const) {
    if (game.i18n.has(`${key}.${part}`)) field[part] = game.i18n.localize(`${key}.${part}`);
  }
  if (field instanceof SchemaField) for (const [name, inner] of field.entries()) localizeField(inner, `${key}.${name}`);
  if (field instanceof ArrayField || field instanceof TypedObjectField) localizeField(field.element, `${key}.element`);
}

export class Localization {
  lang = "en";
  translations: Data = {};

  static localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
    for (const prefix of prefixes) localizeField(model.schema, `${prefix}.FIELDS`);
  }

  /** Each package's words are laid over those before it. */
  async load(packages: (Manifest & { folder: string })[]): Promise<void> {
    const paths = packages.flatMap(({ folder, languages = [] }) =>
      languages.filter(({ lang }) => lang === this.lang).map(({ path }) => `${folder}/${path}`),
    );
    for (const path of paths) {
      const response = await fetch(getRoute(path));
      if (!response.ok) throw new Error(`The language file ${path} is missing.`);
      mergeObject(this.translations, (await response.json()) as Data);
    }
    for (const documentName of Object.keys(game.documentTypes)) {
      const models = Object.values(CONFIG[documentName as DocumentName].dataModels) as (typeof DataModel)[];
      for (const model of models) Localization.localizeDataModel(model);
    }
  }

  has(key: string): boolean {
    return typeof getProperty(this.translations, key) === "string";
  }

  localize(key: string): string {
    const text = getProperty(this.translations, key);
    if (typeof text === "string") return text;
    if (typeof key !== "string" || LOOKS_LIKE_KEY.test(key)) throw new Error(`Missing translation: ${key}`);
    return key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/{([^}]+)}/g, (_, slot: string) => {
      if (data[slot] === undefined) throw new Error(`The translation ${key} was given no value for {${slot}}.`);
      return String(data[slot]);
    });
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
