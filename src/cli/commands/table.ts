import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { asJson, UsageError, type Command } from "../command.ts";

/** Beside lib/cli.js, into which this file is bundled. It is built from the sandbox, which src/ never imports. */
const BUILT_TABLE = "./table.js";

interface BuiltTable {
  openInstalledTable(request: {
    worldFile: string;
    reset: boolean;
    port?: string;
    generation?: string;
  }): Promise<{ addresses: Record<string, string>; greeting: string }>;
}

export const tableCommand: Command = {
  summary: "Open the practice table, which needs a browser and no Foundry",
  options: {
    port: { value: "N", help: "The port on this computer; PORT, or else 30013" },
    generation: { value: "13|14", help: "The Foundry to stand in for; 14 unless set" },
    reset: { help: "Start again from the sample encounters" },
  },
  async run({ json, options: { port, generation, reset } }) {
    const built = new URL(BUILT_TABLE, import.meta.url);
    if (!existsSync(built))
      throw new UsageError('the practice table is not built; run "npm run prepare" or "npm start"');
    const table = (await import(/* @vite-ignore */ built.href)) as BuiltTable;
    const worldFile = join(homedir(), ".fracas", "practice-world.json");
    try {
      const { addresses, greeting } = await table.openInstalledTable({
        worldFile,
        reset: Boolean(reset),
        port,
        generation,
      });
      return json ? asJson(addresses) : greeting;
    } catch (error) {
      throw new UsageError((error as Error).message);
    }
  },
};
