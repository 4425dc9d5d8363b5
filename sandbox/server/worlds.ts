import { asData, asList, type Data, isId, randomID } from "../common/objects.ts";
import { isGM } from "../common/permissions.ts";
import { EMBEDDED, type World, WORLD_COLLECTIONS } from "../common/protocol.ts";

/** Pads a readable name to a document id, so that a world can be written by hand. A last 0 is kept from the padding. */
export function idFor(name: string): string {
  return name
    .replace(/[^A-Za-z0-9]/g, "")
    .replace(/0$/, "0x")
    .padEnd(16, "0")
    .slice(0, 16);
}

const SEATS = [
  ["Gamemaster", 4, "#b3541e"],
  ["Second GM", 4, "#7a4fb3"],
  ["Player 1", 1, "#1f6fb2"],
  ["Player 2", 1, "#2e7d4f"],
  ["Player 3", 1, "#b02f6b"],
] as const;

const OWNER = 3;

export const SCENE_ID = idFor("Arena");

/** The token of an actor that somebody owns has sight unless it says otherwise, so that its player sees the board. */
function withSight(token: Data, actors: Data[] = []): Data {
  const { ownership } = actors.find(({ _id }) => _id === token.actorId) ?? {};
  return Object.values(asData(ownership)).includes(OWNER) ? { sight: { enabled: true }, ...token } : token;
}

/** Five users and one active scene, which holds any tokens given. Other parts replace the empty ones. */
export function emptyWorld({ tokens: given = [], ...parts }: Partial<World> & { tokens?: Data[] } = {}): World {
  const tokens = given.map((token) => withSight(token, parts.actors));
  return {
    users: SEATS.map(([name, role, color]) => ({ _id: idFor(name), name, role, color })),
    folders: [],
    actors: [],
    items: [],
    scenes: [{ _id: SCENE_ID, name: "Arena", active: true, width: 1200, height: 800, padding: 0, tokens }],
    combats: [],
    macros: [],
    messages: [],
    settings: {},
    time: 0,
    ...parts,
  };
}

/** Gives an id to each document that lacks one, at every depth. */
export function identify(documentName: string, source: Data): void {
  source._id ??= randomID();
  if (!isId(source._id))
    throw new Error(`The ${documentName} id "${String(source._id)}" is not 16 letters and digits.`);
  for (const [childName, field] of Object.entries(EMBEDDED[documentName] ?? {})) {
    for (const child of asList(source[field])) identify(childName, child);
  }
}

/** A private copy of a world, with its missing parts and ids filled in. */
export function completeWorld(partial: Partial<World>): World {
  const world = emptyWorld(JSON.parse(JSON.stringify(partial)) as Partial<World>);
  for (const [documentName, key] of Object.entries(WORLD_COLLECTIONS)) {
    if (!Array.isArray(world[key])) throw new Error(`The world's "${key}" must be a list.`);
    for (const source of world[key]) identify(documentName, source);
  }
  // Left to each seat's cleaning, these would differ from seat to seat.
  for (const source of [...world.messages, ...world.macros]) source.author ??= world.users.find(isGM)?._id;
  for (const message of world.messages) message.timestamp ??= Date.now();
  return world;
}
