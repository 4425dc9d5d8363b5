import { mapUseIn } from "../../play/encounters.ts";
import { cardOf } from "../cards.ts";
import { world } from "../world.ts";

/** What a window can ask to hear of, and the hooks that tell of it. */
const HOOKS = {
  fighters: [
    "createActor",
    "updateActor",
    "deleteActor",
    "createItem",
    "updateItem",
    "deleteItem",
    "createActiveEffect",
    "updateActiveEffect",
    "deleteActiveEffect",
    "createToken",
    "deleteToken",
    "targetToken",
    "fracas.settingChanged",
  ],
  encounter: ["updateCombat", "deleteCombat", "createCombatant", "updateCombatant", "deleteCombatant"],
  selection: ["controlToken"],
  settings: ["fracas.settingChanged"],
  users: ["updateUser", "userConnected", "canvasReady"],
  cards: ["createChatMessage", "updateChatMessage", "deleteChatMessage"],
} as const;

type Topic = keyof typeof HOOKS;

/** With the map off, a token that only moves changes nothing that a window shows. */
const TOKEN_FIELDS = ["name", "displayName", "hidden", "texture", "actorId", "actorLink", "delta"];
const PLACE_FIELDS = ["x", "y", "elevation", "level", "width", "height", "depth", "_movementHistory"];
/** One write can touch hundreds of documents, and each has its own hook. */
const QUIET_MILLISECONDS = 30;

const watchers = new Map<() => void, readonly Topic[]>();

/** Tells the watchers of a change, such as one that no hook reports. */
export function changed(topic: Topic): void {
  for (const [watcher, topics] of watchers) if (topics.includes(topic)) watcher();
}

function isMapInUse(): boolean {
  return [null, ...world.encounters()].some((encounter) => mapUseIn(world, encounter) !== "off");
}

export function registerTableWatch(): void {
  for (const topic of ["fighters", "encounter", "selection", "settings", "users"] as const) {
    for (const hook of HOOKS[topic]) Hooks.on(hook, () => changed(topic));
  }
  for (const hook of HOOKS.cards) {
    Hooks.on(hook, (message: ChatMessage.Implementation) => void (cardOf(message) && changed("cards")));
  }
  Hooks.on("updateToken", (_token, update) => {
    const touches = (fields: string[]): boolean => fields.some((key) => key in update);
    if (touches(TOKEN_FIELDS) || (touches(PLACE_FIELDS) && isMapInUse())) changed("fighters");
  });
  for (const hook of ["createWall", "updateWall", "deleteWall"] as const)
    Hooks.on(hook, () => void (isMapInUse() && changed("fighters")));
}

/** Calls back once changes have stopped: by default, any to a turn, a target or the odds. Returns the way to stop. */
export function watchTable(callback: () => void, topics: readonly Topic[] = ["fighters", "encounter"]): () => void {
  const watcher: () => void = foundry.utils.debounce(() => {
    if (watchers.has(watcher)) callback();
  }, QUIET_MILLISECONDS);
  watchers.set(watcher, topics);
  return () => void watchers.delete(watcher);
}

/** The same, until a window closes. */
export function watchWhileOpen(window: EventTarget, callback: () => void, topics?: readonly Topic[]): void {
  window.addEventListener("close", watchTable(callback, topics), { once: true });
}
