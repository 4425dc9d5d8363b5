/** The path that Foundry loads a template by, such as `cards/card`. */
export function template(name: string): string {
  return `systems/fracas/templates/${name}.hbs`;
}
