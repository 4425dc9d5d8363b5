import type { Fighter } from "../../engine/fighter.ts";
import type { Options } from "../../engine/options.ts";
import { exportFight, fightText, type FightFile } from "../../files/export-fight.ts";
import type { Fight } from "../../files/fight.ts";
import { FormatError } from "../../files/format-error.ts";
import { readFight } from "../../files/read-fight.ts";
import { toNewActor } from "../../files/stored/from-fighter.ts";
import { RULESET_OF } from "../../files/stored/shapes.ts";
import type { Source } from "../../files/text.ts";
import { encounterName, notify } from "../compatibility.ts";
import { beyondBounds } from "../data/bounds.ts";
import { createEncounter, joinFight } from "./joining.ts";
import { optionsIn } from "./lookup.ts";
import { encounterOf, fighterOf, isFighter, keyOf, type FighterActor } from "../fighters.ts";
import { plays, saveSetting, worldOptions } from "../settings.ts";
import { template } from "../template.ts";
import { journalOf } from "../../play/journal.ts";

type OptionKey = keyof Options;

/** An encounter has these of its own, so a file's never need change the world. */
const ENCOUNTER_OPTIONS: readonly OptionKey[] = ["order", "painful"];

/** An encounter's fighters, each once, in order of joining. */
export function fightersIn(combat: Combat.Implementation): FighterActor[] {
  const { lineup } = encounterOf(combat);
  const joined = new Map(lineup.map((place) => [place.id, place.joined]));
  const rank = ({ id }: Combatant.Implementation): number => joined.get(id ?? "") ?? Number.MAX_SAFE_INTEGER;
  const actors = combat.combatants.contents.sort((a, b) => rank(a) - rank(b)).map(({ actor }) => actor);
  return [...new Set(actors.filter(isFighter))];
}

/** The fight file that replays to an encounter's present state. Throws a `FormatError` past a file's limits. */
export function fightFileOf(combat: Combat.Implementation): FightFile {
  return exportFight({
    title: encounterName(combat) || combat.scene?.name || game.i18n.localize("FRACAS.Transfer.untitled"),
    journal: journalOf(encounterOf(combat)),
    fighters: fightersIn(combat).map((actor) => ({ key: keyOf(actor), fighter: fighterOf(actor) })),
    options: optionsIn(combat),
  });
}

/** Gives null, and tells the user, if the work finds a fault in a fight file. */
function unlessFaulty<Value>(messageKey: string, work: () => Value): Value | null {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    notify("warn", game.i18n.format(messageKey, { problem: error.message }), true);
    return null;
  }
}

export function saveFight(combat: Combat.Implementation): void {
  const file = unlessFaulty("FRACAS.Transfer.notExported", () => fightFileOf(combat));
  if (!file) return;
  const name = ["fracas", ...(file.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [])].join("-").slice(0, 80);
  foundry.utils.saveDataToFile(fightText(file), "application/json", `${name}.json`);
}

function optionText(key: OptionKey, value: Options[OptionKey]): string {
  if (typeof value === "number") return String(value);
  if (typeof value === "string") return game.i18n.localize(`FRACAS.Setting.${key}.${value}`);
  return game.i18n.localize(value ? "FRACAS.Transfer.on" : "FRACAS.Transfer.off");
}

/** The file's options that the GM wants for the world, or null if they think better of the import. */
async function optionsToAdopt(options: Options): Promise<OptionKey[] | null> {
  const world = worldOptions();
  const keys = (Object.keys(world) as OptionKey[]).filter(
    (key) => options[key] !== world[key] && !ENCOUNTER_OPTIONS.includes(key),
  );
  if (keys.length === 0) return keys;
  const rows = keys.map((key) => ({
    name: `FRACAS.Setting.${key}.name`,
    world: optionText(key, world[key]),
    file: optionText(key, options[key]),
  }));
  const choice: unknown = await foundry.applications.api.DialogV2.wait({
    classes: ["fracas"],
    window: { title: "FRACAS.Transfer.import" },
    position: { width: 440 },
    content: await foundry.applications.handlebars.renderTemplate(template("tracker/adopt"), { rows }),
    buttons: [
      { action: "adopt", label: "FRACAS.Transfer.adopt", default: true },
      { action: "keep", label: "FRACAS.Transfer.keep" },
    ],
  });
  if (choice === "adopt") return keys;
  return choice === "keep" ? [] : null;
}

function castOf({ fighters, steps }: Fight): Fighter[] {
  return [...fighters, ...steps.flatMap((step) => (step.kind === "join" ? step.joiner : []))];
}

/** Fighters that join in a later step wait in the folder. If a write fails, what was made is removed. */
async function setUp(fight: Fight): Promise<Combat.Implementation | null> {
  const { title, fighters, options } = fight;
  const world = worldOptions();
  const cast = castOf(fight);
  const ids = cast.map(() => foundry.utils.randomID());
  const made: { delete(): Promise<unknown> }[] = [];
  try {
    const folder = await Folder.implementation.create({
      type: "Actor",
      name: title.trim() || game.i18n.localize("FRACAS.Transfer.untitled"),
    });
    if (folder) made.push(folder);
    const data = cast.map((fighter, index) => ({
      ...toNewActor(fighter, game.i18n.localize("TYPES.Item.armour")),
      _id: ids[index],
      folder: folder?.id,
      prototypeToken: { actorLink: fighter.side === "players" },
    }));
    made.push(...(await Actor.implementation.createDocuments(data as unknown as Actor.CreateData[], { keepId: true })));
    const actors = ids.flatMap((id) => game.actors.get(id) ?? []);
    if (actors.length < cast.length) throw new Error(game.i18n.localize("FRACAS.Joining.failed"));
    const combat = await createEncounter({
      ...(options.order !== world.order && { order: options.order }),
      ...(options.painful !== world.painful && { painful: options.painful ? "on" : "off" }),
    });
    made.push(combat);
    if (fighters.length > 0) await joinFight(actors.slice(0, fighters.length), combat);
    if (combat.combatants.size < fighters.length) throw new Error(game.i18n.localize("FRACAS.Joining.failed"));
    return combat;
  } catch (error) {
    made.push(...(game.scenes.current?.tokens.filter(({ actorId }) => ids.includes(actorId ?? "")) ?? []));
    for (const document of made.reverse()) await document.delete();
    notify("error", game.i18n.format("FRACAS.Transfer.notSetUp", { problem: (error as Error).message }), true);
    return null;
  }
}

/** Tells the GM if a fight has a fighter of a ruleset that the world does not offer. */
function isOffered(fight: Fight): boolean {
  const other = castOf(fight)
    .map(({ type }) => RULESET_OF[type])
    .find((ruleset) => !plays(ruleset));
  if (!other) return true;
  const ruleset = game.i18n.localize(`FRACAS.Ruleset.${other}`);
  notify("warn", game.i18n.format("FRACAS.Transfer.notPlayed", { ruleset }), true);
  return false;
}

/** Tells the GM if a fight has a number that no sheet can hold. */
function fitsSheets(fight: Fight): boolean {
  const [problem] = castOf(fight).flatMap((fighter) => beyondBounds(fighter).map((line) => `${fighter.name}: ${line}`));
  if (problem) notify("warn", game.i18n.format("FRACAS.Transfer.notImported", { problem }), true);
  return !problem;
}

/** Makes a fight file's fighters, as they stand at its start, and an encounter of them. Null if nothing was made. */
export async function importFight(source: Source): Promise<Combat.Implementation | null> {
  if (!game.user.isGM) {
    notify("warn", game.i18n.localize("FRACAS.Transfer.gmOnly"));
    return null;
  }
  const fight = unlessFaulty("FRACAS.Transfer.notImported", () => readFight(source));
  const adopted = fight && isOffered(fight) && fitsSheets(fight) && (await optionsToAdopt(fight.options));
  if (!fight || !adopted) return null;
  const combat = await setUp(fight);
  if (combat) for (const key of adopted) await saveSetting(key, fight.options[key]);
  return combat;
}
