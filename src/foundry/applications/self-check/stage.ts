import { FIGHT_FORMAT } from "../../../files/fight.ts";
import { fightFrom } from "../../../files/read-fight.ts";
import { toNewActor } from "../../../files/stored/from-fighter.ts";
import { isFighter, type FighterActor } from "../../fighters.ts";
import { updateMirrors } from "../../sync/mirrors.ts";
import { enqueue } from "../../sync/queue.ts";
import { localize } from "../words.ts";
import type { Example } from "./examples.ts";
import { markedId, removeLeftovers } from "./leftovers.ts";

export interface StagedFight {
  combat: Combat.Implementation;
  actor(name: string): FighterActor;
}

function made<Made>(document: Made | null | undefined): Made {
  if (!document) throw new Error(localize("FRACAS.SelfCheck.notStored"));
  return document;
}

/** An example's actors, on a scene and in an encounter of their own. The referee's tokens are unlinked. */
export async function setStage({ fighters: listed, attacks }: Example): Promise<StagedFight> {
  const { fighters } = fightFrom({ format: FIGHT_FORMAT, fighters: listed });
  const scene = made(
    await Scene.implementation.create(
      { _id: markedId(), name: localize("FRACAS.SelfCheck.name"), navigation: false, active: false },
      { keepId: true },
    ),
  );
  const combat = made(
    await Combat.implementation.create(
      { _id: markedId(), scene: scene.id, system: { order: "auto" } } as Combat.CreateData,
      { keepId: true },
    ),
  );
  for (const fighter of fighters) {
    const data = { ...toNewActor(fighter, localize("TYPES.Item.armour")), _id: markedId() };
    if (attacks.some(({ on, dodge }) => dodge && on === fighter.name))
      Object.assign(data.system, { habits: { defence: "ask" } });
    const actor = made(await Actor.implementation.create(data as unknown as Actor.CreateData, { keepId: true }));
    const token = (await actor.getTokenDocument({}, { parent: scene })).toObject();
    const [placed] = await scene.createEmbeddedDocuments("Token", [token]);
    await combat.createEmbeddedDocuments("Combatant", [
      { actorId: actor.id, tokenId: made(placed).id, sceneId: scene.id },
    ]);
  }
  const actor = (name: string): FighterActor => {
    const found = scene.tokens.find((token) => token.name === name)?.actor;
    return made(isFighter(found) ? found : null);
  };
  return { combat, actor };
}

export async function clearStage(): Promise<void> {
  await enqueue(() => updateMirrors([]));
  await removeLeftovers();
}
