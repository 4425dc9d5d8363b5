import { defineConfig } from "vitest/config";

// Stryker runs these once a mutant, so they are the rules' quick, scripted tests, and share one load of the modules.
export default defineConfig({
  test: { include: ["tests/unit/rules/*.test.js"], exclude: ["**/properties.test.js"], isolate: false },
});
