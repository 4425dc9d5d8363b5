import { build } from "vite";
import { fromRoot, ROOT } from "../files.ts";

const COMMON = { configFile: false, root: ROOT, publicDir: false, logLevel: "warn" } as const;

/** The one module that Foundry loads. Foundry stores sheets by class name, so names survive minification. */
export async function bundleSystem(outDir: string): Promise<void> {
  await build({
    ...COMMON,
    base: "./",
    build: {
      outDir,
      emptyOutDir: false,
      target: "es2022",
      sourcemap: true,
      reportCompressedSize: false,
      lib: { entry: fromRoot("src/fracas.ts"), formats: ["es"], fileName: () => "fracas.js" },
      rolldownOptions: {
        output: {
          codeSplitting: false,
          minify: {
            compress: { keepNames: { class: true, function: false } },
            mangle: { keepNames: { class: true, function: false } },
            codegen: { removeWhitespace: true },
          },
        },
      },
    },
  });
}

/** A module for Node with its libraries inside it, so that the installed package needs none. */
export async function bundleForNode(entry: string, outDir: string, fileName: string): Promise<void> {
  await build({
    ...COMMON,
    ssr: { noExternal: true },
    build: {
      ssr: fromRoot(entry),
      outDir,
      emptyOutDir: false,
      target: "node20",
      rolldownOptions: { output: { entryFileNames: fileName, codeSplitting: false } },
    },
  });
}
