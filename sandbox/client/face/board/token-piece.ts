import { button, element, icon, refill } from "../../applications/dom.ts";
import { CONST, game } from "../../applications/world.ts";
import { BarGraphics } from "./bar-graphics.ts";
import type { Token } from "./token.ts";

/** Whether a name or a bar shows: always, under the pointer, or never. */
function display(mode: number, { isOwner, controlled }: Token): "always" | "hover" | null {
  const modes = CONST.TOKEN_DISPLAY_MODES;
  if (mode === modes.ALWAYS || (mode === modes.OWNER && isOwner) || (mode === modes.CONTROL && controlled))
    return "always";
  return mode === modes.HOVER || (mode === modes.OWNER_HOVER && isOwner) ? "hover" : null;
}

function paintedBar(token: Token, number: number, data: { value: number; max?: number }) {
  const graphics = new BarGraphics();
  token._drawBar(number, graphics, data);
  return { value: data.value, max: data.max ?? 0, patches: graphics.patches };
}

function appearance(token: Token) {
  const { document, actor, controlled, isTargeted, inCombat } = token;
  const nameShown = display(document.displayName, token);
  const barsShown = display(document.displayBars, token);
  const bars = barsShown ? ["bar1", "bar2"].map((bar) => document.getBarAttribute(bar)) : [];
  return {
    ...{ controlled, isTargeted, inCombat, nameShown, barsShown },
    name: nameShown || token.isOwner ? token.name : "Unnamed token",
    image: document.texture.src || CONST.DEFAULT_TOKEN,
    hidden: document.hidden,
    disposition: document.disposition,
    current: game.combat?.started === true && game.combat.combatant?.token === document,
    bars: bars.flatMap((bar, number) => (bar?.type === "bar" ? [paintedBar(token, number, bar)] : [])),
    effects: (actor?.temporaryEffects ?? []).map(({ img, name, statuses }) => ({
      img,
      name,
      status: [...statuses][0],
    })),
  };
}

function drawBar({ value, max, patches }: ReturnType<typeof paintedBar>, index: number): HTMLElement {
  const data = { "data-bar": `bar${index + 1}`, "data-value": value, "data-max": max };
  const fills = patches.map(({ x, width, colour }) =>
    element("span", { style: `left: ${x}%; width: ${width}%; background: #${colour.toString(16).padStart(6, "0")}` }),
  );
  return element("span", { class: "token-bar", role: "img", "aria-label": `${value} of ${max}`, ...data }, ...fills);
}

/** One token's element. Its two buttons outlive every redraw, so a change cannot swallow a click. */
export class TokenPiece {
  readonly node: HTMLElement;
  readonly #image = element("img", { alt: "", draggable: "false" });
  readonly #body = button({ class: "token-body" }, this.#image);
  readonly #target = button(
    { class: "token-target", "data-tooltip-text": "Target (T)" },
    icon("fa-solid fa-crosshairs"),
  );
  readonly #details = element("div", { class: "token-details" });
  #drawn = "";

  constructor(id: string) {
    this.node = element("div", { class: "token", "data-token-id": id }, this.#body, this.#target, this.#details);
  }

  draw(token: Token): void {
    const look = appearance(token);
    if (JSON.stringify(look) === this.#drawn) return;
    this.#drawn = JSON.stringify(look);
    if (this.#image.getAttribute("src") !== look.image) this.#image.src = look.image;
    Object.assign(this.#body, { ariaLabel: look.name, ariaPressed: String(look.controlled) });
    Object.assign(this.#target, { ariaLabel: `Target ${look.name}`, ariaPressed: String(look.isTargeted) });
    const { hidden, disposition, current, inCombat } = look;
    Object.assign(this.node.dataset, { hidden, disposition, current, inCombat });
    const effects = look.effects.map(({ img, name, status }) =>
      element("img", { src: img, alt: name, "data-status-id": status }),
    );
    refill(
      this.#details,
      element("div", { class: "token-effects" }, ...effects),
      look.barsShown && element("div", { class: `token-bars ${look.barsShown}` }, ...look.bars.map(drawBar)),
      look.nameShown && element("span", { class: `token-name ${look.nameShown}` }, look.name),
    );
  }
}
