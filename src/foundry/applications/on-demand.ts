import { notify } from "../compatibility.ts";
import { localize } from "./words.ts";

/** Fetches the code of something that only a GM uses, which keeps it out of every client's start-up. */
export async function withModule<Module>(load: () => Promise<Module>, use: (module: Module) => unknown): Promise<void> {
  if (!game.user.isGM) return;
  const module = await load().catch(() => null);
  if (module) await use(module);
  else notify("error", localize("FRACAS.Start.notLoaded"));
}
