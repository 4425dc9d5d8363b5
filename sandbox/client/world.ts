import { type Change, type Welcome, WORLD_COLLECTIONS } from "../common/protocol.ts";
import { ActiveEffect } from "./documents/active-effect.ts";
import { applyDocumentChange } from "./documents/changes.ts";
import { WorldCollection } from "./documents/collections.ts";
import { CombatEncounters } from "./documents/combat.ts";
import { CompendiumCollection } from "./documents/compendium.ts";
import { withoutPreparation } from "./documents/document.ts";
import { allOf, currentUser, find, packs, worldCollections } from "./documents/registry.ts";
import { Scenes } from "./documents/scene.ts";
import { type User, Users } from "./documents/user.ts";
import { game, Hooks } from "./environment.ts";
import { type Receiver, request } from "./services/connection.ts";
import type { ClientSettings } from "./services/settings.ts";
import { dispatch } from "./services/socket.ts";

let worldTime = 0;

export const time = {
  get worldTime(): number {
    return worldTime;
  },

  async advance(delta: number, options = {}): Promise<number> {
    await request({ type: "time", delta, options });
    return worldTime;
  },

  async sync(): Promise<object> {
    await request({ type: "sync" });
    return this;
  },
};

/** Builds every document, and only then prepares them. */
export function buildWorld({ world, manifest, indexes, activeUsers, userId }: Welcome): void {
  const combats = new CombatEncounters("Combat");
  const scenes = new Scenes("Scene");
  const special: WorldCollection[] = [new Users("User"), scenes, combats];
  worldTime = world.time;
  for (const [documentName, key] of Object.entries(WORLD_COLLECTIONS)) {
    const collection = special.find((one) => one.documentName === documentName) ?? new WorldCollection(documentName);
    worldCollections.set(documentName, collection);
    Object.assign(game, { [key]: collection });
    withoutPreparation(() => world[key].forEach((source) => collection.load(source)));
  }
  for (const pack of manifest.packs ?? []) {
    const id = `${manifest.id}.${pack.name}`;
    packs.set(id, new CompendiumCollection(pack, indexes[id] ?? []));
  }
  for (const user of allOf<User>("User")) user.active = activeUsers.includes(user.id);
  Object.assign(game, { packs, user: find("User", userId) });
  Object.defineProperty(game, "combat", { get: () => combats.viewed });
  scenes.viewActive();
  for (const collection of worldCollections.values()) for (const document of collection) document._safePrepareData();
}

function setPresence(userId: string, active: boolean): void {
  const user = find<User>("User", userId);
  if (!user || user.active === active) return;
  user.active = active;
  Hooks.callAll("userConnected", user, active);
}

export const receiver: Receiver = {
  change(change: Change): unknown {
    if (change.type === "write") return applyDocumentChange(change);
    if (change.type === "setting") return (game.settings as ClientSettings).receive(change);
    worldTime += change.delta;
    if (currentUser().isActiveGM) void ActiveEffect.registry?.refresh("updateWorldTime");
    return Hooks.callAll("updateWorldTime", worldTime, change.delta, change.options, change.userId);
  },
  presence: setPresence,
  event: dispatch,
  rejoined(activeUsers) {
    for (const { id } of allOf("User")) setPresence(id, activeUsers.includes(id));
  },
};
