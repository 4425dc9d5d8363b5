import { RULESET_IDS } from "../../../rulesets/index.ts";
import { playedRulesets, playsKey, saveSetting, setting } from "../../settings.ts";
import { assertLease } from "../../sync/lease.ts";
import { renderTemplate } from "../../template.ts";
import { holdInTray } from "../cards/tray.ts";
import { openQuickNpcs, openRoster, setUpSample } from "./launch.ts";
import { SAMPLE_CASTS } from "./sample-casts.ts";
import { startTour } from "./tour.ts";

/** With a fixed id, a writer that takes over half-way finds the card and posts no second one. */
const WELCOME_ID = "fracasWelcome000";
const CARD = ".fracas-welcome";

/** The last choice of game, until its settings are saved. Choices wait their turn, and so does the sample fight. */
let choosing: Promise<unknown> = Promise.resolve();

/** Offers one ruleset, or with a blank all. Those wanted go on first, since with none on the world would offer all. */
async function playOnly(chosen: string): Promise<void> {
  for (const on of [true, false]) {
    const keys = RULESET_IDS.filter((id) => (!chosen || id === chosen) === on).map(playsKey);
    await Promise.all(keys.filter((key) => setting(key) !== on).map((key) => saveSetting(key, on)));
  }
}

const afterChoice = (act: () => Promise<void>): Promise<void> => choosing.then(act, act);

const ACTIONS: Record<string, (card: HTMLElement, value: string) => Promise<unknown>> = {
  plays: (_card, value) => (choosing = afterChoice(() => playOnly(value))),
  sample: (card) => afterChoice(() => setUpSample(card.querySelector("select")?.value)),
  tour: startTour,
  npcs: openQuickNpcs,
  roster: openRoster,
  map: () => saveSetting("useMap", setting("useMap") === "off" ? "advise" : "off"),
};

/** A world that somebody has already peopled, by hand or by a script, goes on keeping time and healing as it did. */
const isNewWorld = (): boolean => game.users.size === 1 && game.actors.size === 0 && game.combats.size === 0;

/** Posts the card to the GMs, once in a world's life. Only the writer's tab calls this. */
export async function welcome(lease: string): Promise<void> {
  if (setting("welcomed")) return;
  const content = await renderTemplate("start/welcome", { rulesets: RULESET_IDS });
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
  if (isNewWorld()) await Promise.all([saveSetting("fightsTakeTime", true), saveSetting("mending", true)]);
  await saveSetting("welcomed", true);
}

/** The card's text is stored once, but the world's settings can change. */
function showSettings(card: HTMLElement): void {
  const usesMap = setting("useMap") !== "off";
  card.querySelector('[data-start="map"]')?.setAttribute("aria-pressed", String(usesMap));
  card.querySelector('[data-start="map"] i')?.setAttribute("class", `fa-regular fa-square${usesMap ? "-check" : ""}`);
  const played: string[] = playedRulesets();
  const chosen = played.length === RULESET_IDS.length ? [""] : played;
  for (const button of card.querySelectorAll<HTMLButtonElement>('[data-start="plays"]'))
    button.ariaPressed = String(chosen.includes(button.value));
  const select = card.querySelector("select");
  if (!select) return;
  const samples = played.filter((id) => id in SAMPLE_CASTS);
  select.closest("label")?.toggleAttribute("hidden", samples.length < 2);
  card.querySelector('[data-start="sample"]')?.toggleAttribute("disabled", samples.length === 0);
  for (const option of select.options) option.hidden = option.disabled = !samples.includes(option.value);
  if (!samples.includes(select.value)) select.value = samples[0] ?? "";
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
      const button = (target as Element).closest<HTMLButtonElement>("[data-start]");
      if (button && detail < 2) void ACTIONS[button.dataset.start ?? ""]?.(card, button.value);
    });
  });
  Hooks.on("fracas.settingChanged", () => document.querySelectorAll<HTMLElement>(CARD).forEach(showSettings));
}
