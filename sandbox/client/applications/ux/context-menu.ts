import { button, closest, element, icon, label } from "../dom.ts";
import { generation } from "../world.ts";

type Condition = boolean | ((target: HTMLElement) => boolean);

export interface ContextMenuEntry {
  icon?: string;
  name?: string;
  condition?: Condition;
  callback?: (target: HTMLElement) => unknown;
  label?: string;
  visible?: Condition;
  onClick?: (event: MouseEvent, target: HTMLElement) => unknown;
}

interface MenuItem {
  label: string;
  icon?: string;
  choose: (event: MouseEvent) => unknown;
}

export function openMenu(items: MenuItem[], left: number, top: number): void {
  document.getElementById("context-menu")?.remove();
  if (!items.length) return;
  const rows = items.map((item) => {
    const onclick = (event: MouseEvent) => {
      menu.hidePopover();
      item.choose(event);
    };
    const glyph = /class="([^"]*)"/.exec(item.icon ?? "")?.[1] ?? item.icon;
    return button({ role: "menuitem", class: "context-item", onclick }, glyph && icon(`${glyph} fa-fw`), item.label);
  });
  const menu = element("div", { id: "context-menu", role: "menu", popover: "manual" }, ...rows);
  menu.addEventListener("focusout", (event) => {
    if (!menu.contains(event.relatedTarget as Node | null)) setTimeout(() => menu.remove());
  });
  menu.addEventListener("keydown", (event) => {
    event.stopPropagation();
    if (event.key === "Escape") menu.hidePopover();
  });
  document.body.append(menu);
  menu.showPopover();
  menu.style.left = `${Math.min(left, innerWidth - menu.offsetWidth)}px`;
  menu.style.top = `${Math.min(top, innerHeight - menu.offsetHeight)}px`;
  rows[0]?.focus();
}

/** An entry in the running generation's shape, for the sandbox's own menus. */
export function menuEntry(
  name: string,
  glyph: string,
  run: (target: HTMLElement) => unknown,
  shown: Condition,
): ContextMenuEntry {
  const icon = `<i class="fa-solid fa-${glyph}"></i>`;
  if (generation < 14) return { name, icon, condition: shown, callback: run };
  return { label: name, icon, visible: shown, onClick: (_event, target) => run(target) };
}

/** Each generation reads only its own keys. An entry may carry both sets. */
function menuItems(entry: ContextMenuEntry, target: HTMLElement): MenuItem[] {
  const modern = generation >= 14;
  const [name, shown = true] = modern ? [entry.label, entry.visible] : [entry.name, entry.condition];
  if (!name || !(modern ? entry.onClick : entry.callback)) {
    throw new Error(`A v${generation} context menu entry needs ${modern ? "label and onClick" : "name and callback"}.`);
  }
  if (!(typeof shown === "function" ? shown(target) : shown)) return [];
  const choose = (event: MouseEvent) => (modern ? entry.onClick?.(event, target) : entry.callback?.(target));
  return [{ label: label(name), icon: entry.icon, choose }];
}

export class ContextMenu {
  static get implementation(): typeof ContextMenu {
    return ContextMenu;
  }

  constructor(
    container: HTMLElement,
    selector: string,
    entries: ContextMenuEntry[],
    { eventName = "contextmenu", jQuery = generation < 14 } = {},
  ) {
    if (jQuery) throw new Error("ContextMenu's jQuery callbacks are deprecated: pass {jQuery: false}.");
    container.addEventListener(eventName, (event) => {
      const target = closest(event, selector);
      if (!target) return;
      event.preventDefault();
      const { clientX, clientY } = event as MouseEvent;
      openMenu(
        entries.flatMap((entry) => menuItems(entry, target)),
        clientX,
        clientY,
      );
    });
  }
}
