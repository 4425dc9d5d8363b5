import type { ArchetypeSystem, PersonaSystem } from "../../formats/stored/shapes.ts";
import { ALIEN_AR_FORMULA, ATTRIBUTE_FORMULAS, hpsFormula } from "../../rules/exp/generation.ts";
import { ARCHETYPE_KEYS, rolledAttribute } from "../../rules/pulp/generation.ts";
import { currentMode, notify } from "../../table/compatibility.ts";
import { nameOf, type FighterActor } from "../../table/fighters.ts";
import { refOf } from "../../table/secrecy.ts";
import { ask, control, KEEP } from "../attack/ask.ts";
import { say } from "../words.ts";
import { edit, type Editable } from "./edits.ts";
import { renderTemplate } from "./templates.ts";
import { archetypeLabel } from "./views/settings.ts";

interface Line {
  label: string;
  formula: string;
  roll: Roll.Any;
  value: number;
}

async function rollLine(label: string, formula: string): Promise<Line> {
  const roll = await new Roll(formula).evaluate();
  return { label, formula, roll, value: roll.total ?? 0 };
}

/** An NPC's numbers go to the GMs alone. A whisper carries no rolls, since core tells everyone of those. */
async function finish(
  actor: FighterActor,
  ruleset: string,
  title: string,
  lines: Line[],
  system: object,
): Promise<void> {
  await edit(actor as unknown as Editable, () => ({ system }));
  const mode = currentMode();
  const open = mode === "public" && !refOf(actor).npc;
  const readers = game.users.filter((user) => (mode === "self" ? user.isSelf : user.isGM));
  const rows = lines.map((line) => ({
    ...line,
    faces: line.roll.dice.flatMap(({ results }) => results.map(({ result }) => result)).join(", "),
  }));
  await ChatMessage.implementation.create({
    speaker: { alias: nameOf(actor) },
    content: await renderTemplate("sheets/generation", { ruleset, title, rows }),
    ...(open ? { rolls: lines.map(({ roll }) => roll) } : { whisper: readers.map(({ id }) => id) }),
  });
}

function archetypes(): { uuid: string; name: string }[] {
  const packs = game.packs.filter((pack) => pack.documentName === "Item" && pack.visible);
  const entries = [...game.items.filter((item) => item.visible), ...packs.flatMap((pack) => pack.index.contents)];
  return (entries as { uuid: string; name: string; type: string }[])
    .filter(({ type }) => type === "archetype")
    .sort((a, b) => a.name.localeCompare(b.name));
}

/** Rolls an ego's attributes and pools afresh, from the archetype that was dropped or one that the user chooses. */
export async function rollEgo(actor: FighterActor, dropped?: Item.Implementation): Promise<void> {
  const offered = dropped ? [dropped] : archetypes();
  if (offered.length === 0) return notify("warn", say("FRACAS.Sheet.noArchetypes"));
  const uuid = await ask({
    actor,
    title: say("FRACAS.Sheet.rollEgo"),
    template: "sheets/dialogs/generate",
    context: { warning: say("FRACAS.Sheet.overwritesEgo", { name: nameOf(actor) }), archetypes: offered },
    buttons: [
      { label: "FRACAS.Sheet.rollAndReplace", icon: "fa-dice", answer: (form) => control(form, "archetype")?.value },
      KEEP,
    ],
  });
  const archetype = uuid ? (dropped ?? ((await foundry.utils.fromUuid(uuid)) as Item.Implementation | null)) : null;
  if (!archetype) return;
  const { multipliers } = archetype.system as unknown as ArchetypeSystem;
  const lines: Line[] = [];
  const values: Record<string, number> = {};
  for (const key of ARCHETYPE_KEYS) {
    const line = await rollLine(archetypeLabel(key), "1d10");
    const value = (values[key] = rolledAttribute(line.value, multipliers[key]));
    lines.push({ ...line, formula: `d10 × ${multipliers[key]}`, value });
  }
  const { guts, mojo, ...attributes } = values;
  const system = {
    archetype: archetype.name,
    attributes,
    guts: { value: guts, max: guts },
    mojo: { value: mojo, max: mojo },
  };
  await finish(actor, "pulp", say("FRACAS.Sheet.rolledAs", { calling: archetype.name }), lines, system);
}

/** Rolls a persona's attributes and HPS afresh, and an alien's AR, by its family and size. */
export async function rollPersona(actor: FighterActor): Promise<void> {
  const { family, size } = actor.system as unknown as PersonaSystem;
  if (family === "robot") return;
  const agreed = await ask({
    actor,
    title: say("FRACAS.Sheet.rollPersona"),
    template: "sheets/dialogs/generate",
    context: { warning: say("FRACAS.Sheet.overwritesPersona", { name: nameOf(actor) }) },
    buttons: [{ label: "FRACAS.Sheet.rollAndReplace", icon: "fa-dice", answer: () => true }, KEEP],
  });
  if (!agreed) return;
  const lines: Line[] = [];
  const roll = async (label: string, formula: string): Promise<number> => {
    const line = await rollLine(say(label), formula);
    lines.push(line);
    return line.value;
  };
  const attributes = { con: 0 } as Record<string, number> & { con: number };
  for (const [key, formula] of Object.entries(ATTRIBUTE_FORMULAS[family])) {
    attributes[key] = await roll(`FRACAS.Attribute.${key}`, formula);
  }
  const hps = await roll("FRACAS.Pool.hps", hpsFormula(family, attributes.con, size));
  const ar = family === "alien" ? await roll("FRACAS.Sheet.figures.ar", ALIEN_AR_FORMULA) : null;
  const title = say("FRACAS.Sheet.rolledAs", { calling: say(`FRACAS.Sheet.families.${family}`) });
  await finish(actor, "exp", title, lines, { attributes, hps: { value: hps, max: hps }, ar });
}
