import { LARGEST } from "../../engine/fields.ts";

const { ArrayField, BooleanField, HTMLField, NumberField, StringField } = foundry.data.fields;

type Whole = foundry.data.fields.NumberField<{
  required: true;
  nullable: false;
  integer: true;
  initial: number;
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

export function whole(initial: number, min = 0, max = LARGEST): Whole {
  return new NumberField({ required: true, nullable: false, integer: true, initial, min, max });
}

export function signed(initial = 0): Whole {
  return whole(initial, -LARGEST);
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

export function texts(): foundry.data.fields.ArrayField<Text> {
  return new ArrayField(text());
}
