import type { WebSocket } from "ws";
import type { Data } from "../common/objects.ts";

/** Runs steps in order, each no sooner than its delay allows. */
class DelayLine {
  #tail: Promise<void> = Promise.resolve();
  #waiting = 0;

  run(delay: number, step: () => void): void {
    if (delay === 0 && this.#waiting === 0) return step();
    const due = new Promise((resolve) => setTimeout(resolve, delay).unref());
    this.#waiting += 1;
    this.#tail = Promise.all([this.#tail, due]).then(() => {
      this.#waiting -= 1;
      step();
    });
  }
}

/** One browser tab. It outlasts its connections, so that a delay or a drop holds across a reload. */
export class Seat {
  /** In milliseconds, each way. */
  delay = 0;
  dropped = false;
  stayStale = false;
  /** The connection in use. */
  socket: WebSocket | undefined;
  /** A connection that is kept waiting while the seat is dropped. */
  held: WebSocket | undefined;
  /** While this is a list, whatever is sent to the seat is kept in it, to be sent when a test chooses. */
  withheld: (() => void)[] | undefined;
  readonly incoming = new DelayLine();
  readonly #outgoing = new DelayLine();

  constructor(
    readonly id: string,
    readonly userId: string,
  ) {}

  send(message: Data | string, mayWithhold = true): void {
    const { socket } = this;
    const text = typeof message === "string" ? message : JSON.stringify(message);
    const deliver = () => {
      if (socket === this.socket) socket?.send(text);
    };
    if (this.withheld && mayWithhold) this.withheld.push(deliver);
    else this.#outgoing.run(this.delay, deliver);
  }
}
