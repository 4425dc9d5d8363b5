import { type Data, deepClone, deepEqual, isPlain } from "../common/objects.ts";
import { DELETE, REPLACE, splitKey } from "../common/patch.ts";
import { prefix } from "./environment.ts";

export { deepClone, randomID } from "../common/objects.ts";

const UNSAFE_KEYS = ["__proto__", "constructor", "prototype"];

function isObject(value: unknown): value is Data {
  return typeof value === "object" && value !== null;
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path || !isObject(object)) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce<unknown>((branch, key) => (isObject(branch) ? branch[key] : undefined), object);
}

export function hasProperty(object: unknown, path: string): boolean {
  if (!path || !isObject(object)) return false;
  if (path in object) return true;
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  const branch = getProperty(object, keys.join("."));
  return isObject(branch) && last in branch;
}

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => UNSAFE_KEYS.includes(key))) return false;
  const last = keys.pop() ?? "";
  const branch = keys.reduce((outer, key) => (outer[key] ??= {}) as Data, object);
  if (last in branch && branch[last] === value) return false;
  branch[last] = value;
  return true;
}

function expand(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(expand);
  if (!isPlain(value)) return value;
  const expanded: Data = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expand(inner));
  return expanded;
}

/** Dots become paths at every depth, which is why a UUID cannot be a key. */
export function expandObject(object: Data): Data {
  return expand(object) as Data;
}

export function flattenObject(object: Data): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlain(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlain(value) && Object.keys(value).length === 0;
}

type MergeOption = "insertKeys" | "insertValues" | "overwrite" | "recursive" | "inplace" | "performDeletions";

export function mergeObject(original: Data, other: Data = {}, options: { [K in MergeOption]?: boolean } = {}): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  if (!isObject(original) || !isObject(other)) throw new Error("One of original or other is not an object.");
  const merge = (target: Data, source: Data, insert: boolean): Data => {
    for (const [key, value] of Object.entries(source)) {
      const [operator, name] = options.performDeletions ? splitKey(key) : ["", key];
      const current = target[name];
      if (operator === DELETE) delete target[name];
      else if (operator === REPLACE) target[name] = value;
      else if (recursive && isPlain(value) && isPlain(current)) merge(current, value, insertValues);
      else if (name in target ? overwrite || current === undefined : insert) target[name] = value;
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject({ ...other }), insertKeys);
}

export function diffObject(original: Data, other: Data, { inner = false } = {}): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const current = original[key];
    if (inner && !(key in original)) continue;
    if (isPlain(value) && isPlain(current)) {
      const branch = diffObject(current, value, { inner });
      if (!isEmpty(branch)) result[key] = branch;
    } else if (!deepEqual(current, value)) result[key] = value;
  }
  return result;
}

export function debounce<P extends unknown[]>(callback: (...parameters: P) => unknown, delay: number) {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return function (this: unknown, ...parameters: P): void {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, parameters), delay);
  };
}

const ESCAPES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function escapeHTML(text: unknown): string {
  return String(text).replace(/[&<>"']/g, (character) => ESCAPES[character] ?? character);
}

export function getRoute(path: string): string {
  return `/${[...prefix.split("/"), ...path.split("/")].filter(Boolean).join("/")}`;
}

export function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 10_000);
}
