import { fileURLToPath, pathToFileURL } from "node:url";
import { defineConfig } from "vite";

/** The sandbox finds its files from where its sources are. */
const sourceUrls = {
  name: "source-urls",
  transform: (code, id) => code.replaceAll("import.meta.url", JSON.stringify(pathToFileURL(id).href)),
};

// Bundled as the product is, since a loader's wrappers around functions would be measured too.
export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  logLevel: "warn",
  plugins: [sourceUrls],
  build: { ssr: "main.ts", outDir: "dist", target: "es2022" },
});
