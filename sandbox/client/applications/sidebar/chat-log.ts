import { DialogV2 } from "../api/dialog.ts";
import type { RenderOptions } from "../api/options.ts";
import { element, iconButton } from "../dom.ts";
import { type ContextMenuEntry, menuEntry } from "../ux/context-menu.ts";
import { type Data, game, generation, Hooks, type MessageView } from "../world.ts";
import { ChatNotifications } from "./chat-notifications.ts";
import { AbstractSidebarTab } from "./sidebar.ts";

const BATCH_SIZE = 100;
const MODE_SETTING = generation < 14 ? "rollMode" : "messageMode";
const MODES =
  generation < 14 ? ["publicroll", "gmroll", "blindroll", "selfroll"] : ["public", "gm", "blind", "self", "ic"];
const MODE_NAMES = ["Public", "Private to GMs", "Blind to GMs", "Self only", "In character"];

const messageAt = (node: HTMLElement) =>
  game.messages.get(node.closest<HTMLElement>("[data-message-id]")?.dataset.messageId);

async function flush(): Promise<void> {
  const content = "<p>Delete every chat message?</p>";
  if (!(await DialogV2.confirm({ window: { title: "Clear chat log" }, content }))) return;
  const [first] = game.messages;
  const Message = first?.constructor as { deleteDocuments(ids: string[]): Promise<unknown> } | undefined;
  await Message?.deleteDocuments([...game.messages.keys()]);
}

export class ChatLog extends AbstractSidebarTab {
  static override tabName = "chat";
  static override DEFAULT_OPTIONS: Data = {
    window: { title: "Chat" },
    actions: {
      flush,
      deleteMessage: (_event: Event, target: HTMLElement) => messageAt(target)?.delete(),
      expandRoll: (_event: Event, target: HTMLElement) => target.classList.toggle("expanded"),
    },
  };

  readonly #log = element("ol", { class: "chat-log plain themed theme-light" });
  readonly #scroll = element(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Messages" },
    this.#log,
  );
  readonly #notifications = new ChatNotifications();
  #queue: Promise<unknown> = Promise.resolve();
  /** Messages older than the batches drawn so far. They have no element until the reader scrolls up. */
  #backlog = new Set<string>();

  get isAtBottom(): boolean {
    const { scrollHeight, scrollTop, clientHeight } = this.#scroll;
    return scrollHeight - scrollTop - clientHeight < 24;
  }

  override async _renderHTML(): Promise<HTMLElement> {
    const current = game.settings.get("core", MODE_SETTING);
    const options = MODES.map((value, index) =>
      element("option", { value, selected: value === current }, MODE_NAMES[index]),
    );
    const onchange = () => game.settings.set("core", MODE_SETTING, select.value);
    const select: HTMLSelectElement = element("select", { "aria-label": "Roll mode", onchange }, ...options);
    const clear = game.user.isGM && iconButton("Clear chat log", "trash", { "data-action": "flush" });
    return element("div", { id: "chat-controls" }, select, clear);
  }

  override _replaceHTML(controls: unknown, content: HTMLElement): void {
    // A message's sender is an <h4>, so screen readers need the two levels above it.
    const headings = [element("h2", {}, "Chat"), element("h3", {}, "Messages")];
    if (!content.contains(this.#scroll)) content.append(...headings, this.#scroll);
    content.querySelector("#chat-controls")?.remove();
    content.append(controls as HTMLElement);
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this._createContextMenu(this._getEntryContextOptions, "[data-message-id]", {
      hookName: "getChatMessageContextOptions",
    });
    this.#backlog = new Set(game.messages.keys());
    await this.renderBatch(BATCH_SIZE);
    await this.scrollBottom();
    this.#scroll.addEventListener("scroll", () => this.#scroll.scrollTop === 0 && this.renderBatch(BATCH_SIZE));
  }

  _getEntryContextOptions(): ContextMenuEntry[] {
    const mayDelete = (row: HTMLElement) => Boolean(messageAt(row)?.canUserModify(game.user, "delete"));
    return [menuEntry("Delete", "trash", (row) => messageAt(row)?.delete(), mayDelete)];
  }

  /** One change at a time, so that a slow card cannot overtake or outlive a later one. */
  async #enqueue(job: () => Promise<void> | void): Promise<void> {
    if (!this.element) return;
    this.#queue = this.#queue.then(job).catch((error: unknown) => Hooks.onError("ChatLog", error));
    await this.#queue;
  }

  #row(id: string): HTMLElement | null {
    return this.#log.querySelector(`:scope > [data-message-id="${id}"]`);
  }

  renderBatch(size: number): Promise<void> {
    return this.#enqueue(async () => {
      const rows: HTMLElement[] = [];
      for (const id of [...this.#backlog].slice(-size)) {
        this.#backlog.delete(id);
        const message = game.messages.get(id);
        if (!message?.visible) continue;
        await message.renderHTML().then(
          (row) => rows.push(row),
          (error: unknown) => Hooks.onError("ChatLog", error),
        );
      }
      const { scrollHeight, scrollTop } = this.#scroll;
      this.#log.prepend(...rows);
      this.#scroll.scrollTop = scrollTop + this.#scroll.scrollHeight - scrollHeight;
    });
  }

  postOne(message: MessageView, { notify = false } = {}): Promise<void> {
    return this.#enqueue(async () => {
      if (!message.visible || this.#row(message.id)) return;
      const row = await message.renderHTML();
      const follow = this.isAtBottom || message.author === game.user;
      this.#log.append(row);
      if (follow) await this.scrollBottom();
      if (notify) await this.#notifications.post(message);
    });
  }

  /** The whole element is replaced, so focus and any open `<details>` in it are lost. It pops up only if asked. */
  updateMessage(message: MessageView, { notify = false } = {}): Promise<void> {
    return this.#enqueue(async () => {
      if (this.#backlog.has(message.id) || !game.messages.has(message.id)) return;
      if (!message.visible) return this.#remove(message.id);
      const row = await message.renderHTML();
      const follow = this.isAtBottom;
      const prior = this.#row(message.id);
      if (prior) prior.replaceWith(row);
      else this.#log.insertBefore(row, this.#rowAfter(message.id));
      if (follow) await this.scrollBottom();
      await this.#notifications.update(message);
      if (notify) await this.#notifications.post(message);
    });
  }

  #rowAfter(id: string): HTMLElement | null {
    const ids = [...game.messages.keys()];
    return (
      ids
        .slice(ids.indexOf(id) + 1)
        .map((later) => this.#row(later))
        .find(Boolean) ?? null
    );
  }

  deleteMessage(id: string): Promise<void> {
    return this.#enqueue(() => this.#remove(id));
  }

  #remove(id: string): void {
    this.#row(id)?.remove();
    this.#notifications.remove(id);
  }

  async scrollBottom(): Promise<void> {
    this.#scroll.scrollTop = this.#scroll.scrollHeight;
  }
}
