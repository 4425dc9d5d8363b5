import { notify } from "../compatibility.ts";
import { localize } from "./words.ts";

/** Code that is fetched when it is first needed. If that fails, the user is told before the error goes on. */
export function fetched<Module>(loading: Promise<Module>): Promise<Module> {
  loading.catch(() => notify("error", localize("FRACAS.Problem.notLoaded")));
  return loading;
}

/** Fetches the code of something that only a GM uses, which keeps it out of every client's start-up. */
export async function withModule<Module>(load: () => Promise<Module>, use: (module: Module) => unknown): Promise<void> {
  if (game.user.isGM) await fetched(load()).then(use, () => undefined);
}
