import { element } from "../../applications/dom.ts";
import { game, Hooks, strict } from "../../applications/world.ts";
import type { Point } from "../../grid.ts";

/** `canvas.interface`. Its text rises from a point at this seat alone. Of the style, only a CSS `fill` is drawn. */
export const interfaceGroup = strict("canvas.interface", {
  async createScrollingText(origin: Point, content: string, { duration = 2000, fill = "#ffffff" } = {}): Promise<void> {
    if (!game.settings.get("core", "scrollingStatusText")) return;
    const node = element("div", { class: "scrolling-text", "aria-hidden": "true" }, content);
    Object.assign(node.style, { color: fill, animationDuration: `${duration}ms` });
    Hooks.callAll("sandboxScrollingText", node, origin);
    await new Promise((resolve) => setTimeout(resolve, duration));
    node.remove();
  },
});
