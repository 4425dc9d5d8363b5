import { installCommand } from "./commands/install.ts";
import { oddsCommand } from "./commands/odds.ts";
import { replayCommand } from "./commands/replay.ts";
import { rosterCommand } from "./commands/roster.ts";
import { simulateCommand } from "./commands/simulate.ts";
import { tableCommand } from "./commands/table.ts";
import { runCommandLine, type Commands } from "./run.ts";

const COMMANDS: Commands = {
  replay: replayCommand,
  roster: rosterCommand,
  odds: oddsCommand,
  simulate: simulateCommand,
  install: installCommand,
  table: tableCommand,
};

// A reader such as `head` may close the pipe before the output ends.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
});

const { status, stdout, stderr } = await runCommandLine(COMMANDS, process.argv.slice(2));
process.stdout.write(stdout);
process.stderr.write(stderr);
process.exitCode ??= status;
