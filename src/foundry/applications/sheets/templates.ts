import { template } from "../../template.ts";

const PARTIALS = [
  "sheets/parts/field",
  "sheets/parts/icon-button",
  "sheets/parts/modifier-list",
  "sheets/parts/prose",
  "sheets/parts/conditions",
  "sheets/parts/calling",
  "sheets/parts/training",
  "sheets/actor/header",
  "sheets/actor/fight",
  "sheets/actor/build",
  "sheets/actor/weapons",
  "sheets/actor/abilities",
  "sheets/actor/body",
  "sheets/actor/inventory",
  "sheets/actor/details",
  "sheets/item/weapon",
  "sheets/item/weapon-traits",
  "sheets/item/armour",
  "sheets/item/use",
  "sheets/item/archetype",
  "attack/odds",
];

let loading: Promise<unknown> | undefined;

/** Loads the partials once, each under a short name: `sheets/parts/field` is `fracas-field`. */
export function loadPartials(): Promise<unknown> {
  const named = PARTIALS.map((name) => [`fracas-${name.split("/").at(-1)}`, template(name)] as const);
  return (loading ??= foundry.applications.handlebars.loadTemplates(Object.fromEntries(named)));
}

export async function renderTemplate(name: string, context: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(template(name), { ...context });
}
