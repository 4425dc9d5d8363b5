import { element } from "../dom.ts";
import { generation, type MessageView, ui } from "../world.ts";
import { ONE_TAB } from "./sidebar.ts";

const NOTIFY_DURATION = 5000;
/** In pixels. A narrower window has no room for pop-ups. */
const LEAST_WIDTH = 1200;

/** The pop-ups that show new messages while the chat log is out of sight. Only a one-tab client has them. */
export class ChatNotifications {
  readonly #list = element("ol", { class: "chat-log plain themed theme-light" });
  readonly #timers = new Map<string, ReturnType<typeof setTimeout>>();

  constructor() {
    if (ONE_TAB) document.querySelector("main")?.append(element("div", { id: "chat-notifications" }, this.#list));
  }

  #popUp(id: string): HTMLElement | null {
    return this.#list.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  async post(message: MessageView): Promise<void> {
    if (!ONE_TAB || innerWidth < LEAST_WIDTH || (ui.sidebar.expanded && ui.chat.active)) return;
    const popUp = await message.renderHTML();
    this.remove(message.id);
    this.#list.append(popUp);
    this.#timers.set(
      message.id,
      setTimeout(() => this.remove(message.id), NOTIFY_DURATION),
    );
  }

  /** Replaces a pop-up that is still up, and gives it no more time. Early v13 leaves the new one transparent. */
  async update(message: MessageView): Promise<void> {
    if (!this.#popUp(message.id)) return;
    const popUp = await message.renderHTML();
    if (generation === 13) popUp.style.opacity = "0";
    this.#popUp(message.id)?.replaceWith(popUp);
  }

  remove(id: string): void {
    clearTimeout(this.#timers.get(id));
    this.#timers.delete(id);
    this.#popUp(id)?.remove();
  }
}
