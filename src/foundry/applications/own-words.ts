import { RULESET_IDS } from "../../rulesets/index.ts";
import { inPlay, meleesInPlay } from "./offered.ts";

/*
 * The usual words have to serve every ruleset at once: "Guts, HPS or HP". While a world plays only one, the words under
 * `FRACAS.Own.<ruleset>` take the place of those with the same keys, in Foundry's own table of translations. Templates,
 * notices and cards then need to know nothing of it.
 */

/** The usual text of each key that has been replaced. */
const replaced = new Map<string, unknown>();

const textAt = (key: string): unknown => foundry.utils.getProperty(game.i18n.translations, key);

function reword(key: string, text: unknown): void {
  if (typeof text !== "string" || textAt(key) === undefined) return;
  if (!replaced.has(key)) replaced.set(key, textAt(key));
  foundry.utils.setProperty(game.i18n.translations, key, text);
}

export function isReworded(key: string): boolean {
  return replaced.has(key);
}

function chooseWords(): void {
  for (const [key, text] of replaced) foundry.utils.setProperty(game.i18n.translations, key, text);
  replaced.clear();
  const [only, ...others] = RULESET_IDS.filter(inPlay);
  const own = others.length === 0 && textAt(`FRACAS.Own.${only}`);
  for (const [path, text] of Object.entries(own ? foundry.utils.flattenObject(own) : {}))
    reword(["FRACAS", path].join("."), text);
  // Where nothing goes by melees, a round that happens to end one is a round like any other.
  if (!meleesInPlay()) reword("FRACAS.Card.title.melee", textAt("FRACAS.Card.title.round"));
}

/** Call it before anything else listens for a change of settings, so that what is drawn again has the new words. */
export function registerOwnWords(): void {
  for (const hook of ["setup", "fracas.settingChanged", "createActor", "deleteActor"] as const)
    Hooks.on(hook, chooseWords);
}
