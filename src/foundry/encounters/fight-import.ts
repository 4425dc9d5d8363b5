import type { Fighter } from "../../engine/fighter.ts";
import type { Options } from "../../engine/options.ts";
import type { Fight, Lineup } from "../../files/fight.ts";
import { readFight } from "../../files/read-fight.ts";
import { stateAfter } from "../../files/run-step.ts";
import { fitted, sheetOf, type Sheet } from "../../files/sheet.ts";
import { toNewActor } from "../../files/stored/from-fighter.ts";
import { RULESET_OF } from "../../rulesets/index.ts";
import type { Source } from "../../files/text.ts";
import { localize } from "../applications/words.ts";
import { notify } from "../compatibility.ts";
import { adoptRows } from "../conditions.ts";
import { beyondBounds } from "../data/bounds.ts";
import { fighterOf } from "../fighters.ts";
import { plays, saveSetting, worldOptions } from "../settings.ts";
import { renderTemplate } from "../template.ts";
import { unlessFaulty } from "./fight-transfer.ts";
import { createEncounter, joinFight } from "./joining.ts";

type OptionKey = keyof Options;
type Moment = keyof Lineup;

/** A fight as it stands at its start or its end. */
interface Setup {
  title: string;
  moment: Moment;
  options: Options;
  /** Everyone in the file. Those who are not in the line-up wait in the folder. */
  cast: { fighter: Fighter; sheet: Sheet | null }[];
  lineup: string[];
}

/** An encounter has these of its own, so a file's never need change the world. */
const ENCOUNTER_OPTIONS: readonly OptionKey[] = ["order", "painful"];

function optionText(key: OptionKey, value: Options[OptionKey]): string {
  if (typeof value === "number") return String(value);
  if (typeof value === "string") return localize(`FRACAS.Setting.${key}.${value}`);
  return localize(value ? "FRACAS.Transfer.on" : "FRACAS.Transfer.off");
}

/** The action of the button that the GM presses, which is also its language key. The first is the default. */
async function askWhich<Action extends string>(
  template: string,
  context: object,
  actions: Action[],
): Promise<Action | null> {
  const pressed: unknown = await foundry.applications.api.DialogV2.wait({
    classes: ["fracas"],
    window: { title: "FRACAS.Transfer.import" },
    position: { width: 440 },
    content: await renderTemplate(template, context),
    buttons: actions.map((action, index) => ({ action, label: `FRACAS.Transfer.${action}`, default: index === 0 })),
  });
  return actions.find((action) => action === pressed) ?? null;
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
  const choice = await askWhich("tracker/adopt", { rows }, ["adopt", "keep"]);
  return choice && (choice === "adopt" ? keys : []);
}

/** Null if the GM thinks better of the import. In a fight whose fighters have only joined, there is nothing to ask. */
async function momentWanted({ steps }: Fight): Promise<Moment | null> {
  if (steps.every(({ kind }) => kind === "join")) return "start";
  return askWhich("tracker/moment", {}, ["start", "end"]);
}

function setupAt(fight: Fight, moment: Moment): Setup {
  const joiners = fight.steps.flatMap((step) => (step.kind === "join" ? step.joiner : []));
  const { fighters, options } =
    moment === "end" ? stateAfter(fight) : { fighters: [...fight.fighters, ...joiners], options: fight.options };
  const cast = [...fighters.values()].map((fighter) => ({ fighter, sheet: sheetOf(fight, fighter.name) }));
  return { title: fight.title, moment, options, cast, lineup: fight.lineup[moment] };
}

/** Data for an actor that stands for a fighter. Throws if the data models refuse its sheet. */
function actorData({ fighter, sheet }: Setup["cast"][number], moment: Moment): object {
  const { name, type, side } = fighter;
  const armourName = localize("TYPES.Item.armour");
  if (sheet?.type !== type)
    return { ...toNewActor(fighter, armourName), prototypeToken: { actorLink: side === "players" } };
  const { atStart = {}, items = [], ...rest } = sheet;
  const data: object = {
    ...rest,
    name,
    prototypeToken: { ...sheet.prototypeToken, name, appendNumber: false },
    items: items.map((item) =>
      foundry.utils.mergeObject(item, (moment === "start" && atStart[item._id ?? ""]) || {}, { inplace: false }),
    ),
  };
  const actor = new Actor.implementation(data as Actor.CreateData);
  return fitted(actor.toObject(), fighterOf(actor), fighter, armourName);
}

/** If a write fails, what was made is removed. */
async function setUp({ title, moment, options, cast, lineup }: Setup): Promise<Combat.Implementation | null> {
  const world = worldOptions();
  const ids = cast.map(() => foundry.utils.randomID());
  const made: { delete(): Promise<unknown> }[] = [];
  try {
    const folder = await Folder.implementation.create({
      type: "Actor",
      name: title.trim() || localize("FRACAS.Transfer.untitled"),
    });
    if (folder) made.push(folder);
    const data: object[] = cast.map((each, index) => ({
      ...actorData(each, moment),
      _id: ids[index],
      folder: folder?.id,
    }));
    made.push(...(await Actor.implementation.createDocuments(data as Actor.CreateData[], { keepId: true })));
    const actors = ids.flatMap((id) => game.actors.get(id) ?? []);
    if (actors.length < cast.length) throw new Error(localize("FRACAS.Joining.failed"));
    const combat = await createEncounter({
      ...(options.order !== world.order && { order: options.order }),
      ...(options.painful !== world.painful && { painful: options.painful ? "on" : "off" }),
    });
    made.push(combat);
    const present = lineup.flatMap((name) => actors[cast.findIndex(({ fighter }) => fighter.name === name)] ?? []);
    if (present.length > 0) await joinFight(present, combat);
    if (combat.combatants.size < present.length) throw new Error(localize("FRACAS.Joining.failed"));
    return combat;
  } catch (error) {
    made.push(...(game.scenes.current?.tokens.filter(({ actorId }) => ids.includes(actorId ?? "")) ?? []));
    for (const document of made.reverse()) await document.delete();
    notify("error", localize("FRACAS.Transfer.notSetUp", { problem: (error as Error).message }), true);
    return null;
  }
}

/** Tells the GM if a fight has a fighter of a ruleset that the world does not offer. */
function isOffered({ cast }: Setup): boolean {
  const other = cast.map(({ fighter }) => RULESET_OF[fighter.type]).find((ruleset) => !plays(ruleset));
  if (!other) return true;
  const ruleset = localize(`FRACAS.Ruleset.${other}`);
  notify("warn", localize("FRACAS.Transfer.notPlayed", { ruleset }), true);
  return false;
}

/** Tells the GM if a fight has a number that no sheet can hold. */
function fitsSheets({ cast }: Setup): boolean {
  const [problem] = cast.flatMap(({ fighter }) => beyondBounds(fighter).map((line) => `${fighter.name}: ${line}`));
  if (problem) notify("warn", localize("FRACAS.Transfer.notImported", { problem }), true);
  return !problem;
}

/** Makes a fight file's fighters, as they stand at its start or end, and an encounter of them. */
export async function importFight(source: Source): Promise<void> {
  const fight = unlessFaulty("FRACAS.Transfer.notImported", () => readFight(source));
  const moment = fight && (await momentWanted(fight));
  const setup = fight && moment && unlessFaulty("FRACAS.Transfer.notImported", () => setupAt(fight, moment));
  const adopted = setup && isOffered(setup) && fitsSheets(setup) && (await optionsToAdopt(setup.options));
  if (!fight || !setup || !adopted || !(await setUp(setup))) return;
  await adoptRows(fight.conditions);
  for (const key of adopted) await saveSetting(key, setup.options[key]);
}
