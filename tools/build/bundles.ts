import { join } from "node:path";
import { build } from "vite";
import { fromRoot, ROOT, write } from "../files.ts";

const COMMON = { configFile: false, root: ROOT, publicDir: false, logLevel: "warn" } as const;

/**
 * The module that Foundry loads, and beside it the chunks that it loads on demand. Foundry stores sheets by class name,
 * so names survive minification.
 */
export async function bundleSystem(outDir: string): Promise<void> {
  await build({
    ...COMMON,
    base: "./",
    build: {
      outDir,
      emptyOutDir: false,
      target: "es2022",
      sourcemap: true,
      license: { fileName: "LIBRARIES.md" },
      reportCompressedSize: false,
      lib: { entry: fromRoot("src/foundry/fracas.ts"), formats: ["es"], fileName: () => "main.js" },
      rolldownOptions: {
        // What the chunks share with the entry stays in the entry, so that start-up needs no other chunk.
        preserveEntrySignatures: "allow-extension",
        output: {
          chunkFileNames: "[name]-[hash].js",
          minify: {
            compress: { keepNames: { class: true, function: false } },
            mangle: { keepNames: { class: true, function: false } },
            codegen: { removeWhitespace: true },
          },
        },
      },
    },
  });
  // A host may redirect the manifest's script or add a query to it. A chunk that imported that script would then start
  // a second copy of the system.
  write(join(outDir, "fracas.js"), 'import "./main.js";\n');
}

/** Writes lib/NAME.js with its libraries inside it, so that the installed package depends on nothing. */
export async function bundleForNode(entry: string, name: string): Promise<void> {
  await build({
    ...COMMON,
    // The sandbox loads these two only in a checkout, where nothing is prebuilt.
    ssr: { noExternal: true, external: ["vite", "@foundryvtt/foundryvtt-cli"] },
    build: {
      ssr: fromRoot(entry),
      outDir: fromRoot("lib"),
      emptyOutDir: false,
      target: "node20",
      license: { fileName: `licences/${name}.md` },
      rolldownOptions: { output: { entryFileNames: `${name}.js`, codeSplitting: false } },
    },
  });
}
