import type { Breakdown } from "../../../../engine/breakdown.ts";
import { filled } from "../../../../engine/fields.ts";
import type { RulesetId } from "../../../../engine/fighter.ts";
import type { Weapon } from "../../../../engine/items.ts";
import type { Options } from "../../../../engine/options.ts";
import type { ArmourSystem, StoredItem } from "../../../../files/stored/shapes.ts";
import { RULESET_IDS } from "../../../../rulesets/index.ts";
import type { FighterActor } from "../../../fighters.ts";
import type { Subject, View } from "../views/subject.ts";
import type { Figure } from "../views/words.ts";
import { EXP_SHEET } from "./exp.ts";
import { PAINFUL_SHEET } from "./painful.ts";
import { PULP_SHEET } from "./pulp.ts";

/**
 * What one ruleset adds to the sheets, together with its template in `templates/sheets/rulesets/`. Everything else on a
 * sheet comes from the ruleset's own object, so all of this is optional.
 */
export interface RulesetSheet<Own extends Subject = Subject> {
  /** The line under a fighter's name. By default its type. */
  subtitle?(subject: Own): string;
  /** The derived numbers to show, by the last part of their language key. By default all of the ruleset's. */
  figures?(subject: Own): Record<string, Figure>;
  /** What a weapon attacks with, if that is not shown in the ruleset's own points. */
  rating?(derive: (breakdown?: Breakdown) => number, options: Options): Figure;
  weaponTrait?(weapon: Weapon, options: Options): string | false;
  /** An armour item's figures, in a line. */
  armourText?(armour: ArmourSystem, options: Options): string;
  /** The template's `own`, on an actor's sheet. */
  actorView?(subject: Own): OwnView;
  /** The template's `own`, on an item's sheet. */
  itemView?(item: StoredItem, options: Options): OwnView;
  /** The name under which a fighter can be rolled afresh from its own sheet, with no archetype. */
  ownArchetype?(subject: Own): string | null;
  /** A remark on one of a newly rolled fighter's figures. */
  rolledNote?(key: string, value: number, options: Options): string | false;
  /** The handlers of the template's buttons, by action. `key` is the nearest `data-key`. */
  actions?: Record<string, (actor: FighterActor, key: string) => unknown>;
}

interface OwnView extends View {
  /** What is wrong with a control's value, by its name. */
  problems?: Record<string, string>;
  /** The field that holds an archetype's row of numbers. */
  archetypeField?: string | false;
  /** How a fighter comes of an archetype. */
  method?: string;
  /** These replace the usual hints on a weapon's sheet. */
  damageHint?: string | false;
  toHitHint?: string;
}

/** A ruleset that adds nothing needs no line here. */
export const RULESET_SHEETS: Record<RulesetId, RulesetSheet> = {
  ...filled(RULESET_IDS, {}),
  pulp: PULP_SHEET,
  exp: EXP_SHEET,
  painful: PAINFUL_SHEET,
};
