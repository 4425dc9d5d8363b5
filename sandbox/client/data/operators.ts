import { type Data, isPlain } from "../../common/objects.ts";
import { DELETE, REPLACE, splitKey } from "../../common/patch.ts";
import { generation } from "../environment.ts";

export class ForcedDeletion {}

export class ForcedReplacement {
  constructor(readonly value: unknown) {}

  static create(value: unknown): ForcedReplacement {
    return new ForcedReplacement(value);
  }
}

/** Turns an update into a patch. v13 has only the prefixed keys, and v14 only the operators. */
export function toPatch(changes: Data): Data {
  const patch: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const [operator] = splitKey(key);
    if (operator && generation === 14) throw new Error(`The key "${key}" is deprecated in v14: use an operator.`);
    if (operator === DELETE && value !== null) throw new Error(`The deletion key "${key}" must be set to null.`);
    if (value instanceof ForcedDeletion) patch[DELETE + key] = null;
    else if (value instanceof ForcedReplacement) patch[REPLACE + key] = value.value;
    else if (value !== undefined) patch[key] = isPlain(value) ? toPatch(value) : value;
  }
  return patch;
}

/** A copy of a patch in the form that this generation shows to a system. */
export function fromPatch(patch: Data): Data {
  const changes: Data = {};
  for (const [key, value] of Object.entries(patch)) {
    const [operator, name] = splitKey(key);
    if (!operator || generation === 13) changes[key] = isPlain(value) ? fromPatch(value) : structuredClone(value);
    else changes[name] = operator === DELETE ? new ForcedDeletion() : new ForcedReplacement(structuredClone(value));
  }
  return changes;
}
