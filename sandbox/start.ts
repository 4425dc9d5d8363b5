import { rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { practiceWorld } from "./practice-world.ts";
import { startSandbox } from "./server/index.ts";

const fromRoot = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

async function start(): Promise<void> {
  const { reset } = parseArgs({ options: { reset: { type: "boolean" } } }).values;
  const port = Number(process.env.PORT || 30013);
  const generation = Number(process.env.FOUNDRY_GENERATION || 14);
  if (!Number.isInteger(port) || port < 0 || port > 65535) throw new Error("PORT must be a number from 0 to 65535.");
  if (generation !== 13 && generation !== 14) throw new Error("FOUNDRY_GENERATION must be 13 or 14.");

  const worldFile = fromRoot(".sandbox/world.json");
  if (reset) rmSync(worldFile, { force: true });
  const sandbox = await startSandbox({ system: fromRoot("dist"), generation, port, worldFile, world: practiceWorld() });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.once(signal, () => void sandbox.close().then(() => process.exit()));
  }
  console.log(`The practice table is open, standing in for Foundry v${generation}.

  GM         ${sandbox.seatUrl("Gamemaster")}
  Player     ${sandbox.seatUrl("Player 1")}
  All seats  ${sandbox.url}

The world is saved in .sandbox/world.json; "npm start -- --reset" starts afresh. Ctrl+C stops the table.`);
}

start().catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
