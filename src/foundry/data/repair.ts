const { ArrayField, NumberField, SchemaField, StringField } = foundry.data.fields;

type Source = Record<string, unknown>;

function isSource(value: unknown): value is Source {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isSound(field: unknown, value: unknown): boolean {
  if (field instanceof NumberField) {
    if (value === null) return field.nullable === true;
    return typeof value === "number"
      ? Number.isFinite(value)
      : typeof value === "string" && /^\s*[+-]?\d+(\.\d+)?\s*$/.test(value);
  }
  if (field instanceof StringField && Array.isArray(field.choices)) return field.choices.includes(value as string);
  return true;
}

function repairFields(fields: object, source: Source, prefix: string, repairs: string[]): void {
  for (const [key, field] of Object.entries(fields) as [string, unknown][]) {
    const value = source[key];
    if (value === undefined) continue;
    if (field instanceof SchemaField && isSource(value))
      repairFields(field.fields as object, value, `${prefix}${key}.`, repairs);
    else if (field instanceof ArrayField && Array.isArray(value)) {
      const element: unknown = field.element;
      if (!(element instanceof SchemaField)) continue;
      for (const entry of value.filter(isSource))
        repairFields(element.fields as object, entry, `${prefix}${key}.`, repairs);
    } else if (!isSound(field, value)) {
      const salvaged = field instanceof NumberField ? Number.parseInt(String(value).replace("\u2212", "-"), 10) : NaN;
      repairs.push(`${prefix}${key}=${JSON.stringify(value).slice(0, 60)}`);
      if (!Number.isNaN(salvaged)) source[key] = salvaged;
      else if (key === "value" && typeof source.max === "number") source[key] = source.max;
      else Reflect.deleteProperty(source, key);
    }
  }
}

/**
 * Mends values that would make Foundry hide the whole document, and notes each in `repairs` as `path=value`.
 * The source may be a partial update, so a value past saving is dropped: a load then gets the default, and an update
 * changes nothing.
 */
export function repairSource(schema: { fields: object }, source: Source): void {
  const repairs: string[] = [];
  repairFields(schema.fields, source, "", repairs);
  if (repairs.length > 0)
    source.repairs = [...(Array.isArray(source.repairs) ? (source.repairs as string[]) : []), ...repairs];
}
