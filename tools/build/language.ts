import { filesUnder, fromRoot, readJson } from "../files.ts";

export interface Strings {
  [key: string]: string | Strings;
}

function merge(into: Strings, from: Strings): Strings {
  for (const [key, value] of Object.entries(from)) {
    const held = into[key];
    into[key] = typeof held === "object" && typeof value === "object" ? merge(held, value) : value;
  }
  return into;
}

export function englishStrings(): Strings {
  return filesUnder(fromRoot("lang"))
    .map((name) => readJson<Strings>(fromRoot("lang", name)))
    .reduce(merge, {});
}
