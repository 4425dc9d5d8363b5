import { asData, type Data, deepEqual, isPlain } from "./objects.ts";

/** A patch is nested data. On the wire, in both generations, "-=key" deletes and "==key" replaces. */
export const DELETE = "-=";
export const REPLACE = "==";

export function splitKey(key: string): [operator: string, name: string] {
  const operator = key.slice(0, 2);
  return operator === DELETE || operator === REPLACE ? [operator, key.slice(2)] : ["", key];
}

/** Objects merge and everything else, arrays included, is replaced. Untouched branches are shared, not copied. */
export function patched(target: Data, patch: Data): Data {
  const result = { ...target };
  for (const [key, value] of Object.entries(patch)) {
    const [operator, name] = splitKey(key);
    if (name === "__proto__") continue;
    if (operator === DELETE) delete result[name];
    else result[name] = isPlain(value) ? patched(operator === REPLACE ? {} : asData(result[name]), value) : value;
  }
  return result;
}

/** The part of a patch that would change its target. */
export function difference(target: Data, patch: Data): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(patch)) {
    const [operator, name] = splitKey(key);
    const current = target[name];
    if (operator === DELETE) {
      if (Object.hasOwn(target, name)) result[key] = null;
    } else if (!operator && isPlain(value) && isPlain(current)) {
      const inner = difference(current, value);
      if (Object.keys(inner).length > 0) result[key] = inner;
    } else if (!deepEqual(current, value)) result[key] = value;
  }
  return result;
}
