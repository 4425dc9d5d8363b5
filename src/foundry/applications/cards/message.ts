import { isBefore, placingEnds } from "../../../play/cards.ts";
import { knowsOfCard } from "../../../play/secrecy.ts";
import { pause } from "../../breathing.ts";
import { cardOf, readCard, recordOf } from "../../cards.ts";
import { has3dDice } from "../../dice.ts";
import { viewer } from "../../secrecy.ts";
import { partialLoader, renderTemplate, template } from "../../template.ts";
import { world } from "../../world.ts";
import { DIAGRAM_TEMPLATE } from "../body/diagram.ts";
import { tell } from "../words.ts";
import { asksMe } from "./asking.ts";
import { fillFold, ROWS_AT_ONCE, withFolds } from "./folds.ts";
import { groupIdOf, isMember, noteGroup } from "./groups.ts";
import { activate, isLeftOpen } from "./interaction.ts";
import { offersChangedBy } from "./offers.ts";
import { cardText, speakerOf } from "./public.ts";
import { shownCard, throwNewDice } from "./throws.ts";
import { followInTray, isInTray, redrawInTray } from "./tray.ts";
import { cardView, type CardView } from "./view.ts";

const loadPartials = partialLoader([
  DIAGRAM_TEMPLATE,
  ...["row", "line", "result", "follow-up", "prompt"].map((name) => template(`cards/${name}`)),
]);

/** The part of the chat log that cards use. The v13 types leave it out. */
interface Log {
  readonly isAtBottom: boolean;
  updateMessage(message: ChatMessage.Implementation, options: { notify: boolean }): Promise<void>;
  deleteMessage(id: string): Promise<void>;
  renderBatch(size: number): Promise<void>;
  scrollBottom(): Promise<void>;
}

export const chatLog = (): Log | undefined => ui.chat as unknown as Log | undefined;

/** The ids of the cards that this client has drawn. */
const drawn = new Set<string>();
/** Each card's view and markup, from when it is made until Foundry has a message's frame to put it in. */
const bodies = new WeakMap<object, { view: CardView; markup: string }>();
/** The cards that were open when this client last heard of them. */
const wereOpen = new Set<string>();
/** By id, the drawn cards that have recovered points: when the offer to place them ends, and whether it was drawn. */
const placings = new Map<string, { end: number; encounter: string; offered: boolean }>();

/** If it cannot be fetched, each attack of a group is drawn alone, so that no question is lost. */
const groupCard = () => import("./group-card.ts").catch(() => null);

export function noteDrawn({ id }: ChatMessage.Implementation): void {
  drawn.add(id ?? "");
}

function viewOf(message: ChatMessage.Implementation): CardView {
  const view = readCard(message, (stored) => {
    const { card, rolling } = shownCard(message, stored);
    const whole = rolling
      ? { ...cardView(viewer, card ?? { ...stored, parts: [] }, false), message: tell("FRACAS.Card.rolling") }
      : cardView(viewer, stored, recordOf(message) !== null);
    return withFolds(whole, (fold) => isLeftOpen(message, fold));
  });
  return view ?? { message: tell("FRACAS.Card.unreadable") };
}

function markupOf(view: CardView): Promise<string> {
  return renderTemplate("cards/card", view);
}

/** Handlebars compiles a template when it is first used. A blank card has that done before play begins. */
export async function prepareCards(): Promise<void> {
  await loadPartials();
  for (const rows of [[], [{ index: 0, name: "", prompt: null }]]) {
    await markupOf({ rows });
    await pause();
  }
}

/** Draws again the cards that this client has drawn, or those of them that `wanted` picks. */
export function redrawCards(wanted: (message: ChatMessage.Implementation) => boolean = () => true): void {
  for (const id of drawn) {
    const message = game.messages.get(id);
    if (!message) drawn.delete(id);
    else if (wanted(message)) redraw(message);
  }
}

function notePlacing(message: ChatMessage.Implementation): void {
  const [id, card] = [message.id ?? "", recordOf(message)];
  const end = card && placingEnds(card);
  if (!card || end === null) placings.delete(id);
  else placings.set(id, { end, encounter: card.encounter, offered: isBefore(world, end, card.encounter) });
}

/** Points can be placed only until the next melee ends, so the offer comes and goes with the clocks. */
export function followClocks(): void {
  for (const [id, { end, encounter, offered }] of placings) {
    if (isBefore(world, end, encounter) === offered) continue;
    const message = game.messages.get(id);
    if (message) redraw(message);
    else placings.delete(id);
  }
}

/** Draws every copy of a card again: in the log, in the tray and popped out. With `notify` it pops up anew. */
export function redrawCopies(message: ChatMessage.Implementation, notify = false): void {
  if (!game.messages.has(message.id ?? "")) return;
  void (message.visible ? chatLog()?.updateMessage(message, { notify }) : chatLog()?.deleteMessage(message.id ?? ""));
  redrawInTray(message);
  message.render(false);
}

/** Draws again the card of the group that a message is in, or was in. */
export function redrawGroupOf(message: ChatMessage.Implementation, notify = false): void {
  const group = groupIdOf(message);
  if (group) void groupCard().then((code) => (code ? code.redrawGroup(group, notify) : redrawCopies(message, notify)));
}

function redraw(message: ChatMessage.Implementation, notify = false): void {
  (isMember(message) ? redrawGroupOf : redrawCopies)(message, notify);
}

/** Earlier cards offer the GM to treat a fighter only while it bleeds. */
function updateOffers(message: ChatMessage.Implementation): void {
  const card = game.user.isGM && recordOf(message);
  const changed = card && offersChangedBy(card);
  if (!changed) return;
  redrawCards((other) => {
    const earlier = other !== message && recordOf(other);
    return earlier ? changed(earlier) : false;
  });
}

function hear(message: ChatMessage.Implementation, created: boolean): void {
  const card = cardOf(message);
  if (!card) return;
  if (created) noteGroup(message);
  else redrawGroupOf(message);
  if (!message.visible) return redrawInTray(message);
  updateOffers(message);
  // Foundry announces only a new message, and a card's question or result often comes later.
  const finished = wereOpen.delete(message.id ?? "") && card.status === "done";
  if (card.status === "open") wereOpen.add(message.id ?? "");
  const notify = finished || (!created && asksMe(message));
  throwNewDice(message, card, created).then(
    (thrown) => (thrown || notify) && redraw(message, notify),
    // A malformed card has no dice to throw, and says so when it is drawn.
    () => undefined,
  );
  followInTray(message, created);
  redrawInTray(message);
}

/** Puts a card into the frame that Foundry has drawn for its message. */
export function insertBody(message: ChatMessage.Implementation, element: HTMLElement): void {
  const [body, content] = [bodies.get(message), element.querySelector(".message-content")];
  if (!body || !content || !message.isContentVisible) return;
  content.insertAdjacentHTML("afterbegin", body.markup);
  activate(
    message,
    content.firstElementChild as HTMLElement,
    (fold, afterEach) => void fillFold(fold, body.view, markupOf, afterEach),
  );
  element.classList.add("fracas-message");
  element.classList.toggle("fracas-asks", asksMe(message));
  element.classList.toggle("fracas-in-tray", isInTray(message));
}

/** Draws a card for each viewer from what it stores. Other messages are left to Foundry. */
export class FracasMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  override get visible(): boolean {
    return super.visible && readCard(this, (card) => knowsOfCard(viewer, card)) !== false;
  }

  /** The stored speaker's name would go stale when a fighter is hidden, or names are revealed. */
  override get alias(): string {
    return readCard(this, (card) => speakerOf(world, card)?.alias ?? game.system.title) ?? super.alias;
  }

  /** Foundry exports a message's stored content, and a card has none. */
  override export(): string {
    const text = readCard(this, (card) => cardText(viewer, card));
    return text === undefined ? super.export() : `${super.export().trimEnd()}\n${text}`;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    if (!cardOf(this) || !this.isContentVisible) return super.renderHTML(options);

    const element = await this.renderAlone(options);
    const group = isMember(this) && groupIdOf(this);
    if (group) await (await groupCard())?.drawInGroup(this, group, element);
    // A card that grows at the foot of the log must not push its own question out of sight.
    if (drawn.has(this.id ?? "") && chatLog()?.isAtBottom) setTimeout(() => void chatLog()?.scrollBottom());
    noteDrawn(this);
    return element;
  }

  /** The frame with this message's own card in it, whether or not that is one of a group. */
  async renderAlone(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    await loadPartials();
    // Taking in a long card is work enough for one task, and so is finding its rows.
    const isLong = readCard(this, ({ parts }) => parts.length > ROWS_AT_ONCE);
    if (isLong) await pause();
    notePlacing(this);
    const view = viewOf(this);
    if (isLong) await pause();
    bodies.set(this, { view, markup: await markupOf(view) });
    return super.renderHTML(options);
  }

  /** Foundry plays a new message's sound for those who get it. 3D dice make their own. */
  protected override async _preCreate(
    ...parameters: Parameters<ChatMessage<Type>["_preCreate"]>
  ): Promise<boolean | void> {
    if ((await super._preCreate(...parameters)) === false) return false;
    const rolled = cardOf(this)?.parts.some(({ rolls }) => rolls?.length > 0);
    if (rolled && !has3dDice()) this.updateSource({ sound: CONFIG.sounds.dice });
  }

  protected override _onCreate(...parameters: Parameters<ChatMessage<Type>["_onCreate"]>): void {
    hear(this, true);
    super._onCreate(...parameters);
  }

  protected override _onUpdate(...parameters: Parameters<ChatMessage<Type>["_onUpdate"]>): void {
    hear(this, false);
    super._onUpdate(...parameters);
  }
}
