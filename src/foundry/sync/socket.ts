import { type User } from "../../play/world.ts";
import type { Result } from "../../play/problem.ts";
import { SYSTEM_ID } from "../settings.ts";

/** What clients say to each other. A request is checked when it arrives. */
interface Signals {
  request: { request: unknown };
  /** `to` is the user who asked. */
  result: { id: string; to: string; result: Result };
  /** Is any tab writing? The one that is says `writing`, and `resigned` once it will write no more. */
  probe: object;
  writing: object;
  resigned: { tab: string };
}

type Listener<Type extends keyof Signals> = (signal: Signals[Type], sender: User) => void;

const CHANNEL = `system.${SYSTEM_ID}`;

/** Reaches every other tab, and never this one. */
export function signal<Type extends keyof Signals>(type: Type, body: Signals[Type]): void {
  if (game.socket.connected) game.socket.emit(CHANNEL, { ...body, type, user: game.user.id });
}

/** The server names the sender. What the signal itself claims counts only if the server does not. */
export function listen<Type extends keyof Signals>(type: Type, listener: Listener<Type>): void {
  game.socket.on(CHANNEL, (message: { type?: unknown; user?: unknown } | null, senderId: unknown) => {
    if (message?.type !== type) return;
    const sender = game.users.get(String(typeof senderId === "string" ? senderId : message.user));
    if (sender && (type === "request" || sender.isGM)) listener(message as Signals[Type], sender);
  });
}
