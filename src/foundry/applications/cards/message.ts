import type { Card } from "../../../play/card.ts";
import { cardOf, isBefore, placingEnds, recordOf } from "../../cards.ts";
import { has3dDice } from "../../dice.ts";
import { askedUser } from "../../secrecy.ts";
import { template } from "../../template.ts";
import { DIAGRAM_TEMPLATE } from "../body/diagram.ts";
import { activate } from "./interaction.ts";
import { offersChangedBy } from "./offers.ts";
import { tell } from "./phrases.ts";
import { shownCard, throwNewDice } from "./throws.ts";
import { cardView, type CardView } from "./view.ts";

const CARD_TEMPLATE = template("cards/card");
const PARTIALS = [DIAGRAM_TEMPLATE, template("cards/row"), template("cards/prompt")];

/** The part of the chat log that cards use. The v13 types leave it out. */
interface Log {
  readonly isAtBottom: boolean;
  updateMessage(message: ChatMessage.Implementation, options: { notify: boolean }): Promise<void>;
  scrollBottom(): Promise<void>;
}

const chatLog = (): Log | undefined => ui.chat as unknown as Log | undefined;

/** The ids of the cards that this seat has drawn, each with whether it then asked this user something. */
const drawn = new Map<string, boolean>();
/** By id, the drawn cards that have recovered points: when the offer to place them ends, and whether it was drawn. */
const placings = new Map<string, { end: number; encounter: string; offered: boolean }>();
let partials: Promise<unknown> | undefined;

function asksMe(message: ChatMessage.Implementation): boolean {
  const card = recordOf(message);
  if (card?.status !== "open") return false;
  return card.parts.some(
    ({ question }) => question && question.kind !== "ready" && askedUser(card, question) === game.user,
  );
}

function viewOf(message: ChatMessage.Implementation, stored: Card): CardView {
  try {
    const { card, rolling } = shownCard(message, stored);
    if (!rolling) return cardView(stored, recordOf(message) !== null);
    return { ...cardView(card ?? { ...stored, parts: [] }, false), message: tell("FRACAS.Card.rolling") };
  } catch {
    // Anyone can post a card, with anything in it.
    return { message: tell("FRACAS.Card.unreadable") };
  }
}

/** Draws again the cards that this seat has drawn, or those of them that `wanted` picks. */
export function redrawCards(wanted: (message: ChatMessage.Implementation) => boolean = () => true): void {
  for (const id of drawn.keys()) {
    const message = game.messages.get(id);
    if (!message) drawn.delete(id);
    else if (wanted(message)) redraw(message);
  }
}

function notePlacing(message: ChatMessage.Implementation): void {
  const [id, card] = [message.id ?? "", recordOf(message)];
  const end = card && placingEnds(card);
  if (!card || end === null) placings.delete(id);
  else placings.set(id, { end, encounter: card.encounter, offered: isBefore(end, card.encounter) });
}

/** Points can be placed only until the next melee ends, so the offer comes and goes with the clocks. */
export function followClocks(): void {
  for (const [id, { end, encounter, offered }] of placings) {
    if (isBefore(end, encounter) === offered) continue;
    const message = game.messages.get(id);
    if (message) redraw(message);
    else placings.delete(id);
  }
}

/** A question that is new to this user also raises the chat's notification. */
function redraw(message: ChatMessage.Implementation): void {
  if (!message.visible || !game.messages.has(message.id ?? "")) return;
  void chatLog()?.updateMessage(message, { notify: !drawn.get(message.id ?? "") && asksMe(message) });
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
  if (!card || !message.visible) return;
  updateOffers(message);
  throwNewDice(message, card, created).then(
    (thrown) => (thrown || (!created && !drawn.get(message.id ?? "") && asksMe(message))) && redraw(message),
    // A malformed card has no dice to throw, and says so when it is drawn.
    () => undefined,
  );
}

/** Draws a card for each viewer from what it stores. Other messages are left to Foundry. */
export class FracasMessage<Type extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<Type> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const card = cardOf(this);
    const content = element.querySelector(".message-content");
    if (!card || !content || !this.isContentVisible) return element;

    const { loadTemplates, renderTemplate } = foundry.applications.handlebars;
    await (partials ??= loadTemplates(PARTIALS));
    const view = viewOf(this, card);
    notePlacing(this);
    content.innerHTML = await renderTemplate(CARD_TEMPLATE, { ...view });
    activate(this, content.firstElementChild as HTMLElement);
    // A card that grows at the foot of the log must not push its own question out of sight.
    if (drawn.has(this.id ?? "") && chatLog()?.isAtBottom) setTimeout(() => void chatLog()?.scrollBottom());
    drawn.set(this.id ?? "", view.rows?.some((row) => row.prompt?.asked) ?? false);
    return element;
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
