import type { ItemData, Token, World, WorldActor, WorldEncounter } from "../play/world.ts";
import { localize } from "./applications/words.ts";
import { breathe } from "./breathing.ts";
import { openCardIds, recordOf } from "./cards.ts";
import { changingFighterKeys } from "./changing-fighters.ts";
import { conditionRow, heldBy } from "./conditions.ts";
import { cutOffsOf } from "./cut-offs.ts";
import { rollFor } from "./dice.ts";
import {
  actorByKey,
  allFighters,
  combatantKey,
  combatantsOf,
  encounterOf,
  fighterOf,
  habitsOf,
  keyOf,
  nameOf,
  sideOf,
  storedItems,
  tokenIn,
  typeOf,
  type FighterActor,
} from "./fighters.ts";
import { mapOf } from "./map/scene-map.ts";
import { setting, worldOptions } from "./settings.ts";
import { storedNumber } from "./sync/holding-writes.ts";

/** Foundry's hooks, for names that are worked out. */
interface AnyHooks {
  call(name: string, context: object): boolean;
  callAll(name: string, context: object): unknown;
}

/** A token with a ring shows its subject in place of its texture. A film cannot stand as a picture. */
function pictureOf({ ring, texture }: TokenDocument.Implementation): string {
  const src = (ring?.enabled && ring.subject.texture) || (texture.src ?? "");
  return /\.(m4v|mp4|ogv|webm)(\?|$)/i.test(src) ? "" : src;
}

function tokenOf(actor: FighterActor, encounter?: WorldEncounter | null): Token {
  const token = tokenIn(actor, encounter?.id);
  const { displayName } = token ?? actor.prototypeToken;
  return {
    name: token?.name || nameOf(actor),
    showsName: displayName === CONST.TOKEN_DISPLAY_MODES.HOVER || displayName === CONST.TOKEN_DISPLAY_MODES.ALWAYS,
    hidden: token?.hidden ?? false,
    img: token ? pictureOf(token) : "",
  };
}

export function worldActor(actor: FighterActor): WorldActor {
  const documentOf = (user: { id: string }): User.Implementation | undefined => game.users.get(user.id);
  return {
    key: keyOf(actor),
    type: typeOf(actor),
    portrait: actor.img ?? "",
    habits: habitsOf(actor),
    get side() {
      return sideOf(actor);
    },
    get hasPlayerOwner() {
      return actor.hasPlayerOwner;
    },
    get cutOffs() {
      return cutOffsOf(actor);
    },
    fighter: () => fighterOf(actor),
    items: () => storedItems(actor),
    carried: () =>
      actor.items.filter(({ system }) => "quantity" in system).map((item) => item.toObject() as unknown as ItemData),
    earned: (field) => storedNumber(actor, field),
    token: (encounter) => tokenOf(actor, encounter),
    allows(user, level) {
      const found = documentOf(user);
      return found !== undefined && actor.testUserPermission(found, level);
    },
    isCharacterOf: (user) => documentOf(user)?.character?.id === actor.id,
    isOnSceneOf(user) {
      const scene = game.scenes.get(documentOf(user)?.viewedScene ?? "") ?? game.scenes.active;
      return (
        scene?.tokens.some((token) => !token.hidden && token.actorId === actor.id && token.actor === actor) ?? false
      );
    },
  };
}

export function worldEncounter(combat: Combat.Implementation): WorldEncounter {
  return {
    id: combat.id ?? "",
    round: combat.round,
    turn: combat.turn,
    system: encounterOf(combat),
    combatants: (key) =>
      (key === undefined ? combat.combatants.contents : combatantsOf(combat, key)).map((combatant) => ({
        id: combatant.id ?? "",
        key: combatantKey(combatant),
        hidden: combatant.hidden,
      })),
  };
}

/** Foundry's world as this client has it, in the form that play reads. */
export const world: World = {
  get user() {
    return game.user;
  },
  get users() {
    return game.users.contents;
  },
  get activeGm() {
    return game.users.get(game.users.activeGM?.id ?? "") ?? null;
  },
  get time() {
    return Math.floor(game.time.worldTime);
  },
  get activeEncounterId() {
    // Each scene can have an active encounter. The active scene's comes first, and then one that has no scene.
    const rank = ({ scene }: Combat.Implementation): number => (scene ? (scene.active ? 0 : 2) : 1);
    const begun = game.combats.filter((combat) => combat.active && combat.started);
    return begun.sort((a, b) => rank(a) - rank(b) || a.id.localeCompare(b.id, "en"))[0]?.id ?? null;
  },
  options: worldOptions,
  setting,
  conditionRow,
  heldBy,
  actor(key) {
    const actor = actorByKey(key);
    return actor && worldActor(actor);
  },
  fighterKeys: () => allFighters().map(keyOf),
  changingFighterKeys: () => changingFighterKeys(breathe),
  encounter(id) {
    const combat = game.combats.get(id);
    return combat ? worldEncounter(combat) : null;
  },
  encounters() {
    const age = (combat: Combat.Implementation): number => combat._stats?.createdTime ?? 0;
    return game.combats.contents.sort((a, b) => age(a) - age(b) || a.id.localeCompare(b.id, "en")).map(worldEncounter);
  },
  map: (keys, encounter) => mapOf(keys, game.combats.get(encounter?.id ?? "")),
  card: (id) => recordOf(game.messages.get(id)),
  cardIds: () => [...game.messages.keys()],
  openCardIds,
  roll: (purpose, dice) => rollFor(purpose, dice, false),
  newId: () => foundry.utils.randomID(),
  callHook(name, context, cancellable) {
    const given = { ...context, attacker: actorByKey(context.attacker), target: actorByKey(context.target) };
    return (Hooks as unknown as AnyHooks)[cancellable ? "call" : "callAll"](name, given) !== false || !cancellable;
  },
  localize,
  warn: (message) => console.warn(`Fracas | ${message}`),
  breathe,
};
