import { inOwnPoints } from "../../../engine/changed-figures.ts";
import type { GivenRow } from "../../../engine/condition-rows.ts";
import { derivedConditions, isDead } from "../../../engine/conditions.ts";
import type { Fighter } from "../../../engine/fighter.ts";
import { WEAPON_KINDS } from "../../../engine/items.ts";
import type { Options } from "../../../engine/options.ts";
import { rulesetOf } from "../../../engine/registry.ts";
import type { Ruleset } from "../../../engine/ruleset.ts";
import { mayStand } from "../../../play/actions/conditions.ts";
import { holds, type Hold } from "../../conditions.ts";
import { conditionIcon } from "../../documents/icons.ts";
import { actorByKey, keyOf, type FighterActor } from "../../fighters.ts";
import { refOf, shownName } from "../../secrecy.ts";
import { modifierText } from "../sheets/views/modifiers.ts";
import { durationText, joined } from "../sheets/views/words.ts";
import { conditionName, localize, signedNumeral } from "../words.ts";

export interface ConditionChip {
  id: string;
  name: string;
  img: string;
  /** The rest is for a condition that has been given. */
  time?: string;
  does?: string;
  /** The label of the button that clears it. */
  clear?: string;
}

/** What a condition does, in a ruleset's own points. */
export function rowText(row: GivenRow, ruleset: Ruleset): string {
  const line = (key: string, points: number): string | false => {
    const amount = inOwnPoints(points, ruleset);
    return amount !== 0 && `${localize(`FRACAS.Given.figure.${key}`)} ${signedNumeral(amount)}`;
  };
  const list = (texts: string[]): string => game.i18n.getListFormatter({ type: "disjunction" }).format(texts);
  return joined([
    ...WEAPON_KINDS.map((kind) => line(`attack.${kind}`, row.attack[kind])),
    line("exposed.melee", row.exposed.melee),
    line("exposed.ranged", row.exposed.ranged),
    line("defence", row.defence),
    row.damage !== 0 && `${localize("FRACAS.Given.figure.damage")} ${signedNumeral(row.damage)}`,
    row.cannot.length > 0 &&
      localize("FRACAS.Given.cannotDo", {
        what: list(row.cannot.map((what) => localize(`FRACAS.Given.cannot.${what}`))),
      }),
    row.move !== 1 && localize("FRACAS.Given.moves", { factor: row.move }),
    row.harm !== null && localize("FRACAS.Given.harms", { formula: row.harm }),
    ...row.modifiers.map((modifier) => modifierText(modifier, ruleset)),
  ]);
}

/** Those that the rules work out, and then those that it has been given. They are no secret, since tokens show them. */
export function conditionChips(fighter: Fighter, options: Options): ConditionChip[] {
  const derived = derivedConditions(fighter, options).map((id) => ({
    id,
    name: conditionName(id),
    img: conditionIcon(id),
  }));
  const given = (isDead(fighter) ? [] : fighter.given).map((each) => {
    const name = conditionName(each.name, each.label);
    return {
      id: each.name,
      name,
      img: each.img || conditionIcon(each.name),
      time: each.seconds === null ? "" : durationText(each.seconds),
      does: rowText(each, rulesetOf(fighter)),
      clear: localize("FRACAS.Given.clear", { condition: name, name: fighter.name }),
    };
  });
  return [...derived, ...given];
}

/** What an owner may do about a fighter's conditions: clear them, stand up, and let go. Null for anyone else. */
export function conditionControls(
  actor: FighterActor,
  fighter: Fighter,
  options: Options,
  all: readonly Hold[] = holds(),
): object | null {
  if (!actor.isOwner || actor.pack) return null;
  const key = keyOf(actor);
  const holding = all.flatMap(({ holder, held, condition }) => {
    const other = holder === key ? actorByKey(held) : null;
    return other ? { held, condition, text: localize("FRACAS.Given.letGo", { name: shownName(refOf(other)) }) } : [];
  });
  return { key, stands: mayStand(fighter, options), holding };
}
