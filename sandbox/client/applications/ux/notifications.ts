import { element, escapeHTML, label } from "../dom.ts";
import { type Data, game } from "../world.ts";
import { cleanHTML } from "./clean-html.ts";

type Kind = "info" | "warning" | "error" | "success";

interface NotifyOptions {
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  clean?: boolean;
  permanent?: boolean;
  console?: boolean;
}

interface Notification {
  id: number;
  type: Kind;
  message: string;
  permanent: boolean;
  element: HTMLElement;
  remove(): void;
}

const MAX_ACTIVE = 5;
const LIFETIME_MS = 5000;
const LOG_LEVELS = { info: "info", success: "info", warning: "warn", error: "error" } as const;

/** A message is HTML. Values in `format` are escaped; anything else is only cleaned, so a name's tags would render. */
function markup(message: string, { localize, format, escape = true, clean = true }: NotifyOptions): string {
  const trusted = game.i18n.has(message) && (format ? escape : localize);
  const values = Object.entries(format ?? {}).map(([key, value]) => [key, escape ? escapeHTML(value) : value]);
  const plain = localize ? label(message) : message;
  const text = format ? game.i18n.format(message, Object.fromEntries(values) as Data) : plain;
  return clean && !trusted ? cleanHTML(text) : text;
}

export class Notifications {
  readonly #list = element("div", { id: "notifications", role: "log", "aria-label": "Notifications" });
  #all: Notification[] = [];
  #lastId = 0;

  notify(message: string | Error, type: Kind = "info", options: NotifyOptions = {}): Notification {
    const id = ++this.#lastId;
    const remove = () => this.remove(id);
    const node = element("p", { class: `notification ${type}`, "data-type": type, onclick: remove });
    node.innerHTML = markup(message instanceof Error ? message.message : String(message), options);
    const notification = { id, type, message: node.innerHTML, permanent: !!options.permanent, element: node, remove };
    if (options.console !== false) console[LOG_LEVELS[type]](message instanceof Error ? message : node.textContent);
    this.#all.push(notification);
    this.#showWaiting();
    return notification;
  }

  info(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "info", options);
  }

  success(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "success", options);
  }

  warn(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "warning", options);
  }

  error(message: string | Error, options?: NotifyOptions): Notification {
    return this.notify(message, "error", options);
  }

  remove(which: Notification | number): void {
    const id = typeof which === "number" ? which : which.id;
    this.#all.find((entry) => entry.id === id)?.element.remove();
    this.#all = this.#all.filter((entry) => entry.id !== id);
    this.#showWaiting();
  }

  clear(): void {
    this.#all = [];
    this.#list.replaceChildren();
  }

  #showWaiting(): void {
    if (!this.#list.isConnected) document.body.append(this.#list);
    for (const entry of this.#all.slice(0, MAX_ACTIVE).filter(({ element }) => !element.isConnected)) {
      this.#list.append(entry.element);
      if (!entry.permanent) setTimeout(entry.remove, LIFETIME_MS);
    }
  }
}
