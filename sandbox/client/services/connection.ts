import { randomID } from "../../common/objects.ts";
import type { Change, ClientMessage, Request, ServerMessage, Welcome } from "../../common/protocol.ts";
import { getRoute } from "../utils.ts";

export interface Receiver {
  /** What this returns is the result of the request that made the change. */
  change(change: Change): unknown;
  presence(userId: string, active: boolean): void;
  event(name: string, ...parameters: unknown[]): void;
  rejoined(activeUsers: string[]): void;
}

const RETRY_MILLISECONDS = [50, 500, 2000];

const pending = new Map<number, { resolve(result: unknown): void; reject(error: Error): void }>();
const outbox: string[] = [];
let inbox: ServerMessage[] | undefined = [];
let receiver: Receiver;
let socket: WebSocket | undefined;
let known: { session: string; revision: number } | undefined;
let lostRequest = false;
let lastRequestId = 0;

export function isConnected(): boolean {
  return socket !== undefined;
}

/** As with socket.io, whatever is sent while the connection is down waits for it to return. */
export function post(message: ClientMessage): void {
  const text = JSON.stringify(message);
  if (!socket) outbox.push(text);
  // What is sent as the connection closes is lost, and the browser would log an error for it.
  else if (socket.readyState < WebSocket.CLOSING) socket.send(text);
}

/** A request that is under way when the connection drops is never answered. */
export function request(message: Request): Promise<unknown> {
  startListening();
  return new Promise((resolve, reject) => {
    post({ ...message, requestId: ++lastRequestId });
    pending.set(lastRequestId, { resolve, reject });
  });
}

/** Messages wait until the world is built. */
export function startListening(): void {
  const waiting = inbox ?? [];
  inbox = undefined;
  waiting.forEach(handle);
}

function handle(message: ServerMessage): void {
  if (message.type === "presence") receiver.presence(message.userId, message.active);
  else if (message.type === "relay") receiver.event(message.channel, message.payload, message.userId);
  else if (message.type !== "welcome") {
    const waiter = pending.get(message.requestId ?? 0);
    pending.delete(message.requestId ?? 0);
    if (message.type === "change") {
      const result = receiver.change(message.change);
      waiter?.resolve(result);
    } else if (message.error) waiter?.reject(new Error(message.error));
    else waiter?.resolve(message.result);
  }
}

/** Missed changes are not sent again, so a seat that missed any reloads. */
function rejoin(welcome: Welcome): void {
  const missed = lostRequest || welcome.session !== known?.session || welcome.revision !== known.revision;
  for (const text of outbox.splice(0)) socket?.send(text);
  if (missed && !welcome.stayStale) {
    socket = undefined;
    location.reload();
    return;
  }
  lostRequest = false;
  receiver.rejoined(welcome.activeUsers);
  receiver.event("connect");
}

export function connect(listener: Receiver): Promise<Welcome> {
  receiver = listener;
  const query = new URLSearchParams(location.search);
  if (!query.has("seat")) query.set("seat", randomID());
  return new Promise((resolve) => {
    const open = (failures: number) => {
      const attempt = new WebSocket(`ws://${location.host}${getRoute("socket")}?${query}`);
      attempt.onmessage = ({ data }) => {
        const message = JSON.parse(data as string) as ServerMessage;
        if (message.type === "welcome") {
          socket = attempt;
          if (known) rejoin(message);
          known = { session: message.session, revision: message.revision };
          return resolve(message);
        }
        if (message.type === "change" && known) known.revision = message.change.revision;
        if (inbox) inbox.push(message);
        else handle(message);
      };
      attempt.onclose = () => {
        const wasConnected = socket === attempt;
        if (wasConnected) {
          socket = undefined;
          lostRequest ||= pending.size > 0;
          pending.clear();
          receiver.event("disconnect", "transport close");
        }
        const next = wasConnected ? 0 : failures + 1;
        setTimeout(() => open(next), RETRY_MILLISECONDS[next] ?? RETRY_MILLISECONDS.at(-1));
      };
    };
    open(0);
  });
}
