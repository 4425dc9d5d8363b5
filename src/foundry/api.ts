import type { PoolName } from "../engine/fighter.ts";
import { readyWeapons, UNARMED_ID } from "../engine/weapons.ts";
import type { FightFile } from "../files/export-fight.ts";
import { startAttack, startUse } from "./applications/attack/start-attack.ts";
import { problemText } from "./applications/words.ts";
import { recordOf } from "./cards.ts";
import { notify } from "./compatibility.ts";
import { fightFileOf } from "./encounters/fight-transfer.ts";
import { optionsFor } from "./encounters/lookup.ts";
import { fighterOf, isFighter, type FighterActor } from "./fighters.ts";
import { oddsFor, type KnownOdds } from "./odds.ts";
import { Refused, type Result } from "../play/problem.ts";
import type { Location } from "../rulesets/painful/body/locations.ts";
import * as actions from "./actions.ts";

/* `game.fracas`. Everything here is promised for good, and docs/api.md describes it. */

/** An actor, a token on or off the canvas, a combatant, or the UUID of one. */
type FighterLike = string | Actor.Implementation | { actor: Actor.Implementation | null };
type Fighters = FighterLike | Iterable<FighterLike>;

interface AttackArguments {
  /** Not needed if `weapon` is an item or its UUID. */
  attacker?: FighterLike;
  /** An item, or its UUID, id or name. By default the first weapon to hand. */
  weapon?: string | Item.Implementation;
  modifier?: number;
  aim?: Location | null;
}

type Outcome = { ok: true; cards: string[] } | { ok: false; reason: string; message: string };

function fighterFrom(given: FighterLike | null | undefined): FighterActor {
  const found: unknown = typeof given === "string" ? fromUuidSync(given, { strict: false }) : given;
  const actor =
    found instanceof Actor ? found : (found as { actor?: Actor.Implementation | null } | null | undefined)?.actor;
  if (!isFighter(actor) || actor.pack) throw new Refused("notAFighter");
  return actor;
}

function fightersFrom(given: Fighters): FighterActor[] {
  const many = typeof given === "object" && given !== null && Symbol.iterator in given;
  return (many ? [...given] : [given]).map(fighterFrom);
}

function armed({ attacker, weapon }: AttackArguments): { actor: FighterActor; id: string; isWeapon: boolean } {
  const named: unknown =
    typeof weapon === "string" && /\bItem\.\w{16}$/.test(weapon) ? fromUuidSync(weapon, { strict: false }) : weapon;
  if (named === null) throw new Refused("itemGone");
  const actor = fighterFrom(attacker ?? (named instanceof Item ? named.actor : null));
  const wanted = named instanceof Item ? named.id : (named ?? readyWeapons(fighterOf(actor), optionsFor(actor))[0]?.id);
  const item = actor.items.find(({ id }) => id === wanted) ?? actor.items.find(({ name }) => name === wanted);
  if (!item && String(wanted).toLowerCase() !== UNARMED_ID) throw new Refused("itemGone");
  return { actor, id: item?.id ?? UNARMED_ID, isWeapon: !item || item.type === "weapon" };
}

/** A refusal is shown to the user as well as returned, so that a macro needs no handling of its own. */
async function outcomeOf(act: () => Promise<Result | null>): Promise<Outcome> {
  let result: Result | null;
  try {
    result = await act();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    notify("warn", problemText(error.problem));
    result = { ok: false, problem: error.problem };
  }
  if (!result) return { ok: false, reason: "cancelled", message: "" };
  return result.ok ? result : { ok: false, reason: result.problem.key, message: problemText(result.problem) };
}

/** What answers at once has no outcome to carry a refusal, so it throws. */
function orThrow<Value>(work: () => Value): Value {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refused ? new Error(problemText(error.problem), { cause: error }) : error;
  }
}

function changePool(
  name: "harm" | "heal",
  targets: Fighters,
  amount: number,
  pool: PoolName | "life",
): Promise<Outcome> {
  return outcomeOf(() => {
    const fighters = fightersFrom(targets);
    if (fighters.length === 0) throw new Refused("notAFighter");
    return actions.doGmAction(fighters, { name, pool, amount });
  });
}

export const api = Object.freeze({
  attack(given: AttackArguments & { targets?: Fighters; shots?: number }): Promise<Outcome> {
    return outcomeOf(() => {
      const { actor, id, isWeapon } = armed(given);
      const { modifier, aim, shots } = given;
      const targets = given.targets === undefined ? undefined : fightersFrom(given.targets);
      if (!targets?.length)
        return (isWeapon ? startAttack : startUse)(actor, id, { details: { modifier, aim, shots } });
      return isWeapon
        ? actions.attack({ attacker: actor, weapon: id, targets, modifier, aim, shots })
        : actions.useItem(actor, id, targets, modifier);
    });
  },

  harm(targets: Fighters, amount: number, { pool = "life" }: { pool?: PoolName | "life" } = {}): Promise<Outcome> {
    return changePool("harm", targets, amount, pool);
  },

  heal(targets: Fighters, amount: number, { pool = "life" }: { pool?: PoolName | "life" } = {}): Promise<Outcome> {
    return changePool("heal", targets, amount, pool);
  },

  odds(given: AttackArguments & { target: FighterLike }): Promise<KnownOdds> {
    return Promise.resolve().then(() =>
      orThrow(() => {
        const { actor, id } = armed(given);
        return oddsFor({
          attacker: actor,
          weapon: id,
          target: fighterFrom(given.target),
          modifier: given.modifier,
          aim: given.aim,
        });
      }),
    );
  },

  /** With no card, the latest that still stands. */
  undo(card?: string | ChatMessage.Implementation): Promise<Outcome> {
    const stands = (message: ChatMessage.Implementation): boolean =>
      (recordOf(message)?.status ?? "undone") !== "undone";
    const id = typeof card === "string" ? card : (card ?? game.messages.contents.findLast(stands))?.id;
    return outcomeOf(() => actions.undo(id ?? ""));
  },

  export(combat: Combat.Implementation | null | undefined = game.combat): Promise<FightFile> {
    return Promise.resolve().then(() =>
      orThrow(() => {
        if (!game.user.isGM) throw new Refused("gmOnly");
        if (!combat) throw new Refused("encounterGone");
        return fightFileOf(combat);
      }),
    );
  },
});
