const { ArrayField, BooleanField, HTMLField, NumberField, SchemaField, StringField } = foundry.data.fields;

/** No stored number may pass this, so that no wait or roll can run away. */
export const LARGEST = 1_000_000;

type Whole<Nullable extends boolean> = foundry.data.fields.NumberField<{
  required: true;
  nullable: Nullable;
  integer: true;
  initial: Nullable extends true ? null : number;
  min: number;
  max: number;
}>;
type Text = foundry.data.fields.StringField<{ required: true; nullable: false; blank: true; initial: string }>;
type Choice<Value extends string> = foundry.data.fields.StringField<
  { required: true; nullable: false; blank: false; initial: Value; choices: Value[] },
  Value | undefined | null,
  Value,
  Value
>;
type PoolField = foundry.data.fields.SchemaField<{ value: Whole<false>; max: Whole<false> }>;

export function whole(initial: number, min = 0, max = LARGEST): Whole<false> {
  return new NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

export function signed(initial = 0): Whole<false> {
  return whole(initial, -LARGEST);
}

/** A number that is null until someone overrides what would be worked out. */
export function override(min = 0, max = LARGEST): Whole<true> {
  return new NumberField({ required: true, nullable: true, integer: true, initial: null, min, max });
}

export function text(initial = ""): Text {
  return new StringField({ required: true, nullable: false, blank: true, initial });
}

export function flag(initial = false): foundry.data.fields.BooleanField<{ initial: boolean }> {
  return new BooleanField({ initial });
}

export function html(): foundry.data.fields.HTMLField<{ required: true; blank: true; initial: string }> {
  return new HTMLField({ required: true, blank: true, initial: "" });
}

/** One of `choices`, the first unless told otherwise. */
export function choice<Value extends string>(choices: readonly Value[], initial = choices[0] as Value): Choice<Value> {
  return new StringField({
    required: true,
    nullable: false,
    blank: false,
    initial,
    choices: [...choices],
  }) as Choice<Value>;
}

export function pool(initial: number, lowest: number, lowestMax: number): PoolField {
  return new SchemaField({ value: whole(initial, lowest), max: whole(initial, lowestMax) });
}

/** The same kind of number under each key. */
export function numbers<Key extends string>(
  keys: readonly Key[],
  field: () => Whole<false>,
): foundry.data.fields.SchemaField<Record<Key, Whole<false>>> {
  return new SchemaField(Object.fromEntries(keys.map((key) => [key, field()])) as Record<Key, Whole<false>>);
}

export function texts(): foundry.data.fields.ArrayField<Text> {
  return new ArrayField(text());
}

/** What every actor and item keeps for the table's sake. */
export function bookkeeping(): {
  stamps: foundry.data.fields.ArrayField<Text>;
  repairs: foundry.data.fields.ArrayField<Text>;
} {
  return {
    /** The ids of the last writes that the writer made here, so that none is made twice. */
    stamps: texts(),
    /** Faults found in the stored data and not yet reported to a GM. */
    repairs: texts(),
  };
}
