import { rulesetOf } from "../../../engine/registry.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { unscathed } from "../../../files/stored/from-fighter.ts";
import type { StoredItem } from "../../../files/stored/shapes.ts";
import { currentMode, notify } from "../../compatibility.ts";
import { optionsFor } from "../../encounters/lookup.ts";
import { nameOf, storedActor, type FighterActor } from "../../fighters.ts";
import { refOf } from "../../secrecy.ts";
import { renderTemplate } from "../../template.ts";
import { ask, KEEP } from "../ask.ts";
import { numberIn } from "../form.ts";
import { localize } from "../words.ts";
import { edit, type Editable } from "./edits.ts";
import { RULESET_SHEETS } from "./rulesets/index.ts";
import { subjectOf } from "./views/subject.ts";
import { figureName } from "./views/words.ts";

type Archetype = StoredItem<"archetype">;

/** One entry of the list that a fighter is rolled from. `about` is plain text. */
interface Way {
  name: string;
  about: string;
  system: object;
}

/** One of a new fighter's figures. One that is given has no roll. */
interface Line {
  key: string;
  value: number;
  formula?: string;
  roll?: Roll.Any;
}

/** Gives what was rolled, and the changes to the actor's `system`. */
async function rollFrom({ system, name }: Way, { generation }: Ruleset): Promise<{ lines: Line[]; system: object }> {
  const lines: Line[] = [];
  const kept = (line: Line): number => {
    lines.push(line);
    return line.value;
  };
  const rolled = await generation.roll(system, name, {
    give: (key, value) => kept({ key, value }),
    async roll(key, formula, valueOf = (total) => total, shown = formula) {
      const roll = await new Roll(formula).evaluate();
      return kept({ key, formula: shown, roll, value: valueOf(roll.total ?? 0) });
    },
  });
  return { lines, system: rolled };
}

/** An NPC's numbers go to the GMs alone. A whisper carries no rolls, since core tells everyone of those. */
async function report(actor: FighterActor, { id: ruleset }: Ruleset, calling: string, lines: Line[]): Promise<void> {
  const mode = currentMode();
  const open = mode === "public" && !refOf(actor).npc;
  const readers = game.users.filter((user) => (mode === "self" ? user.isSelf : user.isGM));
  const rows = lines.map((line) => ({
    ...line,
    label: figureName(line.key),
    note: RULESET_SHEETS[ruleset].rolledNote?.(line.key, line.value, optionsFor(actor)),
    faces: line.roll?.dice.flatMap(({ results }) => results.map(({ result }) => result)).join(", "),
  }));
  const title = localize("FRACAS.Sheet.rolledAs", { calling });
  await ChatMessage.implementation.create({
    speaker: { alias: nameOf(actor) },
    content: await renderTemplate("sheets/generation", { ruleset, title, rows }),
    ...(open ? { rolls: lines.flatMap(({ roll }) => roll ?? []) } : { whisper: readers.map(({ id }) => id) }),
  });
}

function wayOf({ name, system }: Archetype): Way {
  // Only the first paragraph, and never a secret one.
  const opening = new DOMParser().parseFromString(system.description, "text/html").querySelector("body > p");
  return { name, about: opening?.textContent ?? "", system };
}

/** The world's archetypes of a ruleset and those of every compendium, after the fighter's own sheet if that can serve as one. */
async function waysFor(actor: FighterActor, ruleset: Ruleset): Promise<Way[]> {
  const isArchetype = (entry: object): boolean => "type" in entry && entry.type === "archetype";
  const packs = game.packs.filter(
    (pack) => pack.documentName === "Item" && pack.visible && pack.index.contents.some(isArchetype),
  );
  const packed = await Promise.all(packs.map((pack) => pack.getDocuments({ type: "archetype" } as object)));
  const items = [...game.items.filter((item) => item.visible && isArchetype(item)), ...packed.flat()];
  const ways = (items as unknown as Archetype[])
    .filter(({ system }) => system.ruleset === ruleset.id)
    .map(wayOf)
    .sort((a, b) => a.name.localeCompare(b.name));
  const { system } = storedActor(actor, actor._source.system);
  const name = RULESET_SHEETS[ruleset.id].ownArchetype?.(subjectOf(actor));
  return name ? [{ name, about: localize("FRACAS.Sheet.asOnSheet"), system }, ...ways] : ways;
}

/** Rolls a fighter's figures afresh, from the archetype that was dropped or one that the user chooses. */
export async function rollFighter(actor: FighterActor, dropped?: Item.Implementation): Promise<void> {
  const { type } = storedActor(actor);
  const ruleset = rulesetOf({ type });
  const given = dropped as unknown as Archetype | undefined;
  if (given && given.system.ruleset !== ruleset.id) {
    const [its, own] = [localize(`FRACAS.Ruleset.${given.system.ruleset}`), localize(`FRACAS.Ruleset.${ruleset.id}`)];
    return notify("warn", localize("FRACAS.Sheet.otherArchetype", { name: given.name, its, own }));
  }
  const ways = given ? [wayOf(given)] : await waysFor(actor, ruleset);
  if (ways.length === 0) return notify("warn", localize("FRACAS.Sheet.noArchetypes"));
  const chosenIn = (form: HTMLFormElement): Way | null => ways[numberIn(form, "archetype")] ?? null;
  const way = await ask({
    actor,
    title: localize(`FRACAS.Sheet.rollNew.${type}`),
    template: "sheets/dialogs/generate",
    context: { warning: localize(`FRACAS.Sheet.overwrites.${type}`, { name: nameOf(actor) }), ways },
    buttons: [{ label: "FRACAS.Sheet.rollAndReplace", icon: "fa-dice", answer: chosenIn }, KEEP],
    refresh: (form) => form.querySelector("[data-about]")?.replaceChildren(chosenIn(form)?.about ?? ""),
  });
  if (!way) return;
  const rolled = await rollFrom(way, ruleset);
  await edit(actor as unknown as Editable, () => ({ system: { ...unscathed(type), ...rolled.system } }));
  await report(actor, ruleset, way.name, rolled.lines);
}
