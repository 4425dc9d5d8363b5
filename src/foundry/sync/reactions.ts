import { POOLS } from "../../rulesets/index.ts";
import { problemText } from "../applications/words.ts";
import { noteCard } from "../cards.ts";
import { notify } from "../compatibility.ts";
import { changesOf } from "../effects.ts";
import { combatantKey, isFighter, keyOf } from "../fighters.ts";
import { setting, SYSTEM_ID } from "../settings.ts";
import { adoptCards } from "./authors.ts";
import { currentTerm, joinElection } from "./lease.ts";
import { isMirrorUpdate, updateMirrors } from "./mirrors.ts";
import { resendRequests } from "./outbox.ts";
import { commit, isOverwritten, ledger } from "./pending-writes.ts";
import { afterEachPlan, enqueue, isWriting, runJob } from "./queue.ts";
import { world } from "../world.ts";
import { timeOut } from "../../play/actions/answers.ts";
import { settleFighter } from "../../play/actions/gm-actions.ts";
import { openQuestions } from "../../play/cards.ts";
import type { Draft } from "../../play/draft/draft.ts";
import { Refused } from "../../play/problem.ts";
import { review as reviewPlay } from "../../play/review.ts";
import { followWorldTime } from "../../play/time/clocks.ts";
import { adoptInitiative } from "../../play/turns/lineup.ts";
import { catchUp } from "../../play/turns/turns.ts";

/* What the writer does unasked: it follows clocks, keeps orders and mirrors current, and closes stale questions. */

const queued = new Set<string>();
const edited = new Set<string>();
const timers = new Map<string, ReturnType<typeof setTimeout>>();

/** Queues work, unless work of the same name is already waiting its turn. */
export function duty(name: string, work: (term: string) => Promise<unknown>): void {
  const entry = `${currentTerm()}.${name}`;
  if (!currentTerm() || queued.has(entry)) return;
  queued.add(entry);
  let started = false;
  const done = enqueue((term) => {
    started = queued.delete(entry);
    return work(term);
  });
  done
    .catch((error: unknown) =>
      error instanceof Refused ? notify("error", problemText(error.problem)) : console.error(error),
    )
    .finally(() => started || queued.delete(entry));
}

function job(name: string, work: (draft: Draft) => Promise<void>): void {
  duty(name, (term) => runJob(work, term));
}

/** Starts the clock on each player's question, if the world has a timeout. */
function watchQuestions(): void {
  const seconds = setting("timeout");
  const timed =
    seconds > 0
      ? openQuestions(world).filter(({ question }) => question.kind !== "confirm" && question.kind !== "ready")
      : [];
  const waiting = new Map(timed.map((open) => [`${open.id}.${open.part}.${JSON.stringify(open.question)}`, open]));
  for (const [name, timer] of timers) {
    if (waiting.has(name)) continue;
    clearTimeout(timer);
    timers.delete(name);
  }
  for (const [name, { id, part, question }] of waiting) {
    if (timers.has(name)) continue;
    const expire = (): void => {
      timers.delete(name);
      job(name, (draft) => timeOut(draft, id, part, JSON.stringify(question)));
    };
    timers.set(name, setTimeout(expire, seconds * 1000));
  }
}

function review(): void {
  duty("review", async (term) => {
    watchQuestions();
    await runJob(reviewPlay, term);
    const keys = new Set(edited);
    edited.clear();
    await updateMirrors(keys, term);
  });
}

function reviewFighters(keys: Iterable<string | null>): void {
  if (!currentTerm()) return;
  for (const key of keys) if (key) edited.add(key);
  review();
}

function reviewCombatants(): void {
  reviewFighters(game.combats.contents.flatMap((combat) => combat.combatants.map(combatantKey)));
}

/** Every write of a plan carries a stamp, and that job has seen to what follows from it. */
const byWriter = (changed: object): boolean => foundry.utils.hasProperty(changed, "system.stamps");

function actorEdited(actor: Actor.Implementation | null, changed: object = {}): void {
  if (!isFighter(actor) || actor.pack || byWriter(changed)) return;
  const key = keyOf(actor);
  const pools = Object.values(POOLS).flat();
  if (pools.some((pool) => foundry.utils.hasProperty(changed, `system.${pool}.value`)))
    job(`settle.${key}`, (draft) => settleFighter(draft, key));
  reviewFighters([key]);
}

/** An effect on an actor reaches its unlinked tokens too. One that never had changes is only an icon. */
function effectEdited(effect: ActiveEffect.Implementation, updated = false): void {
  if (!updated && changesOf(effect).length === 0) return;
  actorEdited(effect.parent instanceof Item ? effect.parent.actor : effect.parent);
  reviewCombatants();
}

/** A round or turn set by anything but the writer, such as a macro, is followed. */
function encounterEdited(combat: Combat.Implementation, changed: Combat.UpdateData): void {
  if (byWriter(changed)) return;
  const current = "turn" in changed ? combat.combatant?.id : undefined;
  if (!current) return review();
  job(`turn.${combat.id}.${current}`, async (draft) => {
    const encounter = draft.encounter(combat.id);
    if (!encounter) return;
    await catchUp(draft, encounter);
    if (encounter.round > 0 && encounter.keys.has(current)) encounter.set("current", current);
  });
}

function combatantEdited({ id, parent, initiative }: Combatant.Implementation, changed: object, options: object): void {
  if (isMirrorUpdate(options)) return;
  if (id && "initiative" in changed && initiative !== null) {
    job(`initiative.${id}.${initiative}`, async (draft) => {
      const encounter = draft.encounter(parent?.id);
      if (!encounter) return;
      adoptInitiative(draft, encounter, id, initiative);
      await catchUp(draft, encounter);
    });
  }
  review();
}

/** A plan's last card marks it done. If that card is deleted, the plan must not look unfinished to the next writer. */
function cardDeleted({ id }: ChatMessage.Implementation): void {
  const planned = (): boolean => ledger().plan.some((write) => write.kind === "card" && write.message === id);
  if (currentTerm() && planned())
    duty(`deleted.${id}`, async (term) => planned() && commit([], null, ledger().time, term));
}

/** A writer that was passed over while it slept may store one more plan as it wakes. That plan is never begun. */
function settingStored({ key }: { key: string }): void {
  if (key !== `${SYSTEM_ID}.ledger` || !isOverwritten()) return;
  duty("ledger", async (term) => isOverwritten() && commit([], null, ledger().time, term));
}

function userChanged(): void {
  duty("authors", adoptCards);
  review();
}

/** Makes this client ready to be the writer. `upkeep` runs first each time that it becomes so. */
export function takeUpDuties(upkeep: (term: string) => Promise<void>): void {
  Hooks.on("createChatMessage", noteCard);
  Hooks.on("updateChatMessage", noteCard);
  if (!game.user.isGM) return;
  Hooks.on("deleteChatMessage", cardDeleted);
  Hooks.on("createActor", (actor) => actorEdited(actor));
  Hooks.on("updateActor", (actor, changed) => actorEdited(actor, changed));
  Hooks.on("createItem", (item) => actorEdited(item.actor));
  Hooks.on("updateItem", (item, changed) => actorEdited(item.actor, changed));
  Hooks.on("deleteItem", (item) => actorEdited(item.actor));
  Hooks.on("createActiveEffect", (effect) => effectEdited(effect));
  Hooks.on("updateActiveEffect", (effect) => effectEdited(effect, true));
  Hooks.on("deleteActiveEffect", (effect) => effectEdited(effect));
  Hooks.on("updateCombat", encounterEdited);
  Hooks.on("updateCombatant", combatantEdited);
  Hooks.on("createCombatant", (combatant) => reviewFighters([combatantKey(combatant)]));
  for (const hook of [
    "createCombat",
    "deleteCombat",
    "deleteCombatant",
    "deleteActor",
    "deleteToken",
    "deleteScene",
  ] as const)
    Hooks.on(hook, review);
  Hooks.on("updateUser", (_, changed) => void ("role" in changed && userChanged()));
  Hooks.on("deleteUser", userChanged);
  Hooks.on("updateSetting", settingStored);
  Hooks.on("fracas.settingChanged", reviewCombatants);
  Hooks.on("updateWorldTime", () => job("time", followWorldTime));
  afterEachPlan(reviewFighters);

  const elected = (): void => {
    duty("upkeep", upkeep);
    duty("authors", adoptCards);
    job("time", followWorldTime);
    reviewFighters(ledger().plan.map((write) => (write.kind === "fighter" ? write.key : null)));
    reviewCombatants();
    resendRequests();
  };
  joinElection(elected, isWriting);
}
