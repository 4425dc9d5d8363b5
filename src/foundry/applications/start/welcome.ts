import { RULESET_IDS } from "../../../rulesets/index.ts";
import { saveSetting, setting } from "../../settings.ts";
import { template } from "../../template.ts";
import { assertLease } from "../../sync/lease.ts";
import { holdInTray } from "../cards/tray.ts";
import { openQuickNpcs, openRoster, playedRulesets, setUpSample, startTour } from "./launch.ts";

/** With a fixed id, a writer that takes over half-way finds the card and posts no second one. */
const WELCOME_ID = "fracasWelcome000";
const CARD = ".fracas-welcome";

const ACTIONS: Record<string, (card: HTMLElement) => Promise<void>> = {
  sample: (card) => setUpSample(card.querySelector("select")?.value),
  tour: startTour,
  npcs: openQuickNpcs,
  roster: openRoster,
  map: () => saveSetting("useMap", setting("useMap") === "off" ? "advise" : "off"),
};

/** A world that somebody has already peopled, by hand or by a script, goes on keeping time as it did. */
const isNewWorld = (): boolean => game.users.size === 1 && game.actors.size === 0 && game.combats.size === 0;

/** Posts the card to the GMs, once in a world's life. Only the writer's tab calls this. */
export async function welcome(lease: string): Promise<void> {
  if (setting("welcomed")) return;
  const content = await foundry.applications.handlebars.renderTemplate(template("start/welcome"), {
    rulesets: RULESET_IDS,
  });
  // Another tab may have become the writer while the template loaded.
  assertLease(lease);
  const posted =
    game.messages.get(WELCOME_ID) ??
    (await ChatMessage.implementation.create(
      {
        _id: WELCOME_ID,
        speaker: { alias: game.system.title },
        whisper: game.users.filter((user) => user.isGM).map(({ id }) => id),
        content,
      },
      { keepId: true },
    ));
  if (!posted) return;
  if (isNewWorld()) await saveSetting("fightsTakeTime", true);
  await saveSetting("welcomed", true);
}

/** The card's text is stored once, but the world's settings can change. */
function showSettings(card: HTMLElement): void {
  const usesMap = setting("useMap") !== "off";
  card.querySelector('[data-start="map"]')?.setAttribute("aria-pressed", String(usesMap));
  card.querySelector('[data-start="map"] i')?.setAttribute("class", `fa-regular fa-square${usesMap ? "-check" : ""}`);
  const played: string[] = playedRulesets();
  const select = card.querySelector("select");
  if (!select) return;
  for (const option of select.options) option.hidden = option.disabled = !played.includes(option.value);
  if (!played.includes(select.value)) select.value = played[0] ?? "";
}

export function registerWelcome(): void {
  // Foundry starts with its sidebar shut.
  Hooks.on("createChatMessage", ({ id }) => void (id === WELCOME_ID && holdInTray(id)));
  Hooks.on("renderChatMessageHTML", (message, element) => {
    const card = message.id === WELCOME_ID ? element.querySelector<HTMLElement>(CARD) : null;
    if (!card) return;
    element.classList.add("fracas-in-tray");
    showSettings(card);
    // A world that has a fight already has a better first step.
    card.querySelector('[data-start="sample"]')?.classList.toggle("fracas-primary", game.combats.size === 0);
    card.addEventListener("click", ({ target, detail }) => {
      const action = (target as Element).closest<HTMLElement>("[data-start]")?.dataset.start;
      if (action && detail < 2) void ACTIONS[action]?.(card);
    });
  });
  Hooks.on("fracas.settingChanged", () => document.querySelectorAll<HTMLElement>(CARD).forEach(showSettings));
}
