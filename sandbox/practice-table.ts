import { rmSync } from "node:fs";
import { startSandbox, type SandboxOptions } from "./server/index.ts";

/** What the user asked for, as typed. The environment answers for a port or a generation that is left out. */
export interface TableRequest {
  worldFile: string;
  reset: boolean;
  port?: string;
  generation?: string;
}

export interface OpenTable {
  addresses: Record<"gm" | "player" | "seats", string>;
  greeting: string;
}

export type TableContents = Pick<SandboxOptions, "system" | "world" | "prebuilt">;

/** Serves the practice table until the process is told to stop. */
export async function openPracticeTable(request: TableRequest, contents: TableContents): Promise<OpenTable> {
  const { worldFile } = request;
  const port = Number(request.port || process.env.PORT || 30013);
  const generation = Number(request.generation || process.env.FOUNDRY_GENERATION || 14);
  if (!Number.isInteger(port) || port < 0 || port > 65535)
    throw new Error("The port must be a number from 0 to 65535.");
  if (generation !== 13 && generation !== 14) throw new Error("The Foundry generation must be 13 or 14.");

  if (request.reset) rmSync(worldFile, { force: true });
  const sandbox = await startSandbox({ ...contents, generation, port, worldFile });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.once(signal, () => void sandbox.close().then(() => process.exit()));
  }
  const addresses = { gm: sandbox.seatUrl("Gamemaster"), player: sandbox.seatUrl("Player 1"), seats: sandbox.url };
  const greeting = `The practice table is open, standing in for Foundry v${generation}.

  GM         ${addresses.gm}
  Player     ${addresses.player}
  All seats  ${addresses.seats}

The world is saved in ${worldFile}. Ctrl+C stops the table.`;
  return { addresses, greeting };
}
