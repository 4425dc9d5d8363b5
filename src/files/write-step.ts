import { isDead } from "../engine/conditions.ts";
import type { Fighter } from "../engine/fighter.ts";
import { rulesetOf } from "../engine/registry.ts";
import { UNARMED_ID } from "../engine/weapons.ts";
import { FormatError } from "./format-error.ts";
import type { Faces, TableStep } from "./journal.ts";
import type { FileObject } from "./schemas.ts";
import { STEP_PURPOSES } from "./step-keys.ts";

/** The fighters in a file so far, by the journal's keys, as `portable` gives them. */
export type FightersSoFar = ReadonlyMap<string, Fighter>;

const SUBJECTS = [
  "attack",
  "target",
  "harm",
  "heal",
  "hazard",
  "treat",
  "intervene",
  "rest",
  "blast",
  "give",
  "clear",
  "save",
  "escape",
  "from",
];

/** The keys of the fighters that a step can change. */
export function keysIn(step: TableStep): string[] {
  if ("wait" in step) return Object.keys(step.rolls);
  const named = Object.entries(step).flatMap(([key, value]) => (SUBJECTS.includes(key) ? [String(value)] : []));
  return "blast" in step ? [...named, ...step.caught.map(({ key }) => key)] : named;
}

function objectOrNothing(entries: [string, unknown][]): FileObject | undefined {
  const given = entries.filter(([, value]) => value !== undefined);
  return given.length > 0 ? Object.fromEntries(given) : undefined;
}

function facesToFile(faces: Faces): FileObject | undefined {
  return objectOrNothing(
    STEP_PURPOSES.map((purpose) => {
      const own = faces[purpose] ?? [];
      return [purpose, own.length > 1 ? [...own] : own[0]];
    }),
  );
}

function waitToFile({ wait, rolls }: Extract<TableStep, { wait: number }>, present: FightersSoFar): FileObject {
  const except: string[] = [];
  const own: [string, unknown][] = [];
  for (const [key, fighter] of present) {
    const faces = Object.hasOwn(rolls, key) && rolls[key];
    if (!faces && !isDead(fighter)) except.push(fighter.name);
    else if (faces && Object.keys(faces).length > 0) own.push([fighter.name, facesToFile(faces)]);
  }
  return { wait, except: except.length > 0 ? except : undefined, rolls: objectOrNothing(own) };
}

function weaponName(fighter: Fighter, weapon: string): string {
  const name = weapon === UNARMED_ID ? "Unarmed" : fighter.weapons.find(({ id }) => id === weapon)?.name;
  if (name === undefined) throw new FormatError("", "the weapon is not to hand");
  return name;
}

function blastToFile(step: Extract<TableStep, { blast: string }>, fighterOf: (key: string) => Fighter): FileObject {
  const caught = step.caught.map(({ key, cover, rolls }) => ({ name: fighterOf(key).name, cover, rolls }));
  const own = objectOrNothing(caught.map(({ name, rolls }) => [name, facesToFile(rolls)]));
  return {
    weapon: weaponName(fighterOf(step.blast), step.weapon),
    modifier: step.modifier || undefined,
    caught: caught.map(({ name, cover }) => ({ name, ...(cover > 0 && { cover }) })),
    rolls: { ...facesToFile(step.rolls), ...(own && { caught: own }) },
  };
}

function attackToFile(step: Extract<TableStep, { attack: string }>, attacker: Fighter, target: Fighter): FileObject {
  const { rolls } = step;
  const weapon = weaponName(attacker, step.weapon);
  // A fighter with no attacks left is not asked how it defends, and a replay does not count attacks.
  const unasked = rulesetOf(target).defence.habits.length === 0 || rolls.defence?.length ? undefined : "none";
  const rollWithBlow = rolls.rollWithBlow?.length ? true : undefined;
  return { weapon, modifier: step.modifier || undefined, defence: step.defence ?? unasked, rollWithBlow };
}

/** A table's step as a file writes it. Throws a `FormatError` if it names what the file does not have. */
export function stepToFile(step: TableStep, present: FightersSoFar): FileObject {
  const fighterOf = (key: unknown): Fighter => {
    const fighter = present.get(String(key));
    if (!fighter) throw new FormatError("", "the fighter is not in the journal");
    return fighter;
  };
  let file: FileObject;
  if ("wait" in step) file = waitToFile(step, present);
  else {
    const { rolls, rows: _, ...rest }: FileObject & { rolls?: Faces } = step;
    file = { ...rest, rolls: rolls && facesToFile(rolls) };
    if ("blast" in step) Object.assign(file, blastToFile(step, fighterOf));
    if ("attack" in step) Object.assign(file, attackToFile(step, fighterOf(step.attack), fighterOf(step.target)));
    for (const key of SUBJECTS) if (key in file) file[key] = fighterOf(file[key]).name;
  }
  return objectOrNothing(Object.entries(file)) ?? {};
}
