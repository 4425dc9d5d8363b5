import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";

// Bundled as the product is, since a loader's wrappers around functions would be measured too.
export default defineConfig({
  root: fileURLToPath(new URL(".", import.meta.url)),
  logLevel: "warn",
  build: { ssr: "main.ts", outDir: "dist", target: "es2022" },
});
