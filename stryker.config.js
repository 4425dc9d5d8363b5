export default {
  mutate: ["src/{engine,rulesets}/**/*.ts"],
  ignorePatterns: ["/*", "!/src", "!/tests", "!/lang", "!/*.json", "!/*.js"],
  testRunner: "vitest",
  vitest: { configFile: "vitest.mutation.config.js", related: false },
  coverageAnalysis: "perTest",
  concurrency: 1,
  // A timeout counts as a kill, so a busy machine must not cause one.
  timeoutMS: 30_000,
  incremental: true,
  incrementalFile: "reports/mutation/incremental.json",
  reporters: ["progress", "clear-text", "html"],
  clearTextReporter: { reportMutants: false, reportTests: false },
};
