import { fileURLToPath } from "node:url";
import { asJson, UsageError, type Command } from "../command.ts";
import { copySystem, type Installation } from "../install/copy-system.ts";
import { systemFolder } from "../install/data-folder.ts";

/** From lib/cli.js, into which this file is bundled. */
const BUILT_SYSTEM = "../dist";

const REMEDIES: Partial<Record<string, string>> = {
  EACCES: "run this as the user that runs Foundry",
  EBUSY: "close Foundry and try again",
  ENOSPC: "the disk is full",
  EPERM: "close Foundry, and run this as the user that runs it",
  EROFS: "the disk is read-only",
};

function describe({ folder, version, replaced }: Installation): string {
  if (replaced === null)
    return `Installed Fracas ${version} in ${folder}\nRestart Foundry, then create a world with it.`;
  return `Replaced Fracas ${replaced} with ${version} in ${folder}\nRestart Foundry. Your worlds were not touched.`;
}

export const installCommand: Command = {
  summary: "Install or upgrade the system in Foundry's data folder",
  argument: "[DATA_FOLDER]",
  options: { downgrade: { help: "Replace a newer version" } },
  run({ argument, json, options }) {
    try {
      const source = fileURLToPath(new URL(BUILT_SYSTEM, import.meta.url));
      const installation = copySystem(source, systemFolder(argument), "downgrade" in options);
      return json ? asJson(installation) : describe(installation);
    } catch (error) {
      const { code, path } = error as NodeJS.ErrnoException;
      if (!code || !path) throw error;
      throw new UsageError(`installing stopped at ${path} (${code}); ${REMEDIES[code] ?? "check that path"}`);
    }
  },
};
