import { unscathed } from "../../../files/stored/from-fighter.ts";
import { RULESET_OF } from "../../../rulesets/index.ts";
import type { RulesetId } from "../../../engine/fighter.ts";
import type { StoredItem } from "../../../files/stored/shapes.ts";
import { ask, control, KEEP } from "../attack/ask.ts";
import { ROLL_FROM, rollPersona, type Rolled } from "./archetypes.ts";
import { edit, type Editable } from "./edits.ts";
import { renderTemplate } from "./templates.ts";
import { figureName, pointsHint } from "./views/words.ts";
import { localize } from "../words.ts";
import { currentMode, notify } from "../../compatibility.ts";
import { optionsFor } from "../../encounters/lookup.ts";
import { nameOf, storedActor, type FighterActor } from "../../fighters.ts";
import { refOf } from "../../secrecy.ts";

type Archetype = StoredItem<"archetype">;

/** One entry of the list that a fighter is rolled from. `about` is plain text. */
interface Way {
  name: string;
  about: string;
  roll(): Promise<Rolled>;
}

/** An NPC's numbers go to the GMs alone. A whisper carries no rolls, since core tells everyone of those. */
async function report(actor: FighterActor, ruleset: RulesetId, calling: string, { lines }: Rolled): Promise<void> {
  const mode = currentMode();
  const open = mode === "public" && !refOf(actor).npc;
  const readers = game.users.filter((user) => (mode === "self" ? user.isSelf : user.isGM));
  const rows = lines.map((line) => ({
    ...line,
    label: figureName(line.key),
    note: line.key === "ar" && pointsHint(line.value, optionsFor(actor)),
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
  return { name, about: opening?.textContent ?? "", roll: () => ROLL_FROM[system.ruleset](system, name) };
}

/** The world's archetypes of a ruleset and those of every compendium, after a persona's own family. */
async function waysFor(actor: FighterActor, ruleset: RulesetId): Promise<Way[]> {
  const isArchetype = (entry: object): boolean => "type" in entry && entry.type === "archetype";
  const packs = game.packs.filter(
    (pack) => pack.documentName === "Item" && pack.visible && pack.index.contents.some(isArchetype),
  );
  const packed = await Promise.all(packs.map((pack) => pack.getDocuments({ type: "archetype" } as object)));
  const items = [...game.items.filter((item) => item.visible && isArchetype(item)), ...packed.flat()];
  const ways = (items as unknown as Archetype[])
    .filter(({ system }) => system.ruleset === ruleset)
    .map(wayOf)
    .sort((a, b) => a.name.localeCompare(b.name));
  const { type, system } = storedActor(actor, actor._source.system);
  if (type !== "persona" || system.family === "robot") return ways;
  const name = localize(`FRACAS.Sheet.families.${system.family}`);
  return [{ name, about: localize("FRACAS.Sheet.asOnSheet"), roll: () => rollPersona(system) }, ...ways];
}

/** Rolls a fighter's figures afresh, from the archetype that was dropped or one that the user chooses. */
export async function rollFighter(actor: FighterActor, dropped?: Item.Implementation): Promise<void> {
  const { type } = storedActor(actor);
  const ruleset = RULESET_OF[type];
  const given = dropped as unknown as Archetype | undefined;
  if (given && given.system.ruleset !== ruleset) {
    const [its, own] = [localize(`FRACAS.Ruleset.${given.system.ruleset}`), localize(`FRACAS.Ruleset.${ruleset}`)];
    return notify("warn", localize("FRACAS.Sheet.otherArchetype", { name: given.name, its, own }));
  }
  const ways = given ? [wayOf(given)] : await waysFor(actor, ruleset);
  if (ways.length === 0) return notify("warn", localize("FRACAS.Sheet.noArchetypes"));
  const chosenIn = (form: HTMLFormElement): Way | null => ways[Number(control(form, "archetype")?.value)] ?? null;
  const way = await ask({
    actor,
    title: localize(`FRACAS.Sheet.rollNew.${type}`),
    template: "sheets/dialogs/generate",
    context: { warning: localize(`FRACAS.Sheet.overwrites.${type}`, { name: nameOf(actor) }), ways },
    buttons: [{ label: "FRACAS.Sheet.rollAndReplace", icon: "fa-dice", answer: chosenIn }, KEEP],
    refresh: (form) => form.querySelector("[data-about]")?.replaceChildren(chosenIn(form)?.about ?? ""),
  });
  if (!way) return;
  const rolled = await way.roll();
  await edit(actor as unknown as Editable, () => ({ system: { ...unscathed(type), ...rolled.system } }));
  await report(actor, ruleset, way.name, rolled);
}
