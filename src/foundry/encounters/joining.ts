import { unscathed } from "../../files/stored/from-fighter.ts";
import { isDead } from "../../engine/conditions.ts";
import { POOLS } from "../../rulesets/index.ts";
import type { FighterType } from "../../engine/fighter.ts";
import type { Pool } from "../../engine/fields.ts";
import { listText, localize } from "../applications/words.ts";
import { notify, onViewedLevel } from "../compatibility.ts";
import { combatantKey, fighterOf, isFighter, keyOf, sideOf, type FighterActor } from "../fighters.ts";
import { freeSpots } from "./free-spots.ts";

interface Entrant {
  actorId: string;
  tokenId?: string;
  sceneId?: string;
  hidden?: boolean;
}

interface ActorData {
  name: string;
  type: FighterType;
  system: Record<string, unknown>;
  items: { system: { ammo?: Pool; sdc?: Pool } }[];
  effects: { statuses: string[] }[];
}

function viewedScene(): Scene.Implementation | null {
  return (canvas?.ready && canvas.scene) || null;
}

/** A new encounter on the viewed scene, which every tracker turns to. */
export async function createEncounter(system: object = {}): Promise<Combat.Implementation> {
  const combat = await Combat.implementation.create({ scene: viewedScene()?.id ?? null, system });
  if (!combat) throw new Error(localize("FRACAS.Joining.failed"));
  await combat.activate();
  return combat;
}

async function createActor(data: object): Promise<FighterActor> {
  const actor = await Actor.implementation.create(data as Actor.CreateData);
  if (!actor) throw new Error(localize("FRACAS.Joining.failed"));
  return actor;
}

/** The world's copy of a compendium's actor, which is imported once however often it is dropped. */
function importOf({ pack, uuid }: FighterActor): FighterActor | undefined {
  return pack ? game.actors.find((other) => other._stats.compendiumSource === uuid) : undefined;
}

function worldData(actor: FighterActor): object {
  return actor.pack ? game.actors.fromCompendium(actor, { clearFolder: true }) : actor.toObject();
}

/** Another of an actor's kind, numbered, with full pools and no wounds or conditions. */
function freshCopy(actor: FighterActor): Promise<FighterActor> {
  const data = worldData(actor) as ActorData;
  const pools = POOLS[data.type].map((pool) => data.system[pool] as Pool);
  for (const pool of [...pools, ...data.items.flatMap(({ system }) => system.ammo ?? system.sdc ?? [])])
    pool.value = pool.max;
  const system = { ...data.system, ...unscathed(data.type), stamps: [] };
  let number = 2;
  while (game.actors.getName(`${data.name} (${number})`)) number += 1;
  const effects = data.effects.filter(({ statuses }) => statuses.length === 0);
  return createActor({ ...data, _id: null, name: `${data.name} (${number})`, system, effects });
}

/** Core numbers a token by those on the scene, so several that are made together would all get one number. */
function unusedName(name: string, made: readonly { name: string }[]): string {
  const next = name.replace(/\((\d+)\)$/, (_, number: string) => `(${Number(number) + 1})`);
  return next !== name && made.some((token) => token.name === name) ? unusedName(next, made) : name;
}

async function join(
  actors: readonly FighterActor[],
  combat: Combat.Implementation,
): Promise<Combatant.Implementation[]> {
  const scene = viewedScene();
  const spotFor = scene && freeSpots(scene);
  const present = new Set(combat.combatants.map(combatantKey));
  const [entrants, newTokens, repeated]: [Entrant[], { name: string }[], Set<string>] = [[], [], new Set()];
  const isSpare = ({ actor, actorLink }: TokenDocument.Implementation): boolean =>
    isFighter(actor) && !present.has(keyOf(actor)) && (actorLink || !isDead(fighterOf(actor)));

  for (const dropped of actors) {
    const imported = importOf(dropped);
    const actor = imported ?? (dropped.pack ? await createActor(worldData(dropped)) : dropped);
    const actorId = actor.id ?? "";
    const unique = actor.isToken || actor.prototypeToken.actorLink;
    const token = actor.token ?? scene?.tokens.find((each) => each.actorId === actorId && isSpare(each));
    if (unique && present.has(keyOf(actor))) repeated.add(actor.name);
    else if (token?.actor) {
      entrants.push({ actorId, tokenId: token.id ?? "", sceneId: token.parent?.id ?? "", hidden: token.hidden });
      present.add(keyOf(token.actor));
    } else if (scene && spotFor) {
      const [fresh, tokenId] = [
        await actor.getTokenDocument(onViewedLevel(), { parent: scene }),
        foundry.utils.randomID(),
      ];
      const name = actor.prototypeToken.appendNumber
        ? unusedName(fresh.name, [...scene.tokens, ...newTokens])
        : fresh.name;
      const data = { ...fresh.toObject(), ...spotFor(sideOf(actor), fresh), name, _id: tokenId };
      newTokens.push(data);
      entrants.push({ actorId, tokenId, sceneId: scene.id ?? "" });
      if (unique) present.add(keyOf(actor));
    } else {
      // With no token, the earlier import may still bear the marks of an earlier fight.
      const own = present.has(keyOf(actor)) || (imported && !unique) ? await freshCopy(dropped) : actor;
      entrants.push({ actorId: own.id ?? "" });
      present.add(keyOf(own));
    }
  }
  if (repeated.size > 0) notify("warn", localize("FRACAS.Joining.already", { names: listText(repeated) }));
  const placed = newTokens.length > 0 ? await scene?.createEmbeddedDocuments("Token", newTokens, { keepId: true }) : [];
  if (placed?.length !== newTokens.length) throw new Error(localize("FRACAS.Joining.failed"));
  return entrants.length > 0 ? ((await combat.createEmbeddedDocuments("Combatant", entrants)) ?? []) : [];
}

/** Two quick drops must not both make an encounter, or both take one token. */
let queue: Promise<unknown> = Promise.resolve();

/**
 * Adds actors to an encounter in order: the one given, or the one in view, or a new one. Each takes a token of its own
 * that is on the viewed scene and not yet in the fight, or else a new token, or with no scene none. List an unlinked
 * actor twice for two of it. Resolves to the new combatants.
 */
export function joinFight(
  actors: readonly Actor.Implementation[],
  combat?: Combat.Implementation | null,
): Promise<Combatant.Implementation[]> {
  const fighters = actors.filter(isFighter);
  if (!game.user.isGM || fighters.length === 0) {
    notify("warn", localize(game.user.isGM ? "FRACAS.Joining.noFighters" : "FRACAS.Joining.gmOnly"));
    return Promise.resolve([]);
  }
  const joined = queue.then(async () =>
    join(fighters, combat ?? game.combat ?? game.combats.active ?? (await createEncounter())),
  );
  queue = joined.catch(() => undefined);
  return joined;
}
