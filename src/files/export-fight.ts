import { copyOf } from "../engine/changes.ts";
import { builtInRow, isReservedName, type GivenRow } from "../engine/condition-rows.ts";
import { upToDate } from "../engine/fighter-fields.ts";
import type { Fighter } from "../engine/fighter.ts";
import { rowNamed } from "../engine/given.ts";
import type { Host } from "../engine/host.ts";
import { DEFAULT_OPTIONS } from "../rulesets/index.ts";
import type { Options } from "../engine/options.ts";
import { enlist } from "./cast.ts";
import { hasRow, rowToFile } from "./conditions.ts";
import { FIGHT_FORMAT, type Lineup } from "./fight.ts";
import { FormatError } from "./format-error.ts";
import type { JournalEntry, RecordEntry, TableStep } from "./journal.ts";
import { JournalSum, unfinishedWrites } from "./journal-sum.ts";
import { LIMITS } from "./limits.ts";
import { uniqueNames } from "./names.ts";
import { readStep } from "./read-step.ts";
import type { FileObject } from "./schemas.ts";
import { runStep, startFight } from "./run-step.ts";
import { updatesBetween } from "./stored/from-fighter.ts";
import { alike, differing, fighterToFile, patchBetween, portable } from "./write-fighter.ts";
import { keysIn, stepToFile } from "./write-step.ts";

export interface EncounterToExport {
  title: string;
  journal: readonly JournalEntry[];
  /** As they are now, in order of joining. */
  fighters: readonly { key: string; fighter: Fighter }[];
  /** A fighter's actor as it is now, and the fighter that this stands for, or null if it has gone. */
  sheetAt?: (key: string) => { sheet: FileObject; fighter: Fighter } | null;
  options: Options;
  /** The row that a condition's name stands for in the world now. */
  conditionRow?: Host["conditionRow"];
  /** By key: where each fighter stands now, in metres. */
  positions?: ReadonlyMap<string, readonly [x: number, y: number]>;
}

/** A fight file, as plain JSON. */
export interface FightFile {
  format: typeof FIGHT_FORMAT;
  title: string;
  options: Partial<Options>;
  conditions?: FileObject[];
  fighters: FileObject[];
  steps: FileObject[];
  lineup?: Lineup;
}

/** Why an export needs a `set`. */
type Why = "undo" | "table" | "edit" | "options" | "clock" | "conditions";

/** Each fighter's name in the file, by its key: the latest that it had, made unique. */
export function namesInFile({
  journal,
  fighters,
}: Pick<EncounterToExport, "journal" | "fighters">): Map<string, string> {
  const seen = [...journal.filter((entry) => entry.kind === "fighter"), ...fighters];
  const latest = new Map(seen.map(({ key, fighter }) => [key, fighter.name]));
  const names = uniqueNames([...latest.values()]);
  return new Map([...latest.keys()].map((key, index) => [key, names[index] ?? key]));
}

/** Writes a file while replaying it, and keeps the replay equal to the journal's sum after every entry. */
class Exporter {
  readonly file: FightFile;
  readonly #names: Map<string, string>;
  readonly #world: Pick<EncounterToExport, "conditionRow" | "positions" | "sheetAt">;
  readonly #sum = new JournalSum();
  readonly #replay = startFight({ options: DEFAULT_OPTIONS, fighters: [], conditions: [], seed: null });
  /** What the replay's fighters must equal, by key. */
  readonly #truth = new Map<string, Fighter>();
  /** The seconds that each record's waits ran from and to. */
  readonly #spans = new Map<string, [from: number, to: number]>();

  constructor(encounter: EncounterToExport) {
    this.file = { format: FIGHT_FORMAT, title: encounter.title, options: {}, conditions: [], fighters: [], steps: [] };
    this.#world = encounter;
    this.#names = namesInFile(encounter);
  }

  options(options: Options): void {
    if (this.file.steps.length > 0) return this.#set("options", { options: differing(this.#replay.options, options) });
    this.file.options = differing(DEFAULT_OPTIONS, options);
    this.#replay.options = { ...options };
  }

  fighter(key: string, stored: Fighter): void {
    const fighter = upToDate(copyOf(stored));
    this.#sum.put(key, fighter);
    for (const { effects } of fighter.weapons) for (const { condition } of effects) this.#introduce(condition);
    if (this.#truth.has(key)) return this.#catchUp("edit", [key]);
    const own = portable(this.#sum.finished(key) ?? fighter, this.#names.get(key));
    const written = fighterToFile(own);
    enlist(this.#replay.fighters, written, own.name, this.#replay.conditions);
    this.#truth.set(key, own);
    const at = this.#world.positions?.get(key);
    if (at) written.at = [...at];
    const now = this.#world.sheetAt?.(key);
    if (now) written.sheet = { ...now.sheet, atStart: updatesBetween(now.fighter, fighter).items };
    if (this.#spans.size > 0) this.file.steps.push({ join: written });
    else this.file.fighters.push(written);
  }

  record(entry: RecordEntry, unfinished: boolean): void {
    const steps = (!entry.undo && entry.steps) || [];
    const waits = steps.filter((step) => "wait" in step);
    const [first, last] = [waits[0], waits.at(-1)];
    let { clock } = this.#replay;
    const span = this.#spans.get(entry.record);
    if (entry.undo && span?.[1] === clock) [clock] = span;
    if (first && last) {
      clock = last.from + last.wait;
      this.#spans.set(entry.record, [first.from, clock]);
      if (first.from !== this.#replay.clock) this.#set("clock", { clock: first.from });
    }
    for (const row of steps.flatMap(({ rows = [] }) => rows)) this.#define(row);
    const involved = steps.flatMap(keysIn);
    this.#tryToRun(steps, involved);
    this.#catchUp(entry.undo ? "undo" : "table", [...involved, ...this.#sum.add(entry, unfinished)], clock);
  }

  /** Sees that the file has some row for a name, so that it may be mentioned. */
  #introduce(name: string): void {
    if (name && !hasRow(this.#replay.conditions, name) && !isReservedName(name))
      this.#define(rowNamed(name, this.#world));
  }

  /** Makes the file's row for a name this one: at the file's top if the name is new, and otherwise from here on. */
  #define(given: GivenRow): void {
    const row = { ...given, ends: given.ends.filter((name) => name && !isReservedName(name)) };
    const { conditions } = this.#replay;
    const known = hasRow(conditions, row.name);
    if (known && alike(row, conditions.get(row.name) ?? builtInRow(row.name))) return;
    if (!known) {
      conditions.set(row.name, row);
      this.file.conditions?.push(rowToFile(row));
    }
    for (const name of row.ends) this.#introduce(name);
    if (known) this.#set("conditions", { conditions: [rowToFile(row)] });
  }

  /** Writes all of a record's steps, or none if one cannot run. */
  #tryToRun(steps: readonly TableStep[], involved: readonly string[]): void {
    const { clock, clockWork, fighters } = this.#replay;
    try {
      const written = steps.flatMap((step) => {
        const own = stepToFile(step, this.#truth);
        const result = runStep(this.#replay, readStep(fighters, own, "", this.#replay.conditions));
        // A blow can land after its attacker has fallen, but a replay would show it as refused.
        return result?.kind === "attack" && result.blow.outcome === "refused" && own.rolls ? [] : [own];
      });
      this.file.steps.push(...written);
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      Object.assign(this.#replay, { clock, clockWork });
      for (const key of involved) {
        const fighter = this.#truth.get(key);
        if (fighter) fighters.set(fighter.name, copyOf(fighter));
      }
    }
  }

  /** Sets whatever still differs between the replay and the journal's sum. */
  #catchUp(why: Why, keys: readonly string[], clock = this.#replay.clock): void {
    const patches: [string, FileObject][] = [];
    for (const key of new Set(keys)) {
      const name = this.#names.get(key) ?? "";
      const [finished, replayed] = [this.#sum.finished(key), this.#replay.fighters.get(name)];
      if (!finished || !replayed) continue;
      const truth = portable(finished, name);
      this.#truth.set(key, truth);
      if (!alike(replayed, truth)) patches.push([name, patchBetween(replayed, truth)]);
    }
    this.#set(why, { fighters: Object.fromEntries(patches), ...differing({ clock: this.#replay.clock }, { clock }) });
  }

  /** Writes and runs a `set` of the parts that are not empty. */
  #set(why: Why, parts: Record<string, object | number>): void {
    const given = Object.entries(parts).filter(([, part]) => typeof part === "number" || Object.keys(part).length > 0);
    if (given.length === 0) return;
    const step = { set: Object.fromEntries(given), why };
    runStep(
      this.#replay,
      readStep(new Map(this.#replay.fighters), step, `steps[${this.file.steps.length}]`, this.#replay.conditions),
    );
    this.file.steps.push(step);
  }
}

/**
 * Who was in the encounter at its start and is in it now, if that is not simply the file's fighters in their order. A
 * file also holds those who have left, and anyone who was attacked from outside. The encounter's clock tells them apart.
 */
function lineupOf(encounter: EncounterToExport, file: FightFile): Lineup | undefined {
  const names = namesInFile(encounter);
  const steps = encounter.journal.flatMap((entry) => (entry.kind === "record" && entry.steps) || []);
  const present = encounter.fighters.map(({ key }) => key);
  const ever = new Set([...present, ...steps.filter((step) => "wait" in step).flatMap(keysIn)]);
  const named = (keys: Iterable<string>): string[] => [...keys].flatMap((key) => names.get(key) ?? []);
  const opening = file.fighters.map(({ name }) => name);
  const lineup = { start: named(ever).filter((name) => opening.includes(name)), end: named(present) };
  return alike(lineup, { start: opening, end: [...names.values()] }) ? undefined : lineup;
}

/** A fight file that `replay` takes to the encounter's present state. Throws a `FormatError` past a file's limits. */
export function exportFight(encounter: EncounterToExport): FightFile {
  const { journal, fighters, options } = encounter;
  const exporter = new Exporter(encounter);
  const unfinished = unfinishedWrites(journal);
  exporter.options(journal.find((entry) => entry.kind === "options")?.options ?? options);
  for (const entry of journal) {
    if (entry.kind === "options") exporter.options(entry.options);
    else if (entry.kind === "fighter") exporter.fighter(entry.key, entry.fighter);
    else exporter.record(entry, unfinished.has(entry));
  }
  exporter.options(options);
  for (const { key, fighter } of fighters) exporter.fighter(key, fighter);
  const { file } = exporter;
  if (file.conditions?.length === 0) delete file.conditions;
  const lineup = lineupOf(encounter, file);
  if (file.steps.length <= LIMITS.steps) return lineup ? { ...file, lineup } : file;
  throw new FormatError("steps", `the fight has ${file.steps.length} steps; the limit is ${LIMITS.steps}`);
}

/** A fight file's text, with one fighter or step on each line. */
export function fightText(file: FightFile): string {
  const lines = Object.entries(file).map(([key, value]) => {
    const entries = Array.isArray(value) ? value.map((entry) => `\n    ${JSON.stringify(entry)}`).join(",") : "";
    return `  "${key}": ${entries ? `[${entries}\n  ]` : JSON.stringify(value)}`;
  });
  return `{\n${lines.join(",\n")}\n}\n`;
}
