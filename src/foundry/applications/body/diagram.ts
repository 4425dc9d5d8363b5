import type { Fighter } from "../../../engine/fighter.ts";
import type { Options } from "../../../engine/options.ts";
import { lifePool, lifePoolName, poolOf } from "../../../engine/pools.ts";
import { rulesetOf } from "../../../engine/registry.ts";
import { localize, woundName } from "../words.ts";
import { template } from "../../template.ts";
import { isDisabled } from "../../../rulesets/painful/body/body.ts";
import { sdcLeftAt } from "../../../rulesets/painful/body/injury.ts";
import {
  isLimb,
  LOCATION_TABLE,
  locationAt,
  LOCATIONS,
  reaches,
  shareOf,
  type Location,
} from "../../../rulesets/painful/body/locations.ts";
import { bleedingDie, bleeds, type Wound } from "../../../rulesets/painful/body/wounds.ts";

/** Load it as a partial, and give it a `Diagram` as its context. */
export const DIAGRAM_TEMPLATE = template("body/diagram");

/** Each state has a shape or an outline of its own, besides its colour. */
type SpotState = "sound" | "bruised" | "wounded" | "disabled" | "near" | "beyond" | "struck";

interface Spot {
  key: Location;
  name: string;
  state: SpotState;
  /** The `data-action` of its button, if it is one. */
  action?: string;
  figures?: string;
  note?: string;
  rolled?: boolean;
  wounds?: number;
  bleeding?: boolean;
}

export interface Diagram {
  kind: "sheet" | "aim" | "small";
  label: string;
  spots: Record<Location, Spot>;
}

function spotsBy(describe: (location: Location) => Omit<Spot, "key" | "name">): Record<Location, Spot> {
  const entries = LOCATIONS.map((key) => [key, { key, name: localize(`FRACAS.Location.${key}`), ...describe(key) }]);
  return Object.fromEntries(entries) as Record<Location, Spot>;
}

function woundNote(wound: Wound): string {
  const name = woundName(wound.kind);
  return bleeds(wound) ? localize("FRACAS.Body.bleeds", { wound: name, sides: bleedingDie(wound) }) : name;
}

function sheetSpot(fighter: Fighter, key: Location, options: Options): Omit<Spot, "key" | "name"> {
  const { body } = fighter;
  const share = shareOf(key, lifePool(fighter).max);
  const figures = [
    `${localize(`FRACAS.Pool.${lifePoolName(fighter)}`)} ${Math.max(0, share - body.hpTaken[key])}/${share}`,
  ];
  const { outerPool } = rulesetOf(fighter).body;
  const outer = outerPool && poolOf(fighter, outerPool);
  if (outer && options.locationSdc) {
    figures.unshift(
      `${localize(`FRACAS.Pool.${outerPool}`)} ${sdcLeftAt(fighter, key, options)}/${shareOf(key, outer.max)}`,
    );
  }
  const wounds = body.wounds.filter((wound) => wound.location === key);
  const disabled = isLimb(key) && isDisabled(fighter, key);
  let state: SpotState = body.sdcTaken[key] + body.hpTaken[key] > 0 ? "bruised" : "sound";
  if (wounds.length > 0) state = "wounded";
  return {
    state: disabled ? "disabled" : state,
    figures: figures.join(" · "),
    note: [...(disabled ? [localize("FRACAS.Body.disabled")] : []), ...wounds.map(woundNote)].join(", "),
    wounds: wounds.length,
    bleeding: wounds.some(bleeds),
  };
}

/** What is left of each location's shares, with its wounds. */
export function sheetDiagram(fighter: Fighter, options: Options): Diagram {
  const spots = spotsBy((key) => sheetSpot(fighter, key, options));
  return { kind: "sheet", label: localize("FRACAS.Body.sheet"), spots };
}

/** Where the roll fell and what the margin reaches. Each location in reach is a button with this `data-action`. */
export function aimDiagram(face: number, margin: number, action: string): Diagram {
  const spots = spotsBy((key) => {
    const { from, to } = LOCATION_TABLE[key];
    const rolled = key === locationAt(face);
    const figures = rolled ? localize("FRACAS.Body.rolledHere", { face }) : `${from}–${to}`;
    return reaches(face, margin, key) ? { state: "near", action, rolled, figures } : { state: "beyond", figures };
  });
  return { kind: "aim", label: localize("FRACAS.Body.aim"), spots };
}

/** A small figure of where a blow landed, where the roll fell and what the margin reached. */
export function hitDiagram(face: number, margin: number, landed: Location): Diagram {
  const spots = spotsBy((key) => {
    const state = reaches(face, margin, key) ? "near" : "beyond";
    return { state: key === landed ? "struck" : state, rolled: key !== landed && key === locationAt(face) };
  });
  return { kind: "small", label: localize("FRACAS.Body.struck", { location: spots[landed].name }), spots };
}
