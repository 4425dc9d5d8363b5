import { escapeHTML } from "../utils.ts";
import type { ChatMessage } from "./chat-message.ts";
import { find } from "./registry.ts";

function rollMarkup(formula: string, total: unknown): string {
  return `<div class="dice-roll"><div class="dice-formula">${escapeHTML(formula)}</div>
    <h4 class="dice-total">${escapeHTML(total)}</h4></div>`;
}

/** Core draws a message's rolls only when its content has no markup of its own. */
function contentOf({ isContentVisible, isRoll, content, rolls }: ChatMessage): string {
  if (!isContentVisible) return isRoll ? rollMarkup("???", "?") : "";
  return isRoll && !/<\w/.test(content)
    ? rolls.map(({ formula, total }) => rollMarkup(formula, total)).join("")
    : content;
}

export function drawMessage(message: ChatMessage): HTMLElement {
  const { isContentVisible, whisper } = message;
  const recipients = whisper.map((id) => find("User", id)?.name).join(", ");
  const flavour = isContentVisible ? message.flavor : "Rolled privately";
  const time = new Date(message.timestamp).toLocaleTimeString("en-GB", { timeStyle: "short" });
  const element = document.createElement("li");
  element.className = "chat-message message flexcol";
  element.classList.toggle("whisper", whisper.length > 0);
  element.classList.toggle("blind", message.blind);
  element.dataset.messageId = message.id;
  element.innerHTML = `<header class="message-header flexrow">
      <h4 class="message-sender">${escapeHTML(isContentVisible ? message.alias : message.author?.name)}</h4>
      <span class="message-metadata"><time class="message-timestamp">${time}</time></span>
      ${recipients && isContentVisible ? `<span class="whisper-to">To: ${escapeHTML(recipients)}</span>` : ""}
      ${flavour ? `<span class="flavor-text">${flavour}</span>` : ""}
    </header>
    <div class="message-content">${contentOf(message)}</div>`;
  return element;
}
