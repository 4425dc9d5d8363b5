import { LIMITS } from "./limits.ts";

/** Numbers repeated names, as in Thug, Thug 2, Thug 3. A name that is not repeated stays as it is. */
export function uniqueNames(names: readonly string[]): string[] {
  const wanted = names.map((name) => (name.trim() === "" ? "Unnamed" : name.slice(0, LIMITS.nameLength)));
  const taken = new Set(wanted);
  if (taken.size === wanted.length) return wanted;
  const counts = new Map<string, number>();
  return wanted.map((name) => {
    let count = counts.get(name) ?? 0;
    let unique = name;
    do {
      count += 1;
      if (count > 1) unique = `${name.slice(0, LIMITS.nameLength - 8)} ${count}`;
    } while (count > 1 && taken.has(unique));
    counts.set(name, count);
    taken.add(unique);
    return unique;
  });
}
