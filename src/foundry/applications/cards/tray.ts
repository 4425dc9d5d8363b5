import type { Ref } from "../../../play/card.ts";
import { cardOf, openCardIds } from "../../cards.ts";
import { actorByKey } from "../../fighters.ts";
import { seesCard } from "../../secrecy.ts";
import { localize } from "../words.ts";
import { asksMe } from "./asking.ts";
import { hostOf } from "./groups.ts";

/*
 * Foundry's sidebar shows the tracker or the chat, never both, and away from the chat a message pops up for five
 * seconds at most. So while no chat log is in sight, a small window holds the cards that this user must not miss.
 */

const WIDTH = 320;
const MARGIN = 8;
/** Clear of the scene navigation. */
const TOP = 48;
/** A result gives way to the next card only once it has been up this long, so that a volley's results stay together. */
const LEAST_MILLISECONDS = 5000;

/** By id, oldest first, the messages held besides open questions: when each was finished, or null while it waits. */
const held = new Map<string, number | null>();
/** Each message as it was last drawn here. Only one that has changed is drawn again, so that no click is lost. */
const drawings = new Map<string, Promise<HTMLElement>>();
/** Whether each chat log, in the sidebar or popped out, is in sight. It is empty until the browser has first said. */
const logs = new Map<Element, boolean>();

function askingIds(): string[] {
  return openCardIds().filter((id) => asksMe(game.messages.get(id)));
}

/** Questions come first, oldest first, and then the rest, newest first. A group is shown once, and whole. */
function shownMessages(): ChatMessage.Implementation[] {
  if (logs.size === 0 || [...logs.values()].includes(true)) return [];
  const ids = new Set([...askingIds(), ...[...held.keys()].reverse()]);
  const messages = [...ids].flatMap((id) => game.messages.get(id) ?? []).filter((message) => message.visible);
  return [...new Set(messages.map(hostOf))];
}

function release(finishedBy = Infinity): void {
  for (const [id, finished] of held) if (finished !== null && finished <= finishedBy) held.delete(id);
}

function drawingOf(message: ChatMessage.Implementation): Promise<HTMLElement> {
  const drawing = drawings.get(message.id ?? "") ?? message.renderHTML({ canDelete: false });
  drawings.set(message.id ?? "", drawing);
  return drawing;
}

class CardTray extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: "fracas-card-tray",
    window: { title: "FRACAS.Card.tray.title", icon: "fa-solid fa-comments", minimizable: false },
    position: { width: WIDTH, top: TOP },
  };

  readonly #list = Object.assign(document.createElement("ol"), { className: "chat-log plain themed theme-light" });

  protected override _renderHTML(): Promise<HTMLElement[]> {
    const messages = shownMessages();
    for (const id of drawings.keys()) if (!messages.some((message) => message.id === id)) drawings.delete(id);
    return Promise.all(messages.map(drawingOf));
  }

  protected override _replaceHTML(cards: HTMLElement[], content: HTMLElement): void {
    const list = this.#list;
    const [first] = list.children;
    if (list.parentElement !== content) content.append(list);
    Object.assign(list, { tabIndex: 0, ariaLabel: localize("FRACAS.Card.tray.title") });
    for (const old of [...list.children]) if (!cards.some((card) => card === old)) old.remove();
    for (const [index, card] of cards.entries()) {
      // For screen readers, each sender comes directly under the window's title.
      card.querySelector(".message-sender")?.setAttribute("aria-level", "2");
      if (list.children[index] !== card) list.insertBefore(card, list.children[index] ?? null);
    }
    if (cards[0] !== first) list.scrollTop = 0;
  }

  /** The close button and Escape put the results away, but never a question. */
  override close(): Promise<this> {
    held.clear();
    return update().then(() => this);
  }

  shut(): Promise<this> {
    drawings.clear();
    return super.close({ animate: false });
  }
}

let tray: CardTray | undefined;
let updating: Promise<void> = Promise.resolve();
let asked: string[] = [];
/** Where the window was last put. Once the user has dragged it elsewhere, it stays there. */
let placedAt: number | undefined;

/** Beside the sidebar, whose width changes as it opens and shuts. */
function place(): void {
  if (!tray?.rendered || (placedAt !== undefined && tray.position.left !== placedAt)) return;
  const edge = document.getElementById("sidebar")?.getBoundingClientRect().left ?? 0;
  tray.setPosition({ left: (edge > WIDTH ? edge : innerWidth) - WIDTH - MARGIN });
  placedAt = tray.position.left;
}

async function draw(): Promise<void> {
  if ([...logs.values()].includes(true)) release();
  if (shownMessages().length === 0) return void (await tray?.shut());
  const [before, now] = [asked, (asked = askingIds())];
  tray ??= new CardTray();
  // Forcing also brings the window in front of any sheet.
  await tray.render({ force: !tray.rendered || now.some((id) => !before.includes(id)) });
  place();
}

function update(): Promise<void> {
  updating = updating.then(draw).catch(console.error);
  return updating;
}

/** Keeps a message in sight until the user has closed it, opened the chat or gone on to something else. */
export function holdInTray(id: string, finished = true): void {
  if (!held.has(id)) release(Date.now() - LEAST_MILLISECONDS);
  held.set(id, finished ? (held.get(id) ?? Date.now()) : null);
  void update();
}

export function isInTray(message: ChatMessage.Implementation): boolean {
  return held.has(message.id ?? "") || asksMe(message);
}

/** Follows a card to its result for the user who made it, each user whom it asks, and the players of those in it. */
export function followInTray(message: ChatMessage.Implementation, created: boolean): void {
  const [id, card] = [message.id ?? "", cardOf(message)];
  if (!card) return;
  const isMine = ({ key }: Ref): boolean => !game.user.isGM && Boolean(actorByKey(String(key))?.isOwner);
  const own =
    ["attack", "blast", "ability", "escape", "check"].includes(card.action.kind) &&
    (card.sender === game.user.id || (card.fighters.some(isMine) && seesCard(card)));
  const waits = card.status === "open" && card.parts.some(({ question }) => question && question.kind !== "ready");
  if (isInTray(message) || asked.includes(id) || (own && (created || waits))) holdInTray(id, !waits);
}

export function redrawInTray(message: ChatMessage.Implementation): void {
  if (drawings.delete(message.id ?? "") || isInTray(message)) void update();
}

export function registerTray(): void {
  // Sidebar modules rearrange the tabs, so the browser is asked what is in sight, and not the sidebar.
  const sight = new IntersectionObserver(
    (entries) => {
      for (const { target, intersectionRatio } of entries) logs.set(target, intersectionRatio >= 0.5);
      void update();
    },
    { threshold: 0.5 },
  );
  Hooks.on("renderChatLog", ({ element }) => sight.observe(element.querySelector(".window-content") ?? element));
  Hooks.on("deleteChatMessage", redrawInTray);
  Hooks.on("userConnected", () => void update());
  Hooks.once("ready", () => {
    const sidebar = document.getElementById("sidebar");
    if (sidebar) new ResizeObserver(place).observe(sidebar);
  });
}
