import { RULESET_IDS } from "../rulesets/index.ts";

/** The path that Foundry loads a template by, such as `cards/card`. */
export function template(name: string): string {
  return `systems/fracas/templates/${name}.hbs`;
}

const PARTIALS = [
  "sheets/parts/panel",
  "sheets/parts/icon-button",
  "sheets/parts/add-button",
  "sheets/parts/modifier-list",
  "sheets/parts/modifier-keys",
  "sheets/parts/effects",
  "sheets/actor/acting",
  "sheets/parts/prose",
  "sheets/parts/conditions",
  "sheets/actor/weapons",
  "sheets/actor/abilities",
  "sheets/item/weapon",
  "sheets/item/use",
  "sheets/item/tactics",
  "sheets/parts/field",
  "attack/odds",
  "attack/lines",
  ...RULESET_IDS.map((ruleset) => `sheets/rulesets/${ruleset}`),
];

/** Gives a function that loads some partials once. A load that failed is tried again by the next call. */
export function partialLoader(paths: string[] | Record<string, string>): () => Promise<unknown> {
  let loading: Promise<unknown> | undefined;
  return () =>
    (loading ??= foundry.applications.handlebars.loadTemplates(paths).catch((error: unknown) => {
      loading = undefined;
      throw error;
    }));
}

/** Those of sheets and dialogs go by a short name: `sheets/parts/panel` is `fracas-panel`. */
export const loadPartials = partialLoader(
  Object.fromEntries(PARTIALS.map((name) => [`fracas-${name.split("/").at(-1)}`, template(name)])),
);

/** The partials that it uses must have been loaded. */
export function renderTemplate(name: string, context: object = {}): Promise<string> {
  return foundry.applications.handlebars.renderTemplate(template(name), { ...context });
}
