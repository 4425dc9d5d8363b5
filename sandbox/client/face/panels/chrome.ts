import { button, element, icon, iconButton, refill } from "../../applications/dom.ts";
import { type AbstractSidebarTab, ONE_TAB } from "../../applications/sidebar/sidebar.ts";
import { game, Hooks, ui, type UserView } from "../../applications/world.ts";
import type { SettingsConfig } from "./settings.ts";

const HINT_KEY = "sandbox.hint-dismissed";

export function slot(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

function seat(user: UserView): HTMLElement {
  const lamp = element("span", { class: "lamp", role: "img", "aria-label": user.active ? "Connected:" : "Away:" });
  const address = `game?${new URLSearchParams({ user: user.name })}`;
  const link = { href: address, target: "_blank", rel: "noopener", "data-tooltip-text": "Open this seat in a new tab" };
  const name = user === game.user ? element("strong", {}, `${user.name} (you)`) : element("a", link, user.name);
  return element("li", { "data-user-id": user.id, "data-active": String(user.active) }, lamp, name);
}

/** Who is at the table, with a link to each other seat, and the way to the settings. */
export function drawTopBar(settings: SettingsConfig): void {
  const seats = element("ul", { id: "players", class: "plain row grow", "aria-label": "Seats" });
  const drawSeats = () => refill(seats, ...game.users.map(seat));
  for (const hook of ["userConnected", "updateUser"]) Hooks.on(hook, drawSeats);
  drawSeats();
  document.title = `${game.user.name} · ${game.system.title} practice table`;
  refill(
    slot("top-bar"),
    element("h1", {}, `${game.system.title} practice table`),
    seats,
    element("span", { class: "hint" }, `Stands in for Foundry v${game.release.generation}`),
    button({ onclick: () => settings.render({ force: true }) }, icon("fa-solid fa-gear"), "Settings"),
  );
}

export function drawHint(hasBoard: boolean): void {
  const hint = slot("hint");
  const onclick = () => {
    localStorage.setItem(HINT_KEY, "true");
    hint.hidden = true;
  };
  const steps = [
    game.user.isGM ? "Press Begin combat, on the left. Then press " : "Once the GM begins the combat, press ",
    icon("fa-solid fa-hand-fist"),
    game.user.isGM ? " beside a fighter to attack. " : " beside your fighter, on the left, to attack. ",
    hasBoard ? "Double-click a token for its sheet." : "The Actors list has the sheets.",
    game.user.isGM ? " Player 1, above, opens the player's seat." : "",
  ];
  refill(hint, element("span", { class: "grow" }, ...steps), iconButton("Dismiss hint", "xmark", { onclick }));
  hint.hidden = ONE_TAB || localStorage.getItem(HINT_KEY) !== null;
}

/** Puts every tab in the sidebar, and shows the active one while it is open. A click on that one's button shuts it. */
function drawOneTab(tabs: AbstractSidebarTab[]): void {
  const shown = (tab: AbstractSidebarTab) => ui.sidebar.expanded && tab.active;
  const switches = tabs.map((tab) =>
    button(
      { "data-tab": tab.tabName, onclick: () => (shown(tab) ? ui.sidebar.collapse() : tab.activate()) },
      tab.title,
    ),
  );
  const show = () => {
    for (const [index, tab] of tabs.entries()) {
      tab.element.hidden = !shown(tab);
      switches[index]?.setAttribute("aria-pressed", String(shown(tab)));
    }
    if (shown(ui.chat)) void ui.chat.scrollBottom();
  };
  slot("interface").classList.add("one-tab");
  slot("sidebar").append(ui.chat.element);
  refill(slot("sidebar-tabs"), ...switches);
  for (const hook of ["changeSidebarTab", "collapseSidebar"]) Hooks.on(hook, show);
  show();
}

/** In the wide layout the lists share one corner, so only the one activated last is in view. */
export function drawDirectoryTabs(directories: AbstractSidebarTab[]): void {
  if (ONE_TAB) return drawOneTab([...["chat", "combat"].map((name) => ui[name] as AbstractSidebarTab), ...directories]);
  const switches = directories.map((tab) =>
    button({ "data-tab": tab.tabName, onclick: () => tab.activate() }, tab.title),
  );
  const show = (chosen: AbstractSidebarTab | undefined) => {
    if (!chosen || !directories.includes(chosen)) return;
    for (const tab of directories) tab.element.hidden = tab !== chosen;
    for (const control of switches) control.ariaPressed = String(control.dataset.tab === chosen.tabName);
  };
  refill(slot("sidebar-tabs"), ...switches);
  Hooks.on("changeSidebarTab", show);
  show(directories[0]);
}
