import { CONCEALMENT_POINTS, COVER_POINTS, FACING_POINTS, onDie } from "../../../engine/attack/lines.ts";
import type { Situation } from "../../../engine/attack/situation.ts";
import { strikeDie } from "../../../engine/attack/stages.ts";
import { LARGEST } from "../../../engine/fields.ts";
import { rulesetOf } from "../../../engine/registry.ts";
import type { Armed } from "../../../play/actions/armed.ts";
import { listLines, type ListedLine, type Listing } from "../../../play/actions/listed-lines.ts";
import type { WeaponUse } from "../../../play/actions/weapon-use.ts";
import { TABLE_LIMITS } from "../../../play/requests.ts";
import type { AttackRequest } from "../../actions.ts";
import { fighterOf, keyOf, type FighterActor } from "../../fighters.ts";
import { foresee } from "../../foresight.ts";
import { knows, refOf, shownName } from "../../secrecy.ts";
import { localize, signedNumeral, termName } from "../words.ts";
import { manoeuvreWays, mostShots, ownWays } from "./ways.ts";

/* What the attack dialog's templates are given. */

function listingFor(
  { attacker }: AttackRequest,
  target: FighterActor,
  { weapon }: Armed,
  stated: Partial<Situation>,
): Listing {
  const aimed = { attacker: keyOf(attacker), target: keyOf(target), weapon };
  return foresee((sender) => listLines(sender, aimed, stated)) ?? { lines: [], measurement: null };
}

/** A choice among the steps of one line, each with what it comes to if the targets all take the same die. */
function picker(
  name: string,
  points: Record<string, number>,
  sides: number | null,
  measured: boolean,
  more: string[] = [],
): object {
  const option = (step: string): object => {
    const [text, amount] = [localize(`FRACAS.Attack.${name}Steps.${step}`), onDie(points[step] ?? 0, sides ?? 0)];
    return { value: step, text: amount === 0 ? text : `${text} (${signedNumeral(amount)})` };
  };
  const blank = localize(measured ? "FRACAS.Attack.asMeasured" : `FRACAS.Attack.${name}Steps.0`);
  const none = measured && name !== "facing" ? ["0"] : [];
  const options = [{ value: "", text: blank }, ...[...none, ...Object.keys(points), ...more].map(option)];
  return { name, label: localize(`FRACAS.Attack.${name}`), options };
}

/** What can be said by hand of where the fighters stand. Where the map decides, nothing can. */
function placingView(order: AttackRequest, armed: Armed, dice: number[]): object | null {
  const measurements = order.targets.flatMap((target) => listingFor(order, target, armed, {}).measurement ?? []);
  if (order.targets.length === 0 || measurements.some(({ locked }) => locked)) return null;
  const [sides, measured] = [dice.length === 1 ? (dice[0] ?? null) : null, measurements.length > 0];
  if (armed.weapon.kind === "melee")
    return { first: picker("facing", FACING_POINTS, sides, measured), farthest: LARGEST };
  return {
    first: picker("cover", COVER_POINTS, sides, measured, ["100"]),
    second: picker("concealment", CONCEALMENT_POINTS, sides, measured),
    farthest: LARGEST,
  };
}

/** The fields, which are drawn once. */
export function fieldsView(order: AttackRequest, armed: Armed, use: WeaponUse): object {
  const { weapon, options } = armed;
  const [striker, defenders] = [fighterOf(order.attacker), order.targets.map(fighterOf)];
  const dice = [...new Set((defenders.length > 0 ? defenders : [striker]).map((each) => strikeDie(each, options)))];
  const bodied = defenders.find((fighter) => rulesetOf(fighter).body.has(fighter, options));
  const ways = defenders.length > 0 ? [...ownWays(striker, weapon, options), ...manoeuvreWays(weapon)] : [];
  return {
    limit: TABLE_LIMITS.modifier,
    dice: dice.map((sides) => `d${sides}`).join(", "),
    ways: ways.map((way) => ({ ...way, chosen: way.use === JSON.stringify(use) })),
    placing: placingView(order, armed, dice),
    locations: bodied && rulesetOf(bodied).body.locations,
  };
}

function lineView({ id, label, name, amount, defence, on, counts }: ListedLine): object {
  const term = amount === null ? localize(`FRACAS.Attack.barrier.${id}`) : termName(label, name);
  return {
    id,
    on,
    counts,
    text: defence ? localize("FRACAS.Attack.onDefence", { term }) : term,
    amount: amount === null ? "" : signedNumeral(amount),
  };
}

/** The shots and each target's lines, which follow the fields and the table. `shots` are as typed. */
export function linesView(
  order: AttackRequest,
  armed: Armed,
  stated: Partial<Situation> & WeaponUse,
  shots: string[],
): object {
  const allShots = armed.area ? 0 : mostShots(armed, stated);
  const spare = order.targets.length > 0 ? allShots - order.targets.length : 0;
  const targets = order.targets.map((target, at) => {
    const { lines, measurement } = listingFor(order, target, armed, stated);
    const [ref, metres] = [refOf(target), measurement?.measured.distance];
    return {
      name: shownName(ref),
      odds: knows(ref, "armour"),
      away: metres !== undefined && localize("FRACAS.Attack.away", { metres: Math.round(metres * 10) / 10 }),
      locked: Boolean(measurement?.locked),
      lines: lines.map(lineView),
      shots: shots[at] ?? "1",
    };
  });
  return {
    // Patching keeps the elements that have ids, and a fighter has one dialog at a time.
    formId: keyOf(order.attacker).replaceAll(".", "-"),
    targets,
    mostShots: spare > 0 && spare + 1,
    sharedShots: spare > 0 && targets.length > 1,
    locked: targets.some(({ locked, lines }) => locked && lines.length > 0),
  };
}
