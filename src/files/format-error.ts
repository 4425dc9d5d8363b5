/** A fault in a file, on one line: where it is, what is wrong, and what would be right. */
export class FormatError extends Error {
  readonly where: string;
  readonly problem: string;

  constructor(where: string, problem: string) {
    super(printable(where ? `${where}: ${problem}` : problem));
    this.where = printable(where);
    this.problem = printable(problem);
  }
}

/** Spells out the characters that would break a line, steer a terminal or reverse the text. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A value from a file, short enough for a message. */
export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  if (Array.isArray(value)) return "a list";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** The path from `where` through some keys and entries, as JavaScript would write it. */
export function inside(where: string, ...keys: (string | number)[]): string {
  return keys.reduce<string>((path, key) => {
    if (typeof key === "number" || !/^[a-z]\w{0,39}$/i.test(key)) return `${path}[${shown(key)}]`;
    return path ? `${path}.${key}` : key;
  }, where);
}

/** Edits between two words, counting a swap of neighbours as one. */
export function editDistance(a: string, b: string): number {
  let before: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i += 1) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j += 1) {
      const swap = a[i] === b[j - 1] && a[i - 1] === b[j] ? (before[j - 1] ?? 0) + 1 : Infinity;
      const change = (above[j] ?? 0) + (a[i] === b[j] ? 0 : 1);
      row.push(Math.min(swap, change, (above[j + 1] ?? 0) + 1, (row[j] ?? 0) + 1));
    }
    [before, above] = [above, row];
  }
  return above[b.length] ?? 0;
}

export function nearest(word: string, known: readonly string[]): string | undefined {
  const short = (text: string): string => text.slice(0, 40).toLowerCase();
  const distances = known.map((other) => {
    const [a, b] = [short(word), short(other)];
    return editDistance(a, b) / Math.max(1, a.length, b.length);
  });
  return known[distances.indexOf(Math.min(...distances))];
}

/** Says that a word is no known key, fighter or weapon, and names the nearest one. */
export function unknown(what: string, word: string, known: readonly string[]): string {
  const near = nearest(word, known);
  return `unknown ${what} ${shown(word)}; ${near === undefined ? "there are none" : `the nearest is ${shown(near)}`}`;
}
