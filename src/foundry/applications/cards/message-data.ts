import type { Card } from "../../../play/card.ts";
import { recipients } from "../../../play/secrecy.ts";
import { actorByKey, tokenIn } from "../../fighters.ts";
import { SYSTEM_ID } from "../../settings.ts";
import { world } from "../../world.ts";
import { speakerOf } from "./public.ts";

/** The speaker, and the flags by which modules such as Automated Animations find an item and its tokens. */
function sourceData(card: Card): object {
  const speaker = speakerOf(world, card);
  const actor = speaker && actorByKey(speaker.key);
  if (!actor) return { speaker: { alias: game.system.title } };
  const [token, item] = [tokenIn(actor, card.encounter), actor.items.get(speaker.item ?? "")];
  const flags = {
    actorId: actor.id,
    ...(token && { tokenUuid: token.uuid }),
    ...(item && { itemId: item.id, itemUuid: item.uuid }),
    targetUuids: speaker.targets
      .map(actorByKey)
      .flatMap((target) => (target && tokenIn(target, card.encounter)?.uuid) ?? []),
  };
  return {
    speaker: { scene: token?.parent?.id ?? null, token: token?.id ?? null, actor: actor.id, alias: speaker.alias },
    flags: { [SYSTEM_ID]: flags },
  };
}

/** What a card's message stores. Every client is sent all of it, so its speaker and flags hold no secret. */
export function messageData(card: Card): ChatMessage.CreateData {
  const data: object = { type: "card", ...sourceData(card), whisper: recipients(world, card), system: card };
  return data;
}
