import { RULESET_IDS } from "../rulesets/index.ts";

/** The path that Foundry loads a template by, such as `cards/card`. */
export function template(name: string): string {
  return `systems/fracas/templates/${name}.hbs`;
}

const PARTIALS = [
  "sheets/parts/panel",
  "sheets/parts/icon-button",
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

let loading: Promise<unknown> | undefined;

/** Loads the partials once, each under a short name: `sheets/parts/panel` is `fracas-panel`. */
export function loadPartials(): Promise<unknown> {
  const named = PARTIALS.map((name) => [`fracas-${name.split("/").at(-1)}`, template(name)] as const);
  loading ??= foundry.applications.handlebars.loadTemplates(Object.fromEntries(named)).catch((error: unknown) => {
    // A load that failed is tried again by the next window.
    loading = undefined;
    throw error;
  });
  return loading;
}

export async function renderTemplate(name: string, context: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(template(name), { ...context });
}
