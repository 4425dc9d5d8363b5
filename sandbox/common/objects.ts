export type Data = Record<string, unknown>;

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  const draws = crypto.getRandomValues(new Uint32Array(length));
  return Array.from(draws, (draw) => ID_CHARACTERS[draw % ID_CHARACTERS.length]).join("");
}

export function isId(value: unknown): value is string {
  return typeof value === "string" && /^[A-Za-z0-9]{16}$/.test(value);
}

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Copies arrays, dates and plain objects. Anything else, a Set or a model for instance, is shared. */
export function deepClone<T>(value: T): T {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((entry: unknown) => deepClone(entry)) as T;
  if (value instanceof Date) return new Date(value) as T;
  return isPlain(value) ? (mapValues(value, deepClone) as T) : value;
}

export function mapValues(object: Data, transform: (value: unknown, key: string) => unknown): Data {
  const result: Data = {};
  for (const key of Object.keys(object)) if (key !== "__proto__") result[key] = transform(object[key], key);
  return result;
}

export function deepEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((x, i) => deepEqual(x, b[i]));
  if (!isPlain(a) || !isPlain(b)) return false;
  return Object.keys({ ...a, ...b }).every((key) => deepEqual(a[key], b[key]));
}

export function asData(value: unknown): Data {
  return isPlain(value) ? value : {};
}

export function asList(value: unknown): Data[] {
  return Array.isArray(value) ? (value as Data[]) : [];
}
