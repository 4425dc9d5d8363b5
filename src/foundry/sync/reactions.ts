import { POOLS } from "../../rulesets/index.ts";
import { problemText } from "../applications/words.ts";
import { noteCard } from "../cards.ts";
import { notify } from "../compatibility.ts";
import { watchChangingFighters } from "../changing-fighters.ts";
import { changesOf } from "../effects.ts";
import { combatantKey, isFighter, keyOf } from "../fighters.ts";
import { setting, SYSTEM_ID } from "../settings.ts";
import { adoptCards } from "./authors.ts";
import { watchCrossedEdits } from "./crossed-edits.ts";
import { currentLease, joinElection } from "./lease.ts";
import { isMirrorUpdate, updateMirrors } from "./mirrors.ts";
import { resendRequests } from "./outbox.ts";
import { afterEachPlan, enqueue, isWriting, keysWrittenBy, runJob } from "./queue.ts";
import type { PlanStore } from "./stored-plan.ts";
import { isByWriter } from "./writes.ts";
import { world, worldEncounter } from "../world.ts";
import { timeOut } from "../../play/actions/answers.ts";
import { settleFighter } from "../../play/actions/gm-actions.ts";
import { closeEncounter } from "../../play/aftermath/ending.ts";
import { openQuestions } from "../../play/cards.ts";
import type { Draft } from "../../play/draft/draft.ts";
import { Refused } from "../../play/problem.ts";
import { review as reviewPlay } from "../../play/review.ts";
import { followWorldTime } from "../../play/time/clocks.ts";
import { adoptInitiative } from "../../play/turns/lineup.ts";
import { catchUp } from "../../play/turns/turns.ts";
import { isOfSelfCheck } from "../applications/self-check/leftovers.ts";
import { followBlasts } from "../map/circles.ts";
import { followTokens } from "../map/follow-tokens.ts";

/* What the writer does unasked: it follows clocks, keeps orders and mirrors current, and closes stale questions. */

const queued = new Set<string>();
const edited = new Set<string>();
const timers = new Map<string, ReturnType<typeof setTimeout>>();

/** Queues work, unless work of the same name is already waiting its turn. */
function enqueueOnce(name: string, work: (plans: PlanStore) => Promise<unknown>): void {
  const entry = `${currentLease()}.${name}`;
  if (!currentLease() || queued.has(entry)) return;
  queued.add(entry);
  let started = false;
  const done = enqueue((plans) => {
    started = queued.delete(entry);
    return work(plans);
  });
  done
    .catch((error: unknown) =>
      error instanceof Refused ? notify("error", problemText(error.problem)) : console.error(error),
    )
    .finally(() => started || queued.delete(entry));
}

function job(name: string, work: (draft: Draft) => Promise<void>): void {
  enqueueOnce(name, (plans) => runJob(work, plans));
}

/**
 * World time in which nothing happened is not stored. It must be once a fighter is edited or leaves a fight, or the
 * next writer would run that time on them.
 */
function checkpoint(): void {
  enqueueOnce("checkpoint", (plans) => plans.checkpoint());
}

function followTime(): void {
  enqueueOnce("time", async (plans) => {
    await runJob(followWorldTime, plans);
    if (plans.looksUnfinished()) await plans.checkpoint();
  });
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
  enqueueOnce("review", async (plans) => {
    watchQuestions();
    await runJob(reviewPlay, plans);
    void updateMirrors(edited);
    edited.clear();
  });
}

function reviewFighters(keys: Iterable<string | null>): void {
  if (!currentLease()) return;
  for (const key of keys) if (key) edited.add(key);
  review();
}

function reviewCombatants(): void {
  reviewFighters(game.combats.contents.flatMap((combat) => combat.combatants.map(combatantKey)));
}

/** A plan's own job has seen to what follows from its writes. */
function actorEdited(actor: Actor.Implementation | null, changed: object = {}): void {
  if (!isFighter(actor) || actor.pack || isByWriter(changed)) return;
  const key = keyOf(actor);
  const pools = Object.values(POOLS).flat();
  if (pools.some((pool) => foundry.utils.hasProperty(changed, `system.${pool}.value`)))
    job(`thresholds.${key}`, (draft) => settleFighter(draft, key));
  reviewFighters([key]);
  checkpoint();
}

/** An effect on an actor reaches its unlinked tokens too. One that never had changes is only an icon. */
function effectEdited(effect: ActiveEffect.Implementation, updated = false): void {
  if (!updated && changesOf(effect).length === 0) return;
  actorEdited(effect.parent instanceof Item ? effect.parent.actor : effect.parent);
  reviewCombatants();
}

/** A round or turn set by anything but the writer, such as a macro, is followed. */
function encounterEdited(combat: Combat.Implementation, changed: Combat.UpdateData): void {
  if (isByWriter(changed)) return;
  const current = "turn" in changed ? combat.combatant?.id : undefined;
  if (!current) return review();
  job(`turn.${combat.id}.${current}`, async (draft) => {
    const encounter = draft.encounter(combat.id);
    if (!encounter) return;
    await catchUp(draft, encounter);
    if (encounter.round > 0 && encounter.keys.has(current)) encounter.set("current", current);
  });
}

/** The job runs after the document has gone, so it is given the encounter as that was. */
function encounterEnded(combat: Combat.Implementation, userId: string): void {
  if (!currentLease() || isOfSelfCheck(combat)) return;
  const encounter = worldEncounter(combat);
  const rows = encounter.combatants();
  const combatants = (key?: string) => rows.filter((row) => key === undefined || row.key === key);
  job(`aftermath.${combat.id}`, async (draft) => closeEncounter(draft, { ...encounter, combatants }, userId));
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

function settingStored({ key }: { key: string }): void {
  if (key === `${SYSTEM_ID}.ledger`)
    enqueueOnce("ledger", async (plans) => plans.isOverwritten() && plans.checkpoint());
}

function userChanged(): void {
  enqueueOnce("authors", adoptCards);
  review();
}

/** Makes this client ready to be the writer. `upkeep` runs first each time that it becomes so. */
export function prepareToWrite(upkeep: (lease: string) => Promise<void>): void {
  Hooks.on("createChatMessage", noteCard);
  Hooks.on("updateChatMessage", noteCard);
  watchCrossedEdits(job);
  if (!game.user.isGM) return;
  watchChangingFighters();
  followTokens(job);
  followBlasts();
  Hooks.on("deleteChatMessage", checkpoint);
  Hooks.on("deleteCombat", checkpoint);
  Hooks.on("deleteCombat", (combat, _options, userId) => encounterEnded(combat, userId));
  Hooks.on("deleteCombatant", checkpoint);
  Hooks.on("createToken", checkpoint);
  Hooks.on("updateToken", (_, changed) => void (("x" in changed || "y" in changed) && checkpoint()));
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
  Hooks.on("updateWorldTime", followTime);
  // The review tries again any mirror that fails now.
  afterEachPlan((keys) => {
    void updateMirrors(keys);
    reviewFighters(keys);
  });

  const elected = (): void => {
    enqueueOnce("upkeep", ({ lease, last }) => {
      reviewFighters(keysWrittenBy(last.plan));
      return upkeep(lease);
    });
    enqueueOnce("authors", adoptCards);
    followTime();
    checkpoint();
    reviewCombatants();
    resendRequests();
    // The index is built now, so that the first second of world time does not pay for it.
    void world.changingFighterKeys();
  };
  joinElection(elected, isWriting);
}
