export interface Tally {
  passed: number;
  failed: number;
}

export interface VitestReport {
  numPassedTests: number;
  numFailedTests: number;
}

export interface PlaywrightReport {
  stats: { expected: number; unexpected: number; flaky: number };
}

export function vitestTally(report: VitestReport): Tally {
  return { passed: report.numPassedTests, failed: report.numFailedTests };
}

export function playwrightTally({ stats }: PlaywrightReport): Tally {
  return { passed: stats.expected, failed: stats.unexpected + stats.flaky };
}

/** A runner that crashed, could not load a file or ran nothing counts as a failure, though no test failed. */
export function settled(succeeded: boolean, { passed, failed }: Tally = { passed: 0, failed: 0 }): Tally {
  return { passed, failed: succeeded && passed > 0 ? failed : Math.max(1, failed) };
}

export function total(tallies: readonly Tally[]): Tally {
  const sum = (key: keyof Tally) => tallies.reduce((count, tally) => count + tally[key], 0);
  return { passed: sum("passed"), failed: sum("failed") };
}
