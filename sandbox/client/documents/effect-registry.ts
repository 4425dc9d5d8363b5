import { asData, type Data } from "../../common/objects.ts";
import { game } from "../environment.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import type { Combat } from "./combat.ts";
import { allOf } from "./registry.ts";
import type { Scene } from "./scene.ts";

function hasRunOut({ _source }: ActiveEffect, context: Data): boolean {
  const [{ value, units }, start] = [asData(_source.duration), asData(_source.start)];
  if (typeof value !== "number") return true;
  if (units === "seconds") return game.time.worldTime - Number(start.time) >= value;
  const round = context.round ?? (context.combat as Combat | undefined)?.round;
  return units === "rounds" && Number(round) - Number(start.round) >= value;
}

/** v14's `ActiveEffect.registry`, which marks an effect as expired once its time is up and its event comes. */
export const effectRegistry = {
  async refresh(event: string, context: Data = {}): Promise<void> {
    const unlinked = allOf<Scene>("Scene").flatMap(({ tokens }) => tokens.filter(({ actorLink }) => !actorLink));
    const actors = [...allOf<Actor>("Actor"), ...unlinked.flatMap(({ actor }) => actor ?? [])];
    for (const effect of actors.flatMap(({ effects }) => effects.contents)) {
      const { value, expiry, expired } = asData(effect._source.duration);
      const isTracked = !expired && (typeof value === "number" || Boolean(expiry));
      if (isTracked && hasRunOut(effect, context) && effect.isExpiryEvent(event, context))
        await effect.update({ "duration.expired": true });
    }
  },
};
