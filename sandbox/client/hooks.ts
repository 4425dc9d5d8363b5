type Listener = (...parameters: never[]) => unknown;

interface Registration {
  id: number;
  fn: Listener;
  once: boolean;
}

const events: Record<string, Registration[]> = {};
let lastId = 0;

function run(hook: string, registration: Registration, parameters: unknown[]): unknown {
  if (registration.once) Hooks.off(hook, registration.id);
  try {
    return registration.fn(...(parameters as never[]));
  } catch (error) {
    Hooks.onError("Hooks.call", error, { msg: `Error thrown in a function hooked to "${hook}".` });
    return undefined;
  }
}

/** Listeners are never awaited, and one that throws does not stop the others. */
export const Hooks = {
  events,

  on(hook: string, fn: Listener, { once = false } = {}): number {
    events[hook] = [...(events[hook] ?? []), { id: ++lastId, fn, once }];
    return lastId;
  },

  once(hook: string, fn: Listener): number {
    return Hooks.on(hook, fn, { once: true });
  },

  off(hook: string, listener: Listener | number): void {
    events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== listener && fn !== listener);
  },

  /** Stops at the first listener that returns false. */
  call(hook: string, ...parameters: unknown[]): boolean {
    return (events[hook] ?? []).every((registration) => run(hook, registration, parameters) !== false);
  },

  callAll(hook: string, ...parameters: unknown[]): true {
    for (const registration of events[hook] ?? []) run(hook, registration, parameters);
    return true;
  },

  onError(
    location: string,
    error: unknown,
    { msg = "", ...data }: { msg?: string; [key: string]: unknown } = {},
  ): void {
    console.error(`${location}: ${msg}`, error instanceof Error ? error.stack : error);
    if (location !== "Hooks.call") Hooks.callAll("error", location, error, data);
  },
};
