import { readFileSync, statSync } from "node:fs";
import { extname, join, sep } from "node:path";
import type { Generation, Manifest } from "../common/protocol.ts";
import type { Database } from "./database.ts";

export interface Site {
  database: Database;
  bundle: string;
  generation: Generation;
  prefix: string;
  cache: boolean;
  modules: { folder: string; manifest: Manifest }[];
}

export interface Page {
  type: string;
  body: string | Buffer;
}

const TYPES: Record<string, string> = {
  ".css": "text/css",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".json": "application/json",
  ".mjs": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};
const HTML = "text/html; charset=utf-8";

function file(folder: string, path: string): Page | undefined {
  const full = join(folder, path);
  if (!full.startsWith(join(folder, sep)) || !statSync(full, { throwIfNoEntry: false })?.isFile()) return undefined;
  return { type: TYPES[extname(full)] ?? "text/plain; charset=utf-8", body: readFileSync(full) };
}

function seatList({ database, generation }: Site): Page {
  const escape = (text: string) => text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  const seats = database.world.users
    .map(({ name }) => String(name))
    .map((name) => `<li><a href="game?user=${encodeURIComponent(name)}" target="_blank">${escape(name)}</a></li>`);
  const body = `<!doctype html><html lang="en"><meta name="color-scheme" content="light dark">
    <title>Practice table</title><link rel="icon" href="data:,">
    <body style="font: 1.1rem/1.7 system-ui; max-width: 34rem; margin: 4rem auto"><main>
    <h1>${escape(database.system.manifest.title)} practice table</h1>
    <p>This stands in for Foundry v${generation}. Each seat opens in a tab of its own; a fight needs a GM.</p>
    <ul>${seats.join("")}</ul></main></body></html>`;
  return { type: HTML, body };
}

function table({ bundle, generation, prefix, modules }: Site): Page {
  const page = readFileSync(join(bundle, "index.html"), "utf8");
  const script = `<script>globalThis.SANDBOX = ${JSON.stringify({ generation, prefix, modules: modules.map(({ manifest }) => manifest) })};</script>`;
  return { type: HTML, body: page.replace("</title>", () => `</title>${script}`) };
}

/** What is served at a path, once the route prefix has been taken off. */
export function pageAt(site: Site, path: string, query: URLSearchParams): Page | undefined {
  const { system, world } = site.database;
  const [, first, second = "", ...rest] = path.split("/");
  if (path === "/game" && world.users.some(({ name }) => name === query.get("user"))) return table(site);
  if (path === "/" || path === "/game") return seatList(site);
  if (first === "sandbox") return file(site.bundle, second);
  if (first === "systems" && second === system.manifest.id) return file(system.folder, rest.join("/"));
  const module = first === "modules" && site.modules.find(({ manifest }) => manifest.id === second);
  if (module) return file(module.folder, rest.join("/"));
  return first === "icons" ? file(site.bundle, path) : undefined;
}
