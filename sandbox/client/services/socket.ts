import { Hooks } from "../environment.ts";
import { isConnected, post } from "./connection.ts";

type Listener = (...parameters: unknown[]) => unknown;

const listeners = new Map<string, Listener[]>();

export function dispatch(event: string, ...parameters: unknown[]): void {
  for (const listener of listeners.get(event) ?? []) {
    try {
      listener(...parameters);
    } catch (error) {
      Hooks.onError("socket", error, { msg: `Error thrown by a listener for "${event}".` });
    }
  }
}

/** The part of a socket.io client that a system uses. */
export const socket = {
  get connected(): boolean {
    return isConnected();
  },

  emit(channel: string, payload: unknown, options?: { recipients?: string[] }): void {
    post({ type: "emit", channel, payload, recipients: options?.recipients });
  },

  on(event: string, listener: Listener): void {
    listeners.set(event, [...(listeners.get(event) ?? []), listener]);
  },

  off(event: string, listener?: Listener): void {
    listeners.set(event, listeners.get(event)?.filter((other) => listener && other !== listener) ?? []);
  },
};
