import { button, element, icon, iconButton, label, refill } from "../../applications/dom.ts";
import { type BarView, CONFIG, game, Hooks, type StatusView, ui } from "../../applications/world.ts";
import { layer } from "./canvas.ts";
import type { Token } from "./token.ts";

/** `+5` and `-5` are differences; `5` and `=-5` are values. */
async function changeBar(token: Token, bar: BarView, typed: string): Promise<void> {
  const [, equals, number] = /^(=?)([+-]?\d+(?:\.\d+)?)$/.exec(typed.trim()) ?? [];
  if (!number) return void ui.notifications.warn("Type a number, a change such as -5, or a value such as =-5.");
  const isDelta = !equals && /^[+-]/.test(number);
  await token.actor?.modifyTokenAttribute(bar.attribute, Number(number), isDelta, bar.type === "bar");
}

function barInput(token: Token, name: string, bar: BarView): HTMLElement {
  const onchange = async () => {
    const typed = input.value;
    input.value = input.defaultValue;
    await changeBar(token, bar, typed);
  };
  const attributes = { type: "text", name, value: bar.value, disabled: !bar.editable, "data-key": name, onchange };
  const input: HTMLInputElement = element("input", { ...attributes, onfocus: () => input.select() });
  return element("label", { class: "row" }, bar.attribute, input);
}

async function toggleCombat(active: boolean): Promise<void> {
  const TokenDocument = CONFIG.Token.documentClass as unknown as Record<
    string,
    (tokens: unknown[]) => Promise<unknown>
  >;
  const tokens = layer.controlled.map((token) => token.document);
  try {
    await TokenDocument[active ? "createCombatants" : "deleteCombatants"]?.(tokens);
  } catch (error) {
    ui.notifications.warn((error as Error).message);
  }
}

function statusToggle(token: Token, { id, name, img }: StatusView): HTMLElement {
  const pressed = String(token.actor?.statuses.has(id) ?? false);
  const onclick = () => token.actor?.toggleStatusEffect(id);
  const attributes = { "data-status-id": id, "data-key": id, "aria-pressed": pressed, onclick };
  return button(attributes, element("img", { src: img, alt: "" }), label(name));
}

/** The controls for the token selected last, in a strip above the board. */
export class TokenHud {
  readonly node = element("div", { id: "token-hud", class: "row grow", role: "group", "aria-label": "Selected token" });
  readonly #controls = element("div", { class: "row grow" });
  readonly #statuses = element("div", { id: "token-statuses", popover: "auto" });
  #drawn = { controls: "", statuses: "" };

  constructor() {
    this.node.append(this.#controls, this.#statuses);
    // Foundry draws its HUD afresh each time that it is opened.
    this.#statuses.addEventListener("beforetoggle", ({ newState }) => newState === "open" && this.#drawStatuses());
  }

  #drawStatuses(): void {
    const token = layer.controlled.at(-1);
    const statuses = token
      ? CONFIG.statusEffects.filter(({ hud }) => hud !== false).map((status) => statusToggle(token, status))
      : [];
    refill(this.#statuses, ...statuses);
    if (token) Hooks.callAll("renderTokenHUD", { object: token }, this.node);
  }

  draw(): void {
    const token = layer.controlled.at(-1);
    const bars = ["bar1", "bar2"].map((name) => [name, token?.document.getBarAttribute(name)] as const);
    const controls = JSON.stringify([token?.id, token?.name, token?.inCombat, token?.document.hidden, bars]);
    const statuses = JSON.stringify([controls, ...(token?.actor?.statuses ?? [])]);
    const before = this.#drawn;
    this.#drawn = { controls, statuses };
    this.node.dataset.selected = token?.id ?? "";
    if (statuses !== before.statuses) this.#drawStatuses();
    // A status that arrives must not wipe what is being typed in a bar.
    if (controls === before.controls) return;
    if (!token) return refill(this.#controls, element("span", { class: "hint" }, "No token selected"));
    const { inCombat, document } = token;
    const combat = { "data-action": "combat", "data-key": "combat", "aria-pressed": String(inCombat) };
    const hide = { "aria-pressed": String(document.hidden), "data-key": "hide" };
    refill(
      this.#controls,
      element("strong", { class: "clip" }, token.name),
      ...bars.map(([name, bar]) => bar && barInput(token, name, bar)),
      button({ ...combat, onclick: () => toggleCombat(!inCombat) }, icon("fa-solid fa-shield-halved"), "In combat"),
      button({ popovertarget: "token-statuses", "data-key": "statuses" }, "Statuses"),
      iconButton("Open sheet", "address-card", {
        "data-key": "sheet",
        onclick: () => token.actor?.sheet?.render({ force: true }),
      }),
      game.user.isGM &&
        iconButton("Hide token", "eye-slash", {
          ...hide,
          onclick: () => document.update({ hidden: !document.hidden }),
        }),
      game.user.isGM && iconButton("Delete token", "trash", { onclick: () => document.delete() }),
    );
  }
}
