import { fromRoot, readJson } from "../files.ts";

interface Strings {
  [key: string]: string | Strings;
}

let strings: Strings | undefined;

/** The English for a key under FRACAS, so that a compendium words a thing as the cards do. */
export function localize(key: string): string {
  let found: Strings | string | undefined = (strings ??= readJson<Strings>(fromRoot("lang/en.json"))).FRACAS;
  for (const part of key.split(".")) found = typeof found === "object" ? found[part] : undefined;
  if (typeof found !== "string") throw new Error(`lang/en.json has no FRACAS.${key}`);
  return found;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
