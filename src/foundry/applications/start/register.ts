import { renderTemplate } from "../../template.ts";
import { registerHotbar } from "../hotbar/register.ts";
import { openQuickNpcs, openRoster } from "./launch.ts";
import { registerTour } from "./tour.ts";
import { registerWelcome } from "./welcome.ts";

/** Adds a row under the directory's own buttons. If Foundry's header changes, the tracker still has both. */
async function addDirectoryButtons(directory: HTMLElement): Promise<void> {
  if (!game.user.isGM) return;
  const markup = await renderTemplate("start/directory");
  const actions = directory.querySelector(".header-actions");
  if (!actions || directory.querySelector(".fracas-directory-buttons")) return;
  actions.insertAdjacentHTML("beforeend", markup);
  directory.querySelector('[data-start="npcs"]')?.addEventListener("click", () => void openQuickNpcs());
  directory.querySelector('[data-start="roster"]')?.addEventListener("click", () => void openRoster());
}

export function registerStart(): void {
  registerWelcome();
  registerHotbar();
  Hooks.once("ready", registerTour);
  Hooks.on("renderActorDirectory", (_directory, element) => void addDirectoryButtons(element));
}
