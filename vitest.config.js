import { fileURLToPath } from "node:url";
import { configDefaults, defineConfig } from "vitest/config";

const PACKAGING = "tests/unit/packaging/*.test.js";

export default defineConfig({
  test: {
    pool: "threads",
    // Vitest would leave a core free, which is half of a small machine.
    maxWorkers: process.env.WORKERS || "100%",
    // This is only there to end a hang. A generated test takes many times as long on a busy machine.
    testTimeout: 60_000,
    projects: [
      // These mock Node's own modules, so each file loads its modules afresh. The others share one load.
      { extends: true, test: { name: "packaging", include: [PACKAGING] } },
      {
        extends: true,
        test: {
          name: "unit",
          include: ["tests/unit/**/*.test.{js,ts}"],
          exclude: [...configDefaults.exclude, PACKAGING],
          isolate: false,
        },
      },
      // The built system at seats without a browser. `npm run test:all` runs these in a real one as well.
      {
        extends: true,
        test: {
          name: "seats",
          include: ["tests/seats/*.spec.js"],
          alias: { "@playwright/test": fileURLToPath(new URL("tests/support/simulated/runner.js", import.meta.url)) },
          isolate: false,
          testTimeout: 180_000,
          // Each seat makes its classes afresh, so optimised code is thrown away before it has paid for itself.
          pool: "forks",
          execArgv: ["--no-opt", "--min-semi-space-size=64", "--max-semi-space-size=64"],
        },
      },
    ],
  },
});
