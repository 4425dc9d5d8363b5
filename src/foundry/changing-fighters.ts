import { isSteady } from "../play/time/steady.ts";
import { actorByKey, allFighters, fighterOf, keyOf } from "./fighters.ts";
import { worldOptions } from "./settings.ts";

/* A calendar can move world time every second, and nearly all of a world's fighters are unhurt. This index leaves them out. */

/** The keys of the fighters who were found steady and have not been edited since. */
const steady = new Set<string>();
/** The keys of the others, or null if they must be listed again. */
let others: string[] | null = null;

function forget(actor: Actor.Implementation | null | undefined): void {
  if (!actor || actor.pack) return;
  for (const { uuid } of [actor.token ?? actor, ...actor.getDependentTokens()]) if (steady.delete(uuid)) others = null;
}

function forgetAll(): void {
  steady.clear();
  others = null;
}

function added({ uuid }: { uuid: string }): void {
  steady.delete(uuid);
  others = null;
}

/** The keys of the fighters whom world time changes. `breathe` is called between fighters. */
export async function changingFighterKeys(breathe: () => Promise<void>): Promise<string[]> {
  const listed = (others ??= allFighters().map(keyOf));
  const options = worldOptions();
  const changing: string[] = [];
  for (const key of listed) {
    if (steady.has(key)) continue;
    const actor = actorByKey(key);
    if (actor && isSteady(fighterOf(actor), options)) steady.add(key);
    else if (actor) changing.push(key);
    await breathe();
  }
  if (others === listed) others = changing;
  return changing;
}

export function watchChangingFighters(): void {
  Hooks.on("updateActor", forget);
  for (const verb of ["create", "update", "delete"] as const) {
    Hooks.on(`${verb}Item`, (item: Item.Implementation) => forget(item.actor));
    Hooks.on(`${verb}ActiveEffect`, ({ parent }: ActiveEffect.Implementation) =>
      forget(parent instanceof Item ? parent.actor : parent),
    );
  }
  Hooks.on("createActor", (actor) => {
    added(actor);
    forget(actor);
  });
  Hooks.on("createToken", added);
  Hooks.on("updateToken", (token, changed) => {
    if (["delta", "actorId", "actorLink"].some((key) => key in changed)) added(token);
  });
  Hooks.on("createScene", forgetAll);
  Hooks.on("fracas.settingChanged", forgetAll);
}
