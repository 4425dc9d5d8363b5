/** A replacer for `JSON.stringify`, so that the order of keys makes no difference. */
export function sortedKeys(_: string, value: unknown): unknown {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A short text that changes when any part of a JSON value does: two 32-bit FNV-style hashes. */
export function fingerprint(value: unknown): string {
  const text = JSON.stringify(value, sortedKeys);
  let [first, second] = [0x811c9dc5, 0x2f6b1d35];
  for (let index = 0; index < text.length; index += 1) {
    first = Math.imul(first ^ text.charCodeAt(index), 0x01000193);
    second = Math.imul(second ^ text.charCodeAt(index), 0x5bd1e995) ^ (second >>> 15);
  }
  return (first >>> 0).toString(36) + (second >>> 0).toString(36);
}
