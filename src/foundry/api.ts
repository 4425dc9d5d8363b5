import { situationBonus } from "../engine/attack/situation.ts";
import type { FightFile } from "../files/export-fight.ts";
import { isNotice } from "../play/aftermath/going-back.ts";
import { checked, malformed } from "../play/checked.ts";
import { Refused, refuseUnloaded, type Problem, type Result } from "../play/problem.ts";
import * as requests from "../play/requests.ts";
import * as actions from "./actions.ts";
import {
  armedFrom,
  attackArguments,
  conditionFrom,
  encounterFrom,
  fighterFrom,
  fightersFrom,
  giveOptions,
  oddsArguments,
  poolOptions,
  saveOptions,
  someFighters,
} from "./api-arguments.ts";
import { actingFighter } from "./applications/attack/acting-token.ts";
import { startAttack, startUse } from "./applications/attack/start-attack.ts";
import { localize, problemText } from "./applications/words.ts";
import { recordOf } from "./cards.ts";
import { notify } from "./compatibility.ts";
import { usualSeconds } from "./conditions.ts";
import { encountersOf } from "./encounters/lookup.ts";
import { keyOf, nameOf } from "./fighters.ts";
import { oddsFor, type KnownOdds } from "./odds.ts";
import { playSide, playTurn } from "./self-play.ts";
import { mirrored } from "./sync/mirror-wait.ts";
import { untilAnnounced } from "./sync/queue.ts";
import { world } from "./world.ts";

/* `game.fracas`. Everything here is promised for good, and docs/api.md describes it. */

type Outcome = { ok: true; cards: string[] } | { ok: false; reason: string; message: string };

/** A problem's text, with the argument at fault if the text does not name it. */
function messageOf(problem: Problem): string {
  const { field } = problem.data;
  const text = problemText(problem);
  return field && problem.key !== "malformed" ? `${text} ${localize("FRACAS.Must.check", { field })}` : text;
}

/** A refusal is shown to the user as well as returned, so that a macro needs no handling of its own. */
async function outcomeOf(act: () => Promise<Result | null>): Promise<Outcome> {
  let result: Result | null;
  try {
    result = await act();
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    notify("warn", messageOf(error.problem));
    result = { ok: false, problem: error.problem };
  }
  if (!result) return { ok: false, reason: "cancelled", message: "" };
  await Promise.all([mirrored(result), untilAnnounced()]);
  return result.ok ? result : { ok: false, reason: result.problem.key, message: messageOf(result.problem) };
}

/** What only reads has no outcome to carry a refusal, so it rejects. */
function orReject<Value>(work: () => Value | Promise<Value>): Promise<Value> {
  return Promise.resolve()
    .then(work)
    .catch((error: unknown) => {
      throw error instanceof Refused ? new Error(messageOf(error.problem), { cause: error }) : error;
    });
}

function changePool(name: "harm" | "heal", targets: unknown, amount: unknown, options: unknown): Promise<Outcome> {
  return outcomeOf(() => {
    const fighters = someFighters(targets);
    const { pool } = checked(world, "options", poolOptions, options);
    return actions.doGmAction(fighters, {
      name,
      pool,
      amount: checked(world, "amount", requests.amountOrDice, amount),
    });
  });
}

export const api = Object.freeze({
  /** Targets that a macro names are meant, so nothing is asked about them. */
  attack(given: unknown = {}): Promise<Outcome> {
    return outcomeOf(async () => {
      const {
        attacker,
        weapon,
        target,
        targets: named,
        spot,
        second,
        ...rest
      } = checked(world, "attack", attackArguments, given);
      const { actor, id, isWeapon, hasRadius } = armedFrom({ attacker, weapon });
      const details = {
        ...rest,
        second: second === undefined ? undefined : armedFrom({ attacker: actor, weapon: second }).id,
      };
      // So that one object serves for both, `attack` also takes the `target` of `odds`.
      const [field, aimedAt] = named === undefined ? ["target", target ?? undefined] : ["targets", named];
      const targets = aimedAt === undefined ? [] : fightersFrom(field, aimedAt);
      if (targets.length === 0 && !spot) return (isWeapon ? startAttack : startUse)(actor, id, { details });
      // A GM may mean the actor itself. A player's would act outside its token's fight, with no limit.
      const acting = game.user.isGM ? actor : await actingFighter(actor);
      if (!acting) return null;
      if (spot && !hasRadius)
        throw new Refused("noRadius", { item: actor.items.get(id)?.name ?? localize("FRACAS.Unarmed") });
      if (hasRadius && !details.manoeuvre)
        return actions.blast({ attacker: acting, weapon: id, targets, spot, ...details });
      return isWeapon
        ? actions.attack({ attacker: acting, weapon: id, targets, ...details })
        : actions.useItem(acting, id, targets, situationBonus(details));
    });
  },

  harm(targets: unknown, amount: unknown, options?: unknown): Promise<Outcome> {
    return changePool("harm", targets, amount, options);
  },

  heal(targets: unknown, amount: unknown, options?: unknown): Promise<Outcome> {
    return changePool("heal", targets, amount, options);
  },

  give(targets: unknown, condition: unknown, options?: unknown): Promise<Outcome> {
    return outcomeOf(() => {
      const fighters = someFighters(targets);
      const name = conditionFrom(condition, fighters);
      const { seconds = usualSeconds(name) } = checked(world, "options", giveOptions, options);
      return actions.doGmAction(fighters, { name: "give", condition: name, seconds });
    });
  },

  clear(targets: unknown, condition: unknown): Promise<Outcome> {
    return outcomeOf(() => {
      const fighters = someFighters(targets);
      return actions.doGmAction(fighters, { name: "clear", condition: conditionFrom(condition, fighters) });
    });
  },

  save(targets: unknown, kind: unknown, options?: unknown): Promise<Outcome> {
    return outcomeOf(() => {
      const fighters = someFighters(targets);
      const { intensity, harm, condition, seconds } = checked(world, "options", saveOptions, options);
      return actions.doGmAction(fighters, {
        name: "save",
        kind: checked(world, "kind", requests.saveKind, kind),
        intensity,
        harm: harm === null ? null : String(harm),
        condition: condition === null ? "" : conditionFrom(condition, fighters),
        seconds,
      });
    });
  },

  odds(given: unknown = {}): Promise<KnownOdds> {
    return orReject(() => {
      const { attacker, weapon, target, ...details } = checked(world, "odds", oddsArguments, given);
      const { actor, id, isWeapon } = armedFrom({ attacker, weapon });
      if (!isWeapon) throw new Refused("noOdds", { field: "weapon" });
      return oddsFor({ attacker: actor, weapon: id, target: fighterFrom("target", target), ...details });
    });
  },

  playTurn(fighter: unknown): Promise<Outcome> {
    return outcomeOf(() => {
      if (!game.user.isGM) throw new Refused("gmOnly");
      const actor = fighterFrom("fighter", fighter);
      const [combat] = encountersOf(keyOf(actor));
      if (!combat) throw new Refused("notInFight", { name: nameOf(actor) });
      return playTurn(combat, actor);
    });
  },

  playSide(combat: unknown = game.combat): Promise<Outcome> {
    return outcomeOf(() => playSide(encounterFrom(combat)));
  },

  /** With no card, the latest that still stands. */
  undo(card?: unknown): Promise<Outcome> {
    const stands = (message: ChatMessage.Implementation): boolean => {
      const record = recordOf(message);
      return record !== null && record.status !== "undone" && !isNotice(record);
    };
    return outcomeOf(() => {
      const meant = card ?? game.messages.contents.findLast(stands) ?? "";
      if (typeof meant === "string") return actions.undo(meant);
      if (meant instanceof ChatMessage) return actions.undo(meant.id ?? "");
      throw malformed(world, "card", "card", card);
    });
  },

  export(combat: unknown = game.combat): Promise<FightFile> {
    return orReject(async () => {
      if (!game.user.isGM) throw new Refused("gmOnly");
      const { fightFileOf } = await import("./encounters/fight-transfer.ts").catch(refuseUnloaded);
      return fightFileOf(encounterFrom(combat));
    });
  },
});
