import * as containers from "../../sandbox/client/data/container-fields.ts";
import * as simple from "../../sandbox/client/data/simple-fields.ts";
import { isPlain } from "../../sandbox/common/objects.ts";
import type { Data } from "./source.ts";

type Models = Record<string, { defineSchema(): containers.Schema }>;

// The models are written against Foundry's global, so they load once the sandbox's fields stand in its place.
const foundry = { data: { fields: { ...containers, ...simple } }, abstract: { TypeDataModel: class {} } };
Object.assign(globalThis, { foundry });

async function load(file: string, name: string): Promise<Models> {
  const path = `../../src/foundry/data/${file}`;
  return ((await import(/* @vite-ignore */ path)) as Record<string, Models>)[name] ?? {};
}

const MODELS = { ...(await load("actors.ts", "ACTOR_MODELS")), ...(await load("items.ts", "ITEM_MODELS")) };

/** Foundry drops, clamps and coerces in silence. Here, whatever cleaning changed is a fault. */
function checkKept(given: unknown, kept: unknown, path: string[]): void {
  if (kept === undefined) throw new Error(`${path.join(".")} is not in the data model`);
  if ((isPlain(given) && isPlain(kept)) || (Array.isArray(given) && Array.isArray(kept))) {
    for (const [key, value] of Object.entries(given)) checkKept(value, (kept as Data)[key], [...path, key]);
  } else if (given !== kept) {
    throw new Error(`${path.join(".")} is ${JSON.stringify(given)}, which would be stored as ${JSON.stringify(kept)}`);
  }
}

const schemas: Record<string, containers.SchemaField> = {};

/** A whole `system` for a type of actor or item. A full pool may be given as one number. */
export function systemOf(type: string, fields: Data): Data {
  const model = MODELS[type];
  if (!model) throw new Error(`there is no data model for the type "${type}"`);
  const schema = (schemas[type] ??= new containers.SchemaField(model.defineSchema()));
  const given = { ...fields };
  for (const [key, value] of Object.entries(fields)) {
    if (typeof value === "number" && schema.getField([key, "max"])) given[key] = { value, max: value };
  }
  const system = schema.clean(given) as Data;
  checkKept(given, system, []);
  const failure = schema.validate(system);
  if (failure) throw failure;
  return system;
}
