import { isKnownCondition } from "../../engine/conditions.ts";
import { exportFight, fightText, type EncounterToExport, type FightFile } from "../../files/export-fight.ts";
import { FormatError } from "../../files/format-error.ts";
import { localize } from "../applications/words.ts";
import { encounterName, notify } from "../compatibility.ts";
import { fightersIn, optionsIn } from "./lookup.ts";
import { actorByKey, encounterOf, fighterOf, keyOf } from "../fighters.ts";
import { journalOf } from "../../play/journal.ts";
import { positionsOf } from "../../play/map/positions.ts";
import { conditionRow } from "../conditions.ts";
import { shownByEffect } from "../documents/statuses.ts";
import { world, worldEncounter } from "../world.ts";

/** What ties a document to this world is left out, and so are the icons that only mirror a fighter's conditions. */
const sheetAt: EncounterToExport["sheetAt"] = (key) => {
  const actor = actorByKey(key);
  if (!actor) return null;
  const { type, img, system, items, effects, prototypeToken, flags } = actor.toObject();
  const sheet = {
    type,
    img,
    system: { ...system, stamps: [] },
    items: items.map(({ _stats, ownership, folder, ...item }) => ({ ...item, system: { ...item.system, stamps: [] } })),
    effects: effects.filter((effect) => !effect.statuses.some(isKnownCondition) && !shownByEffect(effect)),
    prototypeToken,
    flags,
  };
  return { sheet, fighter: fighterOf(actor) };
};

/** The fight file that replays to an encounter's present state. Throws a `FormatError` past a file's limits. */
export function fightFileOf(combat: Combat.Implementation): FightFile {
  return exportFight({
    title: encounterName(combat) || combat.scene?.name || localize("FRACAS.Transfer.untitled"),
    journal: journalOf(encounterOf(combat)),
    fighters: fightersIn(combat).map((actor) => ({ key: keyOf(actor), fighter: fighterOf(actor) })),
    sheetAt,
    positions: positionsOf(world, worldEncounter(combat), fightersIn(combat).map(keyOf)),
    conditionRow,
    options: optionsIn(combat),
  });
}

/** Gives null, and tells the user, if the work finds a fault in a fight file. */
export function unlessFaulty<Value>(messageKey: string, work: () => Value): Value | null {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    notify("warn", localize(messageKey, { problem: error.message }), true);
    return null;
  }
}

export function saveFight(combat: Combat.Implementation): void {
  const file = unlessFaulty("FRACAS.Transfer.notExported", () => fightFileOf(combat));
  if (!file) return;
  const name = ["fracas", ...(file.title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [])].join("-").slice(0, 80);
  foundry.utils.saveDataToFile(fightText(file), "application/json", `${name}.json`);
}
