import { ApplicationV2 } from "../api/application.ts";
import type { ApplicationOptions, RenderOptions } from "../api/options.ts";
import { type Data, game, Hooks, ui } from "../world.ts";

/** Whether this client shows one tab at a time, as Foundry does. */
export const ONE_TAB = new URLSearchParams(location.search).has("oneTab");

/** It starts shut, on Chat. The wide layout shows several tabs whatever this says, but only one counts as active. */
export class Sidebar {
  readonly tabGroups = { primary: "chat" };
  expanded = false;

  expand(): void {
    this.toggleExpanded(true);
  }

  collapse(): void {
    this.toggleExpanded(false);
  }

  toggleExpanded(expanded = !this.expanded): void {
    if (expanded === this.expanded) return;
    this.expanded = expanded;
    Hooks.callAll("collapseSidebar", this, !expanded);
  }

  changeTab(name: string, group: string): void {
    const tab = ui[name];
    if (group !== "primary" || !(tab instanceof AbstractSidebarTab)) {
      throw new Error(`The sidebar has no tab "${name}" in the group "${group}".`);
    }
    this.tabGroups.primary = name;
    for (const node of document.querySelectorAll(".sidebar-tab")) node.classList.toggle("active", node.id === name);
    Hooks.callAll("changeSidebarTab", tab);
  }
}

export class AbstractSidebarTab extends ApplicationV2 {
  static tabName = "";
  static override DEFAULT_OPTIONS: Data = {
    tag: "section",
    classes: ["tab", "sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  get tabName(): string {
    return (this.constructor as typeof AbstractSidebarTab).tabName;
  }

  get active(): boolean {
    return ui.sidebar.tabGroups.primary === this.tabName;
  }

  /** The sandbox has no pop-outs. */
  get isPopout(): boolean {
    return false;
  }

  activate(): void {
    ui.sidebar.changeTab(this.tabName, "primary");
    ui.sidebar.expand();
  }

  override _initializeApplicationOptions(given: Data): ApplicationOptions {
    const options = super._initializeApplicationOptions(given);
    return { ...options, id: this.tabName, classes: [...options.classes, `${this.tabName}-sidebar`] };
  }

  override async _renderFrame(options: RenderOptions): Promise<HTMLElement> {
    const frame = await super._renderFrame(options);
    frame.ariaLabel = this.title;
    frame.dataset.tab = this.tabName;
    frame.classList.toggle("active", this.active);
    return frame;
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    return { ...(await super._prepareContext(options)), user: game.user };
  }
}
