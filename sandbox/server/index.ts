import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { join, resolve } from "node:path";
import { WebSocketServer } from "ws";
import { randomID } from "../common/objects.ts";
import type { Generation, Manifest, World } from "../common/protocol.ts";
import { bundleClient } from "./bundle.ts";
import { Database } from "./database.ts";
import { Hub } from "./hub.ts";
import { pageAt, type Site } from "./pages.ts";
import { loadSystem, type System } from "./system.ts";
import { WorldFile } from "./world-file.ts";
import { completeWorld } from "./worlds.ts";

export { emptyWorld, idFor, SCENE_ID } from "./worlds.ts";

export interface SandboxOptions {
  /** The built system's folder. */
  system: string;
  /** The folders of active modules. Their scripts and words are loaded, after the system's. */
  modules?: string[];
  generation?: Generation;
  /** The world to start with, unless `worldFile` already holds one. */
  world?: Partial<World>;
  worldFile?: string;
  /** 0, the default, takes any free port. */
  port?: number;
  prefix?: string;
  /** Whether `hub.log` keeps all that the seats send. */
  record?: boolean;
  /** Lets a browser keep files. The same ones must then be served at this port for as long as that browser runs. */
  cache?: boolean;
  /** The client's bundle and the packs' documents, where the tools that make them are not installed. */
  prebuilt?: { client: string; packs: System["packs"] };
}

export interface Sandbox {
  url: string;
  hub: Hub;
  world: World;
  seatUrl(user: string, query?: Record<string, string>): string;
  close(): Promise<void>;
}

/** There are no passwords, so pages from other sites are kept out. */
function isLocal({ headers: { host = "", origin } }: IncomingMessage): boolean {
  return /^(127\.0\.0\.1|localhost)(:\d+)?$/.test(host) && (origin === undefined || origin === `http://${host}`);
}

function respond(site: Site, base: string, request: IncomingMessage, response: ServerResponse): void {
  try {
    if (!isLocal(request)) return void response.writeHead(403).end("The sandbox answers only on this computer.");
    const { pathname, searchParams } = new URL(request.url ?? "/", "http://localhost");
    const path = decodeURIComponent(pathname);
    const page = path.startsWith(`${base}/`) ? pageAt(site, path.slice(base.length), searchParams) : undefined;
    if (!page) return void response.writeHead(404).end("Not found.");
    const caching = site.cache && !page.type.startsWith("text/html") ? "max-age=3600, immutable" : "no-cache";
    response.writeHead(200, { "content-type": page.type, "cache-control": caching }).end(page.body);
  } catch {
    response.writeHead(400).end("That address cannot be read.");
  }
}

export async function startSandbox(options: SandboxOptions): Promise<Sandbox> {
  const { generation = 14, port = 0, prefix = "", record = false, cache = false } = options;
  if (!/^[\w/-]*$/.test(prefix))
    throw new Error(`The route prefix "${prefix}" may hold only letters, digits, - and /.`);
  const base = prefix
    .split("/")
    .filter(Boolean)
    .map((segment) => `/${segment}`)
    .join("");
  const [system, bundle] = await Promise.all([
    loadSystem(resolve(options.system), generation, options.prebuilt?.packs),
    options.prebuilt?.client ?? bundleClient(),
  ]);
  const file = options.worldFile ? new WorldFile(options.worldFile) : undefined;
  const world = completeWorld(file?.read() ?? options.world ?? {});
  const database = new Database(world, system);
  const hub = new Hub(database, { record, onChange: () => file?.saveSoon(world) });

  const modules = (options.modules ?? []).map((folder) => ({
    folder: resolve(folder),
    manifest: JSON.parse(readFileSync(join(folder, "module.json"), "utf8")) as Manifest,
  }));
  const site = { database, bundle, generation, prefix, modules, cache };
  const server = createServer((request, response) => respond(site, base, request, response));
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, stream, head) => {
    const [path, search] = (request.url ?? "").split("?");
    const query = new URLSearchParams(search);
    const user = world.users.find(({ name }) => name === query.get("user"));
    if (!user || !isLocal(request) || path !== `${base}/socket`) return void stream.destroy();
    sockets.handleUpgrade(request, stream, head, (socket) => {
      hub.accept(socket, String(user._id), query.get("seat") ?? randomID());
    });
  });
  await once(server.listen(port, "127.0.0.1"), "listening").catch((cause: NodeJS.ErrnoException) => {
    if (cause.code !== "EADDRINUSE") throw cause;
    throw new Error(`Port ${port} is in use. Stop what is using it, or choose another port.`, { cause });
  });

  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${base}/`;
  return {
    url,
    hub,
    world,
    seatUrl: (user, query) => `${url}game?${new URLSearchParams({ user, ...query })}`,
    async close() {
      if (!server.listening) return;
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
      file?.flush();
    },
  };
}
