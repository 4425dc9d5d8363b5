import { createHash } from "node:crypto";
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { writeCoreIcons } from "./core-icons.ts";

const SANDBOX_FOLDER = fileURLToPath(new URL("..", import.meta.url));

const CACHE = join(SANDBOX_FOLDER, "../.sandbox/client");

let bundling: Promise<string> | undefined;

function fingerprint(): string {
  const hash = createHash("sha256");
  for (const name of ["bundle.ts", "core-icons.ts"]) hash.update(readFileSync(join(SANDBOX_FOLDER, "server", name)));
  for (const folder of ["client", "common"].map((name) => join(SANDBOX_FOLDER, name))) {
    for (const name of readdirSync(folder, { recursive: true, encoding: "utf8" }).sort()) {
      if (statSync(join(folder, name)).isFile()) hash.update(name).update(readFileSync(join(folder, name)));
    }
  }
  return hash.digest("hex").slice(0, 16);
}

async function compile(outDir: string): Promise<void> {
  const { build } = await import("vite");
  await build({
    configFile: false,
    root: SANDBOX_FOLDER,
    base: "./",
    logLevel: "warn",
    build: {
      outDir,
      emptyOutDir: false,
      minify: false,
      target: "esnext",
      modulePreload: false,
      license: { fileName: "LIBRARIES.md" },
      reportCompressedSize: false,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: {
        input: { main: join(SANDBOX_FOLDER, "client/main.ts"), face: join(SANDBOX_FOLDER, "client/face/face.css") },
        output: { entryFileNames: "[name].js", assetFileNames: "[name][extname]", keepNames: true },
      },
    },
  });
  cpSync(join(SANDBOX_FOLDER, "client/index.html"), join(outDir, "index.html"));
  writeCoreIcons(outDir);
}

/** Several processes may build at once, so each builds aside and the first to finish is kept. */
async function cachedBundle(): Promise<string> {
  const folder = join(CACHE, fingerprint());
  if (existsSync(folder)) return folder;
  mkdirSync(CACHE, { recursive: true });
  const scratch = mkdtempSync(`${folder}-`);
  try {
    await compile(scratch);
    renameSync(scratch, folder);
  } catch (error) {
    rmSync(scratch, { recursive: true, force: true });
    if (!existsSync(folder)) throw error;
  }
  return folder;
}

/** The folder of the client's bundle, which is built again only when its sources change. */
export function bundleClient(): Promise<string> {
  return (bundling ??= cachedBundle());
}
