import { cardOf } from "../../cards.ts";
import { viewer } from "../../secrecy.ts";
import { renderTemplate } from "../../template.ts";
import { asksMe } from "./asking.ts";
import { groupView, type GroupView, type GroupLine, type GroupMember } from "./group-view.ts";
import { hostOf, membersOf } from "./groups.ts";
import { activate, followKeyboard } from "./interaction.ts";
import { chatLog, noteDrawn, redrawCopies, type FracasMessage } from "./message.ts";
import { shownCard } from "./throws.ts";
import { isInTray } from "./tray.ts";

/*
 * Draws a group in the frame of its host, and hides the frames of its other members. Each frame is first drawn as any
 * card's is, so modules hear of every attack. A line opens to its own message's card, which is drawn only then.
 */

type Message = ChatMessage.Implementation;

/** What this client keeps of a group that it has drawn. */
interface Drawn {
  /** The id of the message that last held the card. */
  host: string;
  /** The ids of the lines that the user left open, and `FOLD` if the folded ones are shown. */
  open: Set<string>;
}

const FOLD = "fold";
/** Longer than the log takes between two messages of one batch. */
const BATCH_MILLISECONDS = 250;

const groups = new Map<string, Drawn>();
/** The groups to be drawn again, and whether each is to pop up anew. */
const stale = new Map<string, boolean>();
/** The ids of the messages whose frames have been hidden. */
const hidden = new Set<string>();
/** How many messages of the log's latest batch took no room. */
let shortfall = 0;

const redrawStale = foundry.utils.debounce(() => {
  for (const [group, notify] of stale) {
    const host = membersOf(group).at(-1);
    if (host) redrawCopies(host, notify);
  }
  stale.clear();
}, 0);

/** One write can change a hundred members, so their card is drawn again once. */
export function redrawGroup(group: string, notify = false): void {
  if (!groups.has(group)) return;
  stale.set(group, notify || Boolean(stale.get(group)));
  redrawStale();
}

/** The log draws older messages when it is scrolled to its top. A batch of hidden frames would leave nothing to scroll. */
const makeUpBatch = foundry.utils.debounce(async () => {
  const [log, size] = [chatLog(), shortfall];
  const wasAtBottom = log?.isAtBottom;
  shortfall = 0;
  await log?.renderBatch(size);
  if (wasAtBottom) await log.scrollBottom();
}, BATCH_MILLISECONDS);

function hide(message: Message, frame: HTMLElement): void {
  frame.querySelector(".message-content")?.replaceChildren();
  frame.classList.remove("fracas-asks");
  frame.classList.add("fracas-in-group");
  const isOfBatch = (message.timestamp ?? 0) < performance.timeOrigin;
  if (isOfBatch && !hidden.has(message.id ?? "")) {
    shortfall += 1;
    makeUpBatch();
  }
  hidden.add(message.id ?? "");
}

function memberOf(message: Message): GroupMember | [] {
  const stored = cardOf(message);
  if (!stored) return [];
  const { card, rolling } = shownCard(message, stored);
  // Before its first dice have landed, an attack has only its fighters.
  const begun = stored.parts.map((part) => ({ ...part, events: [], rolls: [], question: null, done: false }));
  return { id: message.id ?? "", card: card ?? { ...stored, parts: begun }, rolling };
}

async function drawTemplate(name: string, context: object): Promise<HTMLElement[]> {
  const holder = document.createElement("template");
  holder.innerHTML = await renderTemplate(`cards/${name}`, context);
  return [...document.adoptNode(holder.content).children] as HTMLElement[];
}

/** Fills a fold when it is first opened, or at once if the user left it open. */
async function fillWhenOpen(
  fold: HTMLDetailsElement,
  { open }: Drawn,
  key: string,
  draw: () => Promise<Element[]>,
): Promise<void> {
  let filled: Promise<void> | undefined;
  const fill = (): Promise<void> => (filled ??= draw().then((contents) => fold.append(...contents)));
  fold.open = open.has(key);
  fold.addEventListener("toggle", () => {
    if (!fold.open) return void open.delete(key);
    open.add(key);
    void fill();
  });
  if (fold.open) await fill();
}

/** A member's own card, with whatever modules add to it. This user's questions are already under its line. */
async function wholeCardOf(message: Message): Promise<Element[]> {
  const frame = await (message as FracasMessage).renderAlone();
  for (const prompt of frame.querySelectorAll(".fracas-prompt[data-asked]")) prompt.remove();
  return [...frame.querySelectorAll(":scope .message-content > *")];
}

/** The folds of a group are filled by `fillWhenOpen`, and those of a card within a line by that card. */
const fillNothing = (): void => undefined;

async function drawLines(lines: GroupLine[], drawn: Drawn): Promise<HTMLElement[]> {
  const elements = await drawTemplate("group-lines", { lines });
  for (const element of elements) {
    const id = element.dataset.messageId ?? "";
    const [message, fold] = [game.messages.get(id), element.querySelector("details")];
    if (!message || !fold) continue;
    activate(message, element, fillNothing);
    await fillWhenOpen(fold, drawn, id, () => wholeCardOf(message));
  }
  return elements;
}

async function drawCard(host: Message, view: GroupView, drawn: Drawn): Promise<HTMLElement[]> {
  const elements = await drawTemplate("group", view);
  const [card] = elements;
  const fold = card?.querySelector("details");
  const controls = card?.querySelector<HTMLElement>(".fracas-card-controls");
  card?.firstElementChild?.after(...(await drawLines(view.lines, drawn)));
  if (fold) await fillWhenOpen(fold, drawn, FOLD, () => drawLines(view.folded, drawn));
  if (controls) activate(host, controls, fillNothing, drawn);
  // A line that has been answered can drop into the fold. The keyboard then goes on to the next question.
  const next = card?.querySelector<HTMLElement>(".fracas-group-line:has(.question), :scope > details > summary");
  for (const { id } of view.folded) {
    const message = game.messages.get(id);
    if (message && next) followKeyboard(message, next);
  }
  return elements;
}

/** The frame's bin stands for the whole card, though Foundry would take it for the host's alone. */
function deleteAllByBin(frame: HTMLElement, group: string): void {
  frame.addEventListener("click", (event) => {
    if (!(event.target as Element).closest('[data-action="deleteMessage"]')) return;
    event.stopPropagation();
    void ChatMessage.implementation.deleteDocuments(membersOf(group).flatMap(({ id }) => id ?? []));
  });
}

/** Turns the frame of a member's own card into its part of the group. */
export async function drawInGroup(message: Message, group: string, frame: HTMLElement): Promise<void> {
  const host = hostOf(message);
  const drawn = groups.get(group) ?? { host: "", open: new Set<string>() };
  if (host !== message) return hide(message, frame);
  const before = game.messages.get(drawn.host);
  groups.set(group, Object.assign(drawn, { host: message.id ?? "" }));
  if (before && before !== message) redrawCopies(before);

  const members = membersOf(group);
  members.forEach(noteDrawn);
  const view = members.length > 1 && groupView(viewer, members.flatMap(memberOf));
  if (!view) return;
  frame.querySelector(".message-content")?.replaceChildren(...(await drawCard(host, view, drawn)));
  frame.querySelector(".message-sender")?.replaceChildren(game.system.title);
  frame.classList.toggle("fracas-asks", members.some(asksMe));
  frame.classList.toggle("fracas-in-tray", members.some(isInTray));
  deleteAllByBin(frame, group);
}
