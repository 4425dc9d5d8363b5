import { ObjectField, type Schema, SchemaField } from "../data/container-fields.ts";
import { FilePathField, StringField } from "../data/simple-fields.ts";
import { CONST, game } from "../environment.ts";
import { flag, number, text } from "./document-fields.ts";

function bar(manifestKey: string): SchemaField {
  const initial = () => game.system[manifestKey] ?? null;
  return new SchemaField({ attribute: new StringField({ required: true, nullable: true, blank: false, initial }) });
}

/** What a token shares with an actor's prototype token. */
export function prototypeTokenFields(): Schema {
  const displayMode = () => number(0, { choices: Object.values(CONST.TOKEN_DISPLAY_MODES) });
  return {
    name: text(),
    displayName: displayMode(),
    displayBars: displayMode(),
    actorLink: flag(),
    appendNumber: flag(),
    lockRotation: flag(),
    width: number(1, { positive: true }),
    height: number(1, { positive: true }),
    texture: new SchemaField({
      src: new FilePathField({ categories: ["IMAGE", "VIDEO"], initial: CONST.DEFAULT_TOKEN }),
    }),
    disposition: number(CONST.TOKEN_DISPOSITIONS.HOSTILE, { choices: Object.values(CONST.TOKEN_DISPOSITIONS) }),
    bar1: bar("primaryTokenAttribute"),
    bar2: bar("secondaryTokenAttribute"),
    sight: new SchemaField({ enabled: flag(), range: number(0, { min: 0 }) }),
    flags: new ObjectField(),
  };
}
