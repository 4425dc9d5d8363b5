import { notify } from "../compatibility.ts";
import { localize } from "./words.ts";

/** Code that is fetched when it is first needed. If that fails, the user is told before the error goes on. */
export function fetched<Module>(loading: Promise<Module>): Promise<Module> {
  loading.catch(() => notify("error", localize("FRACAS.Problem.notLoaded")));
  return loading;
}

/** Fetches code that only a GM uses, which keeps it out of every client's start-up. Null for a player, or if it fails. */
export async function forGm<Module>(load: () => Promise<Module>): Promise<Module | null> {
  return game.user.isGM ? fetched(load()).catch(() => null) : null;
}
